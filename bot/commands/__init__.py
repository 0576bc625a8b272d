"""Slash commands and clicks: acknowledge, ask the tables, answer."""
