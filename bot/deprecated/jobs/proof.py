"""Deprecated: use `bot.jobs.pack_check`."""

from bot.jobs.pack_check import check_pack

__all__ = ["check_pack"]
