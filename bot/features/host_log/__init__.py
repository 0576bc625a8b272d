"""A line in the host's log for each game's start and end, and a daily summary."""
