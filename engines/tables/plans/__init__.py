"""Moves that are lined up ahead, the same for every game."""
