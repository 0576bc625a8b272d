"""`/league`: setting one up, signing up, and the post that shows how it stands."""
