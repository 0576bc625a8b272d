"""Reminding a player who is late."""
