"""The fake Discord's gateway: one shard, which can be resumed or made to start again."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from tests.support.wire.world import BOT, user


class Gateway:
    def __init__(self, world):
        self.world, self.url = world, ""
        self.connected = asyncio.Event()
        self.identified = self.resumed = 0
        self._socket, self._sent, self._resumable = None, [], True

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if isinstance(frame.data, str):
                    await self._receive(socket, json.loads(frame.data))
        if self._socket is socket:
            self._lose()
        return socket

    def _lose(self):
        self._socket = None
        self.connected.clear()

    async def _receive(self, socket, frame):
        if frame["op"] == 1:
            await asyncio.sleep(0.05)  # discord.py takes an instant answer for one to the beat before
            await socket.send_json({"op": 11})
        elif frame["op"] == 2:
            self._socket, self._sent, self._resumable, self.identified = socket, [], True, self.identified + 1
            session = {
                "session_id": "s",
                "resume_gateway_url": self.url,
                "shard": [0, 1],
                "application": {"id": str(BOT), "flags": 0},
            }
            guilds = [{"id": str(guild_id), "unavailable": True} for guild_id in self.world.servers]
            self.world.events.clear()
            await self.dispatch("READY", {"user": user(BOT), "guilds": guilds, **session})
            for guild_id in self.world.servers:
                await self.dispatch("GUILD_CREATE", self.world.guild(guild_id) | {"unavailable": False})
            self.connected.set()
        elif frame["op"] == 6 and not self._resumable:
            await socket.send_json({"op": 9, "d": False})
        elif frame["op"] == 6:
            self._socket, self.resumed = socket, self.resumed + 1
            for missed in self._sent[frame["d"]["seq"] :]:
                await socket.send_str(missed)
            await self.dispatch("RESUMED", {})
            self.connected.set()

    async def dispatch(self, name, data):
        """While the bot is away, events are kept for a resume."""
        self._sent.append(json.dumps({"op": 0, "t": name, "s": len(self._sent) + 1, "d": data}))
        if self._socket:
            with suppress(ConnectionError):
                await self._socket.send_str(self._sent[-1])

    async def announce(self):
        """Sends the events that changes to the world have caused."""
        while self.world.events:
            await self.dispatch(*self.world.events.pop(0))

    async def drop(self, *, resumable):
        socket, self._resumable = self._socket, resumable
        self._lose()
        await socket.close(code=4000)
