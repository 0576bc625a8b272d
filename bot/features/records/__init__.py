"""A finished game's record and replay."""
