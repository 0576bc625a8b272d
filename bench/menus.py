"""The two largest searches for choices: `python -m bench.menus`."""

import time
from collections.abc import Callable
from functools import partial

from bot.panels.menu import question
from bot.panels.suggestions import suggest
from bot.render.artist import artist_for
from engines.core.chance import FastChance
from engines.core.setup import Setup
from engines.core.typed import read_move
from engines.games.empires import Empires, turn
from engines.games.empires.state import Ask
from engines.games.empires.units import Squad
from engines.games.playmobattle import Playmobattle, paths, stocking
from engines.games.playmobattle.shelf import Shelf, Space
from engines.players.simulation import Match
from engines.store.records import Seat, Table

_NAMES = [f"Player {seat}" for seat in range(6)]


def _seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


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
    answers = [_seconds(partial(suggest, menu, text, _NAMES)) for text in typed]
    answers += [_seconds(partial(question, table, 0, read_move(menu, text))) for text in typed[:6]]
    draw = partial(artist_for(game).board, game.view(state, None), _NAMES)
    board = min(_seconds(draw) for _ in range(5))
    print(
        f"Slowest menu or suggestion: {max(answers) * 1000:.0f} ms, board {board * 1000:.0f} ms, "
        f"ratio {max(answers) / board:.2f} (wanted: under 1)"
    )


def locks() -> None:
    """Every Lock that 9 points could make, from every space of a large shelf and of ten side by side."""
    pack, figures = Playmobattle().house_pack, []
    size = pack.sizes[-1]
    for copies in (1, 10):
        shelves = [stocking.generate(pack, size, FastChance(copy)) for copy in range(copies)]
        spaces = [
            Space(s.row, s.left + n * size.width, s.width)
            for n, own in enumerate(shelves)
            for s in own
            if s.row
        ]
        ways = Shelf(tuple(sorted(spaces))).near

        def search(ways: paths.Ways = ways) -> int:
            return len(
                [paths.can_lock(ways, a, b, 9) for a in range(len(ways)) for b in paths.distances(ways, a, 9)]
            )

        figures.append((len(ways), _seconds(search) / len(ways)))
    (few, small), (many, large) = figures
    print(
        f"All Locks of one box: {small * 1000:.0f} ms among {few} boxes, {large * 1000:.0f} ms among {many}, "
        f"ratio {large / small:.1f} (wanted: under 10)"
    )


if __name__ == "__main__":
    crowded_playground()
    locks()
