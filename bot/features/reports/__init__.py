"""Reporting a problem to whoever runs the bot."""
