"""Tries on Discord everything that the bot relies on. It needs no database."""
