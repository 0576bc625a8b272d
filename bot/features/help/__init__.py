"""`/help`, a game's rules, and looking a word up."""
