"""Keeps one browser tab current, over a WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import web

from bot.playground import page
from bot.playground.visitor import Visitor

_GATHER_SECONDS = 0.03  # changes within this time are sent together


class Tab:
    def __init__(self, socket: web.WebSocketResponse, visitor: Visitor, since: int | None) -> None:
        self._socket, self._visitor, self._since = socket, visitor, since
        self._server = visitor.server
        self._changed = asyncio.Event()
        self._in_view: list[str] = []  # the regions that the person is looking at, as the tab reports them
        self._sent: dict[str, str] = {}
        self._notified = self._server.unread.latest

    async def serve(self) -> None:
        """Sends updates until the tab is closed."""
        self._server.watchers.add(self._changed)
        sending = asyncio.create_task(self._send_updates())
        try:
            async for message in self._socket:
                self._in_view = str(message.data).split()
                self._changed.set()
        finally:
            self._server.watchers.discard(self._changed)
            sending.cancel()

    async def _send_updates(self) -> None:
        with suppress(ConnectionError):
            while await self._changed.wait():
                await asyncio.sleep(_GATHER_SECONDS)
                visitor = self._visitor
                if visitor.server is not self._server or not self._server.can_see(
                    visitor.person, visitor.channel.id
                ):
                    await self._socket.send_json({"reload": True})
                    return
                self._mark_read()
                self._changed.clear()
                await self._socket.send_json(self._update())

    def _mark_read(self) -> None:
        visitor, unread, marked = self._visitor, self._server.unread, False
        if "messages" in self._in_view:
            marked |= unread.mark_read(visitor.person.id, visitor.channel.id)
        if "hand" in self._in_view:
            shown = [message.id for message in page.beside(visitor)]
            marked |= unread.mark_read(visitor.person.id, page.direct_channel(visitor).id, shown)
        if marked:
            self._server.changed()

    def _update(self) -> dict[str, object]:
        regions, before = page.regions(self._visitor, self._since), self._sent
        new = self._server.unread.notifications(self._visitor.person.id, self._notified)
        self._sent, self._notified = dict(regions), self._server.unread.latest
        return {
            "now": self._server.clock.time(),
            "regions": {name: html for name, html in regions.items() if html != before.get(name)},
            "notification": page.render("notification", self._visitor, it=new[-1]) if new else None,
        }
