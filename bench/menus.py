"""The largest searches for choices: `python -m bench.menus`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from bot.features.move.menu import question
from bot.features.move.offers import offers
from bot.features.move.suggestions import suggest
from bot.messages.writer import MarkdownWriter
from bot.render import encoding
from bot.render.artist import artist_for
from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.typed import read_move
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.empires import Empires
from engines.games.empires.phases import turn
from engines.games.empires.state import Ask
from engines.games.empires.units import Squad
from engines.games.playmobattle import Playmobattle
from engines.games.playmobattle.pack import Colour, Shelved
from engines.games.playmobattle.phases import flow, paths, setting_up
from engines.games.playmobattle.shelf import Shelf, Space
from engines.games.playmobattle.state import Phase, State
from engines.players.search import SearchPlayer
from engines.players.simulation import Match
from engines.store.models.table import Seat, Table

_NAMES = [f"Player {seat}" for seat in range(6)]


def _seconds(job: Callable[[], object]) -> float:
    encoding.SENT.clear()  # or a picture would be painted only the first time
    began = time.process_time()
    job()
    return time.process_time() - began


def _quickest(job: Callable[[], object]) -> float:
    """Of five runs. The first loads fonts and the language, which a process does once."""
    return min(_seconds(job) for _ in range(5))


def crowded_playground() -> None:
    """Every hex is held, and one player has a whole army in Kidopolis, next to another."""
    game = Empires()
    state = Match(game, Setup(6, factions=("blue",)), ["random"] * 6, 1).state
    for place in state.ground.places:
        state.occupy(place % 6, place, Squad(0, 0, 2, 3))
    state.occupy(0, 0, Squad(2, 8, 20, 24))
    state.occupy(1, 5, Squad(2, 0, 20, 24))
    state.empires[0].plans = state.pack.plans[8:13]
    turn.begin(state, 0)
    state.ask(Ask.TURN, 0)
    menu, table = turn.menu(state, 0), Table(1, game.key, 1, 1, 6, "", b"", seats=[*map(Seat, _NAMES)])
    typed = ["", "k", "k a5", "k a5 some", "k a5 some 2 leaders 8 knights 20 throwers"]
    typed += [f"{typed[-1]} 23 sluggers", "k a", "bombard", "box fort"]
    answers = [_quickest(partial(suggest, menu, text, Writer(names=_NAMES))) for text in typed]
    answers += [
        _quickest(partial(question, MarkdownWriter().at(table), 0, read_move(menu, text)))
        for text in typed[:6]
    ]
    draw = partial(artist_for(game).board, game.view(state, None), _NAMES)
    board = _quickest(draw)
    print(
        f"Slowest menu or suggestion: {max(answers) * 1000:.0f} ms, board {board * 1000:.0f} ms, "
        f"ratio {max(answers) / board:.2f} (wanted: under 1)"
    )


def locks() -> None:
    """Every Lock that 9 points could make, from every space of a large shelf and of ten side by side."""
    pack, figures = Playmobattle().house_pack, []
    size = pack.sizes[-1]
    for copies in (1, 10):
        shelves = [setting_up.generate(pack, size, FastChance(copy)) for copy in range(copies)]
        spaces = [
            Space(s.row, s.left + n * size.width, s.width)
            for n, own in enumerate(shelves)
            for s in own
            if s.row
        ]
        ways = Shelf(tuple(sorted(spaces))).near_bits

        def search(ways: tuple[int, ...] = ways) -> int:
            each = (paths.Paths(ways, start, 9) for start in range(len(ways)))
            return len([found.can_lock(end) for found in each for end in found.ends])

        figures.append((len(ways), _seconds(search) / len(ways)))
    (few, small), (many, large) = figures
    print(
        f"All Locks of one box: {small * 1000:.0f} ms among {few} boxes, {large * 1000:.0f} ms among {many}, "
        f"ratio {large / small:.1f} (wanted: under 10)"
    )


def _stocked(rows: Sequence[Sequence[int]]) -> State:
    """A game of two on a shelf with spaces of these widths."""
    game = Playmobattle()
    box = Shelved(
        id="box", name="Box", number="1101", price=10, colour=Colour.RED, size=1, row=1, left=0, width=1
    )
    shelf = tuple(
        box.model_copy(update={"id": f"box-{row}-{left}", "row": row, "left": left, "width": width})
        for row, widths in enumerate(rows, 1)
        for left, width in zip(accumulate(widths, initial=0), widths, strict=False)
    )
    return game.start(game.house_pack.model_copy(update={"shelf": shelf}), Setup(2), Referee(FastChance(1)))


def _acting(state: State) -> State:
    state.round, state.phase, state.order = 1, Phase.ACTIONS, (0, 1)
    flow.proceed(state, Referee(FastChance(1)))
    return state


def _timed(title: str, state: State, path: Path) -> None:
    """Prints the cost of showing the step at that path. Nothing is cached."""
    game, seat = Playmobattle(), state.waiting[0]
    table, view = Table(1, game.key, 1, 1, 2, "", b"", seats=[*map(Seat, _NAMES[:2])]), game.view(state, seat)
    menu = flow.menu(state, seat)
    assert menu is not None
    jobs: dict[str, Callable[[], object]] = {
        "menu": lambda: offers(Step(menu).follow(path), presume=False),
        "panel": lambda: question(MarkdownWriter().at(table), seat, Step(menu).follow(path)),
        "suggestions": lambda: suggest(menu, " ".join(path) or "b", Writer(names=_NAMES)),
        "picture": lambda: artist_for(game).step(view, _NAMES[:2], seat, Step(menu).follow(path)),
        "computer": lambda: SearchPlayer().ranking(game, view, FastChance(1)),
    }

    def cold(job: Callable[[], object]) -> float:
        paths.from_space.cache_clear()
        return _seconds(job)

    figures = ", ".join(f"{name} {min(cold(job), cold(job)) * 1000:.0f} ms" for name, job in jobs.items())
    print(f"{title}: {figures} (wanted: a menu under 100 ms)")


def evade(title: str, rows: Sequence[Sequence[int]], agility: int) -> None:
    """A box in the middle of the shelf Evades its neighbour."""
    state = _stocked(rows)
    middle = state.shelf.rows[(len(rows) + 1) // 2]
    at = middle[(len(middle) - 1) // 2]
    state.units[at] = replace(state[at], owner=0, changes=(0, 0, agility, 0))
    state.units[at + 1] = replace(state[at + 1], owner=1)
    path = (state.shelf.tokens[at], "evade", state.shelf.tokens[at + 1])
    _timed(f"Evade with Agility {agility}, {title}", _acting(state), path)


def many_boxes(title: str, rows: Sequence[Sequence[int]]) -> None:
    """Every box is for sale; and then each player owns every other one, with a Strike to offer."""
    state = _stocked(rows)
    _timed(f"First purchase, {title}", state, ())
    state.units = [replace(state[at], owner=at % 2) for at in range(len(state.units))]
    _timed(f"Choosing a box, {title}", _acting(state), ())


if __name__ == "__main__":
    dense = [[1] * 90, [6] * 15] * 9
    crowded_playground()
    locks()
    evade("945 dense boxes", dense, 18)
    evade("8 × 12 boxes", [[1] * 12] * 8, 33)
    many_boxes("945 dense boxes", dense)
