"""Keeps what is posted in Discord up to date with what is stored. Features say what to post."""
