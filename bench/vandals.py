"""One server whose members ask for the costliest things that they can, without a pause."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import Any

from bench import stock
from bench.crowd import seat
from bot.features.records.controls import Replay
from engines.games import GAMES
from engines.store.database import Database
from engines.store.models.table import Seat
from tests.support import packs, workbooks
from tests.support.wire.people import Upload, answer_to, command
from tests.support.wire.world import words

_EACH, _PAUSE, _PATIENCE = 4, 1.0, 600  # members for each kind of request; after an answer; and for one
_BATTLE = GAMES["playmobattle"]
_TO_THE_WIDEST_EVADE = ("i45", "i46", "pass", "pass", "i45 focus agility 9")
Request = partial[Any]


def dense_shelf() -> bytes:
    """945 boxes, where narrow and wide ones take turns by shelf, so that each has many neighbours. One is agile."""
    boxes = (
        f"Box,{1199 if (row, left) == (9, 44) else 1101},10,red,1,{row},{left},{width}"
        for row, width in zip(range(1, 19), cycle((1, 6)))
        for left in range(0, 90, width)
    )
    return "\n".join(["Name,Part number,Price,Colour,Size,Shelf,Position,Space", *boxes]).encode()


def _workbooks() -> list[Upload]:
    fullest = f"<row>{'<c><v>1</v></c>' * 99}</row>" * 1990
    made = (
        workbooks.many_sheets(),
        workbooks.edited({workbooks.STYLES: ("<xf/>" * 1_000_000, "</cellXfs>")}),
        workbooks.edited(workbooks.with_rows(fullest)),
    )
    return [Upload("costly.xlsx", data) for data in made]


def _packs() -> list[Upload]:
    """One far past the limits, and others at them, which get the whole check."""
    texts = (
        packs.changed("rococo", {"starting_staff": packs.grown(2400)}),
        packs.changed("rococo", packs.hand_of(8, 16)),
        _BATTLE.house_pack_text,
        GAMES["empires"].house_pack_text,
    )
    return [Upload("costly.toml", text.encode()) for text in texts]


class Vandals:
    def __init__(self, discord: Any) -> None:
        self._discord, self._people = discord, count(100)
        channel_id = discord.world.add_server()
        self._home = stock.Home(discord.world.server_of(channel_id), channel_id)
        self._finished: list[Any] = []
        self._dense: list[Any] = []
        self._against_computers: list[Any] = []
        self._answers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._shelves = [Upload("dense.csv", dense_shelf()), *_workbooks()]
        self._packs = [*_packs(), *_workbooks()]

    async def stock(self, path: Path) -> None:
        """Finished games at their most players, and tables on the densest shelf."""
        assert _BATTLE.upload
        dense, database = _BATTLE.upload.added_to(_BATTLE.house_pack_text, dense_shelf()), Database(path)

        async def add(key: str, text: str, people: int, computers: int = 0, **moves: Any) -> Any:
            seats = [Seat(f"P{n}", n) for n, _ in zip(self._people, range(people), strict=False)]
            seats += [Seat(f"Computer {n + 1}", agent="hard") for n in range(computers)]
            table = stock.new_table(GAMES[key], self._home, seats, 0, text)
            table.options = {"hints": "on"}
            return seat(self._discord, await stock.start(database, table, text, **moves))

        await database.open()
        for key, game in GAMES.items():
            self._finished.append(await add(key, game.house_pack_text, game.players[-1], at_random=10_000))
        for _ in range(_EACH):
            self._dense.append(await add(_BATTLE.key, dense, 2, typed=_TO_THE_WIDEST_EVADE))
            self._against_computers.append(await add(_BATTLE.key, dense, 1, 5))
        await database.close()

    async def rampage(self) -> None:
        """Until it is cancelled."""
        requests: list[tuple[str, list[Request]]] = []
        for party in self._finished:
            replay = str(Replay(party.table))
            requests.append(("Replays", [partial(party.click, party.people[0], party.boards[-1], replay)]))
        for party in self._dense:
            ask = partial(party.slash, party.people[0])
            evades = [partial(ask, "move", move="evade i46", suggest=suggest) for suggest in (True, False)]
            requests += [("Hints", [partial(ask, "hint")]), ("Evades", evades)]
        requests += [
            ("Moves against five hard", [partial(_move, party)]) for party in self._against_computers
        ]
        for number, user_id in zip(range(_EACH), self._people, strict=False):
            self._discord.world.managers.add(user_id)
            ask = partial(command, self._discord, user_id, self._home.channel_id)
            shelves = [partial(ask, "playmobattle new", shelf=file) for file in self._shelves]
            uploads = [partial(ask, "gm pack upload", file=file) for file in self._packs]
            requests += [("Shelves", shelves[number:] + shelves[:number])]
            requests += [("Packs", uploads[number:] + uploads[:number])]
        await asyncio.gather(*(self._repeat(*each) for each in requests))

    async def _repeat(self, kind: str, requests: list[Request]) -> None:
        for request in cycle(requests):
            if interaction := await request():
                answer: Any = {"content": "⛔ no answer", "components": []}
                with suppress(TimeoutError):
                    answer = await answer_to(interaction, _PATIENCE)
                said = words(answer) if isinstance(answer, dict) else ""
                self._answers[kind][said[:70] if said.startswith("⛔") else "served"] += 1
            await asyncio.sleep(_PAUSE)

    def report(self) -> None:
        for kind, answers in self._answers.items():
            print(f"The hostile server's {kind.lower()}: {answers.most_common(6)}")


async def _move(party: Any) -> Any:
    if party.over or not party.awaited or not (move := await party.pick_move(party.people[0])):
        return None
    return await party.slash(party.people[0], "move", move=move)
