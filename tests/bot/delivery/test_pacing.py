import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord.http import HTTPClient

from bot.delivery.pacing import pacer, tidy_seldom


async def test_the_fifty_first_request_waits_but_not_for_the_answers_to_the_others():
    arrivals, all_here = [], asyncio.Event()

    async def answer_once_all_are_here(_):
        arrivals.append(asyncio.get_running_loop().time())
        if len(arrivals) == 60:
            all_here.set()
        await all_here.wait()
        return web.Response()

    app = web.Application()
    app.add_routes([web.post("/api/any", answer_once_all_are_here)])
    async with Server(app) as server, aiohttp.ClientSession(trace_configs=[pacer()]) as session:
        posts = (session.post(server.make_url("/api/any"), json={}) for _ in range(60))
        await asyncio.wait_for(asyncio.gather(*posts), 30)
    assert arrivals[50] - arrivals[0] >= 0.5


async def test_rate_limits_are_tidied_once_and_not_for_every_new_channel(monkeypatch):
    """This also fails when discord.py renames the private method."""
    calls, http = [], HTTPClient(asyncio.get_running_loop())
    monkeypatch.setattr(http, "_try_clear_expired_ratelimits", lambda: calls.append(1))
    tidy_seldom(http)
    for channel in range(10):
        http.get_ratelimit(f"route:{channel}")
    assert calls == [1]
