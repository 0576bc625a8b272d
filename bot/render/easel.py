"""Drawing happens off the event loop, and only so much at once that clicks are still answered promptly."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_THREADS = ThreadPoolExecutor(2, thread_name_prefix="easel")
_EXPRESS = ThreadPoolExecutor(3, thread_name_prefix="express easel")


async def draw(job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, partial(job, *arguments, **named))


async def draw_now(job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """For the answer to a click, which must not wait behind the boards of a burst."""
    return await asyncio.get_running_loop().run_in_executor(_EXPRESS, partial(job, *arguments, **named))
