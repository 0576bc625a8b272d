"""Draws tables in a process of its own, which all bots in a program share.

In the bot's process, drawing and the event loop would take turns with one interpreter, and at Discord's limit
neither would keep up. Whatever the studio cannot draw is still drawn here.
"""

import logging
import pickle
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from itertools import count

from bot.render import easel
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.store.records import Table
from engines.tables import workers
from engines.tables.parcel import Parcel
from engines.tables.service import Tables

log = logging.getLogger(__name__)

_PATIENCE, _BETWEEN_STARTS = 30.0, 60.0


class _Painter:
    """One life of the process. Several threads can ask it at once."""

    def __init__(self) -> None:
        # With an arena for each thread, glibc would keep each thread's largest pictures.
        self.process = workers.spawn("bot.jobs.painter", MALLOC_ARENA_MAX="1")
        self.born, self.alive = time.monotonic(), True
        self._numbers, self._writing = count(), threading.Lock()
        self._asked: dict[int, Future[list[Picture] | None]] = {}
        threading.Thread(target=self._listen, name="studio", daemon=True).start()

    def ask(self, order: bytes) -> list[Picture] | None:
        answer: Future[list[Picture] | None] = Future()
        assert self.process.stdin
        try:
            with self._writing:
                self._asked[number := next(self._numbers)] = answer
                self.process.stdin.write(pickle.dumps((number, order)))
                self.process.stdin.flush()
            return answer.result(_PATIENCE)
        except (OSError, ValueError):
            self.alive = False
            self.process.kill()
            return None

    def _listen(self) -> None:
        assert self.process.stdout
        with suppress(Exception):
            while True:
                number, drawn = pickle.load(self.process.stdout)
                self._asked.pop(number).set_result(drawn)
        self.alive = False
        self.process.kill()
        with self._writing:
            with suppress(OSError):
                self.process.__exit__(None, None, None)
            while self._asked:
                self._asked.popitem()[1].set_result(None)


class Studio:
    def __init__(self) -> None:
        self._painter: _Painter | None = None
        self._starting = threading.Lock()

    def draw(self, scene: Scene, pack_text: str) -> list[Picture]:
        """Blocks until it is drawn."""
        drawn = None
        with suppress(OSError, pickle.PicklingError, AttributeError):
            order = pickle.dumps((scene.paint, Parcel.of(scene.game, pack_text, scene.view)))
            drawn = self._living().ask(order)
        if drawn is None:
            log.warning("The drawing process failed at %s, so the bot draws for itself.", scene.game.title)
            return scene.draw()
        return drawn

    def _living(self) -> _Painter:
        with self._starting:
            last = self._painter
            if last is None or (not last.alive and time.monotonic() - last.born > _BETWEEN_STARTS):
                last = self._painter = _Painter()
            return last


_STUDIO = Studio()


async def draw(tables: Tables, table: Table, scene: Scene, *, now: bool = False) -> list[Picture]:
    pack_text = await tables.store.pack_text(table.pack_hash)
    return await (easel.draw_now if now else easel.draw)(_STUDIO.draw, scene, pack_text)
