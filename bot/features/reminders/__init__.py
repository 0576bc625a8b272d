"""Reminding a player who is late, and telling one who is next but one."""
