"""Deprecated: the bot draws in worker processes, with `bot.jobs.drawing`. These run a job in a thread."""

from asyncio import to_thread
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
draw = draw_now = to_thread
