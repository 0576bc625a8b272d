"""A fake Discord on loopback, for the unmodified bot: its REST API, with its limits and with faults on demand."""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass

from aiohttp import web

from tests.support.wire import spec
from tests.support.wire.gateway import Gateway
from tests.support.wire.troubles import Refused
from tests.support.wire.world import (
    BOT,
    CHANNEL,
    EPHEMERAL,
    LOADING,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    World,
    member,
    user,
)

TOKEN = "the.fake.token"
PER_SECOND, ACKNOWLEDGE_WITHIN = 50, 3.0


@dataclass
class Fault:
    """Without a status, the connection is cut. `done` carries the request out before it fails."""

    method: str
    path: str
    status: int | None
    code: int = 0
    times: int = 1
    done: bool = False


def _json(data, status=200, headers=None):
    # discord.py wants the content type without a charset, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 fake", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


class FakeDiscord:
    """`violations` lists what the bot should never do. `route_limit` is so many requests in so many seconds.

    `troubles` holds the failures that last until they are switched off; `refusals` lists each that was met.
    """

    def __init__(self, route_limit=(5, 5.0), *, check_spec=True, token_life=900.0, latency=0.0):
        self.world = World()
        self.troubles, self.refusals = self.world.troubles, []
        self.gateway = Gateway(self.world)
        self.route_limit, self.token_life = route_limit, token_life
        self.latency = latency  # seconds between a request's arrival and its effect
        self.flowing = asyncio.Event()  # while it is clear, requests to channels hang
        self.flowing.set()
        self.check_spec = check_spec and spec.FILE.exists()
        self.requests, self.violations, self.faults = [], [], []
        self._recent, self._buckets = deque(), defaultdict(lambda: [0.0, 0])

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.add_routes(
            [
                web.get("/gateway/", self.gateway.serve),
                web.get("/attachments/{id}", self._download),
                web.route("*", "/api/v10{path:.*}", self._serve),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        host = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.url, self.gateway.url = f"http://{host}/api/v10", f"ws://{host}/gateway/"
        self.files_url = f"http://{host}/attachments"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, *arguments, **named):
        self.faults.append(Fault(*arguments, **named))
        return self.faults[-1]

    async def open_thread(self, parent_id=CHANNEL, *, private=False):
        """As a member does. The bot is not in a private one. Returns its id."""
        thread_id = next(self.world.ids)
        self.world.open_thread(thread_id, parent_id, PRIVATE_THREAD if private else PUBLIC_THREAD)
        await self.gateway.announce()
        return thread_id

    async def delete_thread(self, thread_id):
        self.world.delete_thread(thread_id)
        await self.gateway.announce()

    async def change_thread(self, thread_id, **states):
        """Sets `locked` or `archived`."""
        self.world.change_thread(thread_id, **states)
        await self.gateway.announce()

    async def add_to_thread(self, thread_id, user_id=BOT):
        self.world.add_to_thread(thread_id, user_id)
        await self.gateway.announce()

    async def remove_bot(self, guild_id):
        """The server keeps the commands."""
        self.world.without_bot.add(guild_id)
        await self.gateway.shard_of(guild_id).dispatch("GUILD_DELETE", {"id": str(guild_id)})

    async def add_bot(self, guild_id):
        self.world.without_bot.remove(guild_id)
        unavailable = guild_id in self.world.unavailable
        told = {"id": str(guild_id), "unavailable": True} if unavailable else self.world.guild(guild_id)
        await self.gateway.shard_of(guild_id).dispatch("GUILD_CREATE", told)

    async def _download(self, request):
        return web.Response(body=self.world.uploads[request.match_info["id"]])

    async def _serve(self, request):
        method, path, headers = request.method, request.match_info["path"], {}
        if not path.startswith(("/interactions", "/webhooks")):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            self.requests.append((method, path))
            headers, wait = self._count(method, path)
            if wait:
                self.violations.append(f"over a rate limit: {method} {path}")
                return _json({"retry_after": wait, "global": not headers}, 429, headers)
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # the bot was killed in the middle of it
        if path.startswith("/channels"):
            await self.flowing.wait()
            while self.world.within(int(path.split("/")[2]), self.troubles.hanging):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        if self.latency and not path.startswith("/interactions"):
            await asyncio.sleep(self.latency)
        if path.endswith("/commands") and any("dm_permission" in command for command in body):
            self.violations.append(f"the deprecated dm_permission: {method} {path}")
        if self.check_spec and (wrong := await asyncio.to_thread(spec.fault, method, path, body)):
            self.violations.append(f"against the description: {method} {path}: {wrong}")
        fault = next(
            (f for f in self.faults if f.times and f.method in ("*", method) and re.fullmatch(f.path, path)),
            None,
        )
        try:
            if fault:
                fault.times -= 1
            data = self._route(method, path, body, files) if not fault or fault.done else None
            if fault and fault.status is None:
                request.transport.abort()
            if fault:
                raise Refused(fault.status or 500, fault.code)
        except Refused as refusal:
            self.refusals.append((method, path, refusal.code))
            said = {"code": refusal.code, "message": "Refused", "retry_after": refusal.retry_after}
            return _json(said, refusal.status, headers)
        except Exception as error:
            self.violations.append(f"{method} {path}: {error!r}")
            return _json({"code": 50035, "message": "Invalid Form Body"}, 400, headers)
        await self.gateway.announce()
        return web.Response(status=204, headers=headers) if data is None else _json(data, headers=headers)

    def _count(self, method, path):
        """The limit's headers, and how long the bot should have waited."""
        now, (most, seconds) = time.monotonic(), self.route_limit
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= PER_SECOND:
            return {}, 1.0
        self._recent.append(now)
        if not (channel := re.match(r"/channels/\d+", path)):
            most, seconds = PER_SECOND, 1.0
        route = method + re.sub(r"\d+", "", path)
        bucket = self._buckets[route, channel and channel[0]]
        if now >= bucket[0]:
            bucket[:] = now + seconds, 0
        bucket[1] += 1
        left = f"{bucket[0] - now + 0.001:.3f}"
        headers = {"Limit": most, "Remaining": max(0, most - bucket[1]), "Reset-After": left, "Bucket": route}
        return {f"X-RateLimit-{name}": str(value) for name, value in headers.items()}, float(left) * (
            bucket[1] > most
        )

    def _route(self, method, path, body, files):
        world = self.world
        match method, *(int(part) if part.isdecimal() else part for part in path.strip("/").split("/")):
            case "GET", "users", "@me":
                return user(BOT)
            case "GET", "oauth2", "applications", "@me":
                facts = {"description": "", "icon": None, "bot_public": True, "bot_require_code_grant": False}
                return {
                    "id": str(BOT),
                    "name": "tablekeeper",
                    "owner": user(1),
                    "verify_key": "",
                    "flags": 0,
                    **facts,
                }
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": limit}
            case _, "applications", _, "commands":
                if method == "PUT":
                    assert all(len(c.get("options", ())) <= 25 and _length(c) <= 8000 for c in body), (
                        "too large a command"
                    )
                    world.commands = [
                        {**c, "id": str(next(world.ids)), "application_id": str(BOT)} for c in body
                    ]
                return world.commands
            case "GET", "applications", _, "emojis":
                return {"items": world.emoji}
            case "POST", "applications", _, "emojis":
                assert re.fullmatch(r"\w{2,32}", body["name"], re.ASCII), "not an emoji's name"
                world.emoji.append({"id": str(next(world.ids)), "name": body["name"]})
                return world.emoji[-1]
            case "DELETE", "applications", _, "emojis", emoji_id:
                world.emoji[:] = [each for each in world.emoji if each["id"] != str(emoji_id)]
                return None
            case _, "applications", _, "guilds", _, "commands":
                world.server_commands = body if method == "PUT" else world.server_commands
                return world.server_commands
            case _, "guilds", guild_id, *_ if guild_id in world.without_bot:
                raise Refused(404, 10004)
            case "GET", "guilds", guild_id:
                told_by_gateway = ("channels", "threads", "members")
                return {
                    key: value for key, value in world.guild(guild_id).items() if key not in told_by_gateway
                }
            case "GET", "guilds", _, "members", user_id:
                return member(user_id, manager=user_id in world.managers)
            case "POST", "users", "@me", "channels":
                return world.open_dm(int(body["recipient_id"]))
            case _, "channels", channel_id, *rest:
                return self._in_channel(method, channel_id, rest, body, files)
            case "POST", "interactions", _, token, "callback":
                return self._acknowledge(world.interactions[token], body, files)
            case "DELETE", "webhooks", _, _, "messages", int():
                return None  # of a private answer, which is kept nowhere
            case _, "webhooks", _, token, *original:
                return self._follow_up(world.interactions[token], method, bool(original), body, files)
        raise AssertionError("the fake has no such route")

    def _in_channel(self, method, channel_id, rest, body, files):
        world = self.world
        world.admit(method, channel_id, files)
        match method, *rest:
            case ("GET",):
                return world.channels[channel_id]
            case ("PATCH",):
                return world.change_thread(channel_id, **body)
            case ("DELETE",):
                if not world.manages_threads:
                    raise Refused(403, 50013)
                return world.delete_thread(channel_id)
            case "POST", "typing":
                return None
            case "POST", "messages":
                return world.write(channel_id, body, files)
            case "GET", "messages":
                return list(world.messages[channel_id].values())[:-51:-1]
            case "PATCH", "messages", message_id:
                world.require_active(channel_id)
                return world.write(channel_id, body, files, world.message(channel_id, message_id))
            case "DELETE", "messages", message_id:
                world.messages[channel_id].pop(int(world.message(channel_id, message_id)["id"]))
                return None
            case "POST", "messages", message_id, "threads":
                return world.open_thread(message_id, channel_id)
            case "POST", "threads":
                thread = world.open_thread(thread_id := next(world.ids), channel_id, body["type"])
                world.add_to_thread(thread_id, BOT)
                return thread
            case "PUT", "thread-members", user_id:
                assert "thread_metadata" in world.channels[channel_id], "not a thread"
                world.require_active(channel_id)
                return world.add_to_thread(channel_id, user_id)
        raise AssertionError("the fake has no such route")

    def _acknowledge(self, interaction, body, files):
        if interaction.acknowledged:
            raise Refused(400, 40060)
        if time.monotonic() - interaction.sent > ACKNOWLEDGE_WITHIN:
            raise Refused(404, 10062)
        data = body.get("data") or {}
        if body["type"] in (4, 5):
            interaction.original = self.world.write(int(interaction.payload["channel_id"]), data, files)
            interaction.original["flags"] |= LOADING * (body["type"] == 5)
        interaction.acknowledged = time.monotonic()
        if body["type"] in (4, 8):
            assert len(data.get("choices", ())) <= 25, "too many choices"
            interaction.answer(data["choices"] if body["type"] == 8 else interaction.original)
        return {"interaction": {"id": str(interaction.id), "type": interaction.payload["type"]}}

    def _follow_up(self, interaction, method, original, body, files):
        if not interaction.acknowledged:
            raise Refused(404, 10015)
        if time.monotonic() - interaction.sent > self.token_life:
            raise Refused(401, 50027)
        channel_id = int(interaction.payload["channel_id"])
        if method == "DELETE":
            self.world.messages[channel_id].pop(int(interaction.original["id"]), None)
            return None
        clicked = original and interaction.original is interaction.payload.get("message")
        in_public = clicked and not interaction.original["flags"] & EPHEMERAL
        if in_public:
            self.world.message(channel_id, int(interaction.original["id"]))
        message = self.world.write(channel_id, body, files, interaction.original if original else None)
        if message["flags"] & EPHEMERAL or (message["components"] and not in_public):
            interaction.answer(message)
        return message


async def _read(request):
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.can_read_body else {}), []
    body, files = {}, []
    async for part in await request.multipart():
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append((part.filename, len(data)))
    return body, files


def _length(command):
    own = sum(len(str(command.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_length, (*command.get("options", ()), *command.get("choices", ()))))
