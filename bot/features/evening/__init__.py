"""A table that is set for a time: setting it, and asking who is there."""
