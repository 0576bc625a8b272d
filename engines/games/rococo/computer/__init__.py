"""What computer players need: how good a position is, and which moves to look at."""
