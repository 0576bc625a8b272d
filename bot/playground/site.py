"""The playground's web server. A page's address names who is looking and where: `/ann/CHANNEL`."""

import asyncio
import base64
import mimetypes
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import simcord
from aiohttp import hdrs, web
from simcord.backend.cdn import CDN_BASE

from bot.playground import guard, page
from bot.playground.actions import ACTIONS, Posted
from bot.playground.live import Tab
from bot.playground.saving import Folder
from bot.playground.simulation import Simulation
from bot.playground.visitor import Visitor
from bot.render import fonts
from bot.settings import LOOPBACK
from engines.core.errors import Refusal
from engines.store import upkeep

_LARGEST_UPLOAD = 10 * 2**20  # as on Discord
_FOR_GOOD = {hdrs.CACHE_CONTROL: "private, max-age=31536000, immutable"}
_PICTURES = ("image/png", "image/gif", "image/jpeg", "image/webp")


@dataclass
class Site:
    simulation: Simulation
    url: str = ""
    _sockets: set[web.WebSocketResponse] = field(default_factory=set)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[guard.own_page_only], client_max_size=_LARGEST_UPLOAD)
        app.on_response_prepare.append(guard.add_headers)
        app.on_shutdown.append(self._close_sockets)
        app.add_routes(
            [
                web.static("/static", Path(__file__).parent / "static"),
                web.static("/fonts", fonts.FOLDER),
                web.get(r"/emoji/{id:\d{1,20}}", self._emoji),
                web.get("/attachments/{rest:.+}", self._attachment),
                web.get("/", self._page),
                web.get("/{person}", self._page),
                web.get("/{person}/{channel}", self._page),
                web.get("/{person}/{channel}/live", self._live),
                web.post(f"/{{person}}/{{channel}}/{{action:{'|'.join(ACTIONS)}}}", self._act),
            ]
        )
        return app

    def _visitor(self, request: web.Request) -> Visitor:
        """Who and where the address says. Failing that, the first person, and the server's channel."""
        server, asked = self.simulation.server, request.match_info
        person = {each.name.lower(): each for each in server.people}.get(
            asked.get("person", ""), server.people[0]
        )
        visible = {str(n): channel for n, channel in server.channels.items() if server.can_see(person, n)}
        return Visitor(self.simulation, person, visible.get(asked.get("channel", ""), server.home))

    async def _page(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        if request.path != _address(visitor):
            raise web.HTTPFound(_address(visitor))
        html = page.render("page", visitor, regions=page.regions(visitor, _since(request)))
        return web.Response(text=html, content_type="text/html", headers={hdrs.CACHE_CONTROL: "no-store"})

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        socket, visitor = web.WebSocketResponse(compress=False), self._visitor(request)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            if request.path == f"{_address(visitor)}/live":
                await Tab(socket, visitor, _since(request)).serve()
            else:
                await socket.send_json({"reload": True})
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _act(self, request: web.Request) -> web.Response:
        try:
            posted = await _read_form(request)
            async with self.simulation.lock:
                visitor = self._visitor(request)
                if not request.path.startswith(f"{_address(visitor)}/"):
                    raise Refusal("That channel is gone.")
                html = await ACTIONS[request.match_info["action"]](visitor, posted)
        except (Refusal, simcord.SetupError, simcord.BackendError) as refusal:
            raise web.HTTPBadRequest(text=str(refusal)) from None
        return web.Response(text=html, content_type="text/html")

    async def _emoji(self, request: web.Request) -> web.Response:
        if not (picture := self.simulation.server.emoji_pictures.get(int(request.match_info["id"]))):
            raise web.HTTPNotFound
        body = base64.b64decode(picture.partition(",")[2])
        return web.Response(body=body, content_type="image/png", headers=_FOR_GOOD)

    async def _attachment(self, request: web.Request) -> web.Response:
        if (body := self.simulation.server.cdn.get(CDN_BASE + request.path)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(request.path)[0]
        return web.Response(
            body=body,
            content_type=kind if kind in _PICTURES else "application/octet-stream",
            headers=_FOR_GOOD,
        )


def _address(visitor: Visitor) -> str:
    return f"/{visitor.person.name.lower()}/{visitor.channel.id}"


def _since(request: web.Request) -> int | None:
    """The message that a link leads to, from which on the channel is shown."""
    to = request.query.get("to", "")[:20]
    return int(to) if to.isdecimal() else None


async def _read_form(request: web.Request) -> Posted:
    try:
        form = await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise Refusal(f"That file is too large: Discord takes {_LARGEST_UPLOAD // 2**20} MB.") from None
    texts, files = defaultdict[str, list[str]](list), {}
    for name, value in form.items():
        if isinstance(value, web.FileField):
            with value.file:
                files[name] = value.filename, value.file.read()
        elif isinstance(value, str):
            texts[name].append(value)
    return Posted(dict(texts), files)


@asynccontextmanager
async def playground(folder: Path, port: int | None = None) -> AsyncIterator[Site]:
    """Runs the bot on the simulated server that the folder keeps, and serves its page on loopback."""
    files = Folder(folder)
    async with AsyncExitStack() as stack:
        stack.enter_context(upkeep.claimed(files.database))
        site = Site(simulation := Simulation(files))
        await simulation.start()
        stack.push_async_callback(simulation.stop)
        runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=5)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, LOOPBACK, port or 0).start()
        site.url = f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
        yield site
