"""Modules that earlier releases had. Each is still imported by its old name: `jobs/x.py` as `bot.jobs.x`."""
