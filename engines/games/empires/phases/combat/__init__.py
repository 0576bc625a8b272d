"""Shots and battles: the dice, losses, retreats, and taking the territory."""
