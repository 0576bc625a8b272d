"""The fake Discord's gateway: shards, each of which can be resumed or made to start again."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from tests.support.wire.world import BOT, user


class Shard:
    def __init__(self):
        self.connected = asyncio.Event()
        self.socket, self.sent, self.resumable = None, [], True

    def lose(self):
        self.socket = None
        self.connected.clear()

    async def dispatch(self, name, data):
        """While the bot is away, events are kept for a resume."""
        self.sent.append(json.dumps({"op": 0, "t": name, "s": len(self.sent) + 1, "d": data}))
        if self.socket:
            with suppress(ConnectionError):
                await self.socket.send_str(self.sent[-1])


class Gateway:
    def __init__(self, world):
        self.world, self.url = world, ""
        self.shards, self.shard_count = defaultdict(Shard), 1
        self.connected = self.shards[0].connected
        self.identified = self.resumed = 0

    def shard_of(self, guild_id):
        """Direct messages, which have no server, go to shard 0."""
        return self.shards[(int(guild_id) >> 22) % self.shard_count]

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if isinstance(frame.data, str):
                    await self._receive(socket, json.loads(frame.data))
        for shard in self.shards.values():
            if shard.socket is socket:
                shard.lose()
        return socket

    async def _receive(self, socket, frame):
        if frame["op"] == 1:
            await asyncio.sleep(0.05)  # discord.py takes an instant answer for one to the beat before
            await socket.send_json({"op": 11})
        elif frame["op"] == 2:
            await self._identify(socket, *frame["d"].get("shard", (0, 1)))
        elif frame["op"] == 6:
            await self._resume(socket, self.shards[int(frame["d"]["session_id"])], frame["d"]["seq"])

    async def _identify(self, socket, number, count):
        shard, self.shard_count, self.identified = self.shards[number], count, self.identified + 1
        shard.socket, shard.sent, shard.resumable = socket, [], True
        session = {
            "session_id": str(number),
            "resume_gateway_url": self.url,
            "shard": [number, count],
            "application": {"id": str(BOT), "flags": 0},
        }
        own = [n for n in self.world.servers if self.shard_of(n) is shard and n not in self.world.without_bot]
        guilds = [{"id": str(guild_id), "unavailable": True} for guild_id in own]
        self.world.events[:] = [event for event in self.world.events if int(event[1]["guild_id"]) not in own]
        await shard.dispatch("READY", {"user": user(BOT), "guilds": guilds, **session})
        for guild_id in own:
            if guild_id not in self.world.unavailable:
                await shard.dispatch("GUILD_CREATE", self.world.guild(guild_id) | {"unavailable": False})
        shard.connected.set()

    async def _resume(self, socket, shard, seen):
        if not shard.resumable:
            await socket.send_json({"op": 9, "d": False})
            return
        shard.socket, self.resumed = socket, self.resumed + 1
        for missed in shard.sent[seen:]:
            await socket.send_str(missed)
        await shard.dispatch("RESUMED", {})
        shard.connected.set()

    async def dispatch(self, name, data):
        await self.shard_of(data.get("guild_id", 0)).dispatch(name, data)

    async def announce(self):
        """Sends the events that changes to the world have caused."""
        while self.world.events:
            await self.dispatch(*self.world.events.pop(0))

    async def drop(self, *, resumable):
        shard = self.shards[0]
        socket, shard.resumable = shard.socket, resumable
        shard.lose()
        await socket.close(code=4000)
