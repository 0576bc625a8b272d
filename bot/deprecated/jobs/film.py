"""Deprecated: use `bot.jobs.replay_gif`."""

from bot.jobs.replay_gif import MOST_BYTES
from bot.jobs.replay_gif import replay_gif as film

__all__ = ["MOST_BYTES", "film"]
