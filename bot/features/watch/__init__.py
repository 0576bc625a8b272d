"""`/watch`, and following a table to be told how it ends."""
