"""Whose turn comes after the present one.

Games do not state their order of turns, which may depend on the move. So the turn is tried in many ways, in states
imagined from a spectator's view, and the answer can tell no secret.
"""

from collections.abc import Collection
from itertools import cycle, islice
from typing import Any

from engines.core.chance import Chance, FastChance
from engines.core.choices import Menu
from engines.core.events import Referee
from engines.core.walking import Step, forced_move, random_move
from engines.tables.play.sitting import Sitting

_TRIES = 100
_LONGEST_TURN = 100  # moves, with those of the computers that follow


def after_this_turn(sitting: Sitting, seats: Collection[int]) -> set[int]:
    """Those of the seats that are the next people to be asked, however the one awaited person's turn was tried.

    While several decide at once, there are none.
    """
    table = sitting.table
    if len(sitting.awaited) != 1 or sitting.awaited[0] not in table.people or table.paused:
        return set()
    view, chance, found = sitting.view(None), FastChance(0), set(seats)
    for attempt in range(_TRIES):
        if not found:
            break
        found &= _asked_next(sitting, sitting.game.imagine(view, chance), attempt, chance)
    return found


def _asked_next(sitting: Sitting, state: Any, attempt: int, chance: Chance) -> set[int]:
    """Plays on until other people have a decision to make, and returns their seats."""
    game, referee = sitting.game, Referee(chance, silent=True)
    others = set(sitting.table.people) - set(sitting.awaited)
    for played in range(_LONGEST_TURN):
        menus = {seat: menu for seat in game.due(state) if (menu := game.menu(state, seat))}
        asked = {seat for seat in others & menus.keys() if not forced_move(menus[seat])}
        if asked or not menus:
            return asked
        menu = next(iter(menus.values())).without_extras()
        game.play(state, random_move(menu, chance) if played else _opening(menu, attempt, chance), referee)
    return set()


def _opening(menu: Menu, attempt: int, chance: Chance) -> Step:
    """A move that begins with each answer in turn, so that a rare one, such as passing, is tried too."""
    first = next(islice(cycle(menu.answers()), attempt, None))
    rest = random_move(first.then(), chance).taken if first.then else ()
    return Step(None, (first, *rest))
