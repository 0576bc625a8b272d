"""Keeps the bot under Discord's limit of 50 requests a second. discord.py only reacts once it has been passed."""

import asyncio
from types import SimpleNamespace

import aiohttp

PER_SECOND = 50


def pacer() -> aiohttp.TraceConfig:
    """A request holds one of 50 places until a second after its answer, so no second at Discord sees more."""
    places, trace = asyncio.Semaphore(PER_SECOND), aiohttp.TraceConfig()

    async def enter(_: object, request: SimpleNamespace, started: aiohttp.TraceRequestStartParams) -> None:
        # Answers to interactions do not count.
        if "/api/" in started.url.path and not {"interactions", "webhooks"} & set(started.url.parts):
            await places.acquire()
            request.paced = True

    async def leave(_: object, request: SimpleNamespace, __: object) -> None:
        if vars(request).pop("paced", False):
            asyncio.get_running_loop().call_later(1, places.release)

    trace.on_request_start.append(enter)
    trace.on_request_end.append(leave)
    trace.on_request_exception.append(leave)
    return trace
