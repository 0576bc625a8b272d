"""Keeps the bot under Discord's limit on requests a second. discord.py only reacts once it has been passed."""

import asyncio
import time
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp
import discord
from discord.http import HTTPClient

from bot.delivery.codes import TOO_MANY_EDITS

PER_SECOND = 50
# Discord counts a request when it arrives: by its answer at the latest, and we trust within this time.
_UNEVEN_SECONDS = 0.1
_TIDY = "_try_clear_expired_ratelimits"


class Places:
    """A semaphore whose size can change."""

    def __init__(self, size: int = PER_SECOND) -> None:
        self._size, self._taken = size, 0
        self._line, self._changed = asyncio.Lock(), asyncio.Event()

    async def acquire(self) -> None:
        async with self._line:
            while self._taken >= self._size:
                self._changed.clear()
                await self._changed.wait()
            self._taken += 1

    def release(self) -> None:
        self._taken -= 1
        self._changed.set()

    def resize(self, size: int) -> None:
        self._size = size
        self._changed.set()


def pacer(places: Places | None = None) -> aiohttp.TraceConfig:
    """A trace that paces the requests to Discord.

    A request holds one of the places until a second after it has arrived, so no second at Discord sees more.
    """
    places, trace = places or Places(), aiohttp.TraceConfig()

    def arrived(request: SimpleNamespace) -> None:
        if vars(request).pop("paced", False):
            asyncio.get_running_loop().call_later(1, places.release)

    async def enter(_: object, request: SimpleNamespace, started: aiohttp.TraceRequestStartParams) -> None:
        # Answers to interactions do not count.
        if "/api/" in started.url.path and not {"interactions", "webhooks"} & set(started.url.parts):
            await places.acquire()
            request.paced = request.unsent = True

    async def sent(_: object, request: SimpleNamespace, __: object) -> None:
        if vars(request).pop("unsent", False):  # a picture is sent in many chunks
            asyncio.get_running_loop().call_later(_UNEVEN_SECONDS, arrived, request)

    async def ended(_: object, request: SimpleNamespace, __: object) -> None:
        arrived(request)

    async def headed(
        session: object, request: SimpleNamespace, head: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        if head.headers.get("Content-Length", "0") == "0":
            await sent(session, request, head)

    trace.on_request_headers_sent.append(headed)
    trace.on_request_start.append(enter)
    trace.on_request_chunk_sent.append(sent)  # aiohttp holds the headers back until the body's first chunk
    trace.on_request_end.append(ended)
    trace.on_request_end.append(_raise_too_many_edits)
    trace.on_request_exception.append(ended)
    return trace


async def _raise_too_many_edits(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
    """Raises the refusal for too many edits, which comes as a 429.

    discord.py would sleep on it five times, and hold up the channel's edits.
    """
    response = ended.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and response.content_type == "application/json":
        said = await response.json()
        if said.get("code") == TOO_MANY_EDITS:
            raise discord.HTTPException(response, said)


def tidy_seldom(http: HTTPClient) -> None:
    """Makes discord.py tidy its rate limits once a minute at most.

    It would look through every channel's rate limit whenever it meets a new one. At a thousand tables, that is a
    quarter of the event loop's work. Once a minute frees as much memory.
    """
    tidy, due = getattr(http, _TIDY, None), 0.0

    def now_and_then() -> None:
        nonlocal due
        if tidy and time.monotonic() >= due:
            due = time.monotonic() + 60
            tidy()

    setattr(http, _TIDY, now_and_then)
