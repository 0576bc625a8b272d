"""Filling the shelf and the purses (PMB-4)."""

from engines.core.chance import Chance
from engines.core.editions import find_edition
from engines.core.events import Referee
from engines.core.messages import Plural
from engines.core.setup import Setup
from engines.games.playmobattle.editions import EDITIONS
from engines.games.playmobattle.pack import RACK, Box, Kind, PlaymobattlePack, Size
from engines.games.playmobattle.phases.settings import (
    CUSTOMERS,
    DIGITS,
    MONEY,
    ROUNDS,
    SIZE,
    SPREAD,
    USUAL_SUM,
)
from engines.games.playmobattle.shelf import Shelf, Space
from engines.games.playmobattle.state import Customers, State
from engines.games.playmobattle.units import Unit

_LARGE = 5  # the width of a Large box's space


def brought(pack: PlaymobattlePack) -> dict[Space, Box]:
    specials = [box for box in pack.shelf if box.row == RACK]
    placed: dict[Space, Box] = {Space(RACK, place, 1): box for place, box in enumerate(specials)}
    return placed | {Space(box.row, box.left, box.width): box for box in pack.shelf if box.row != RACK}


def generate(pack: PlaymobattlePack, size: Size, chance: Chance) -> dict[Space, Box]:
    stock = {key: list(boxes) for key, boxes in pack.stock.items()}
    placed = {Space(RACK, place, 1): chance.draw(stock[Kind.SPECIAL, 0]) for place in range(size.specials)}
    seams: set[int] = set()
    for row in range(1, size.rows + 1):
        large = size.large * (row == 1)
        widths = _cut(size.width - _LARGE * large, set() if large else seams, chance)
        for _ in range(large):
            widths.insert(chance.below(len(widths) + 1), _LARGE)
        left, seams = 0, set()
        for width in widths:
            # One box in four leaves room to spare, so that boxes of different sizes can change places.
            roomy = 2 < width < _LARGE and not chance.below(4)
            bags = (
                [stock[Kind.LARGE, width]]
                if width == _LARGE
                else [stock[Kind.USUAL, w] for w in range(width - roomy, 1, -1)]
            )
            if bag := next(filter(None, bags), None):
                placed[Space(row, left, width)] = chance.draw(bag)
            left += width
            seams.add(left)
    return placed


def _cut(length: int, seams: set[int], chance: Chance) -> list[int]:
    """Widths of 2 to 4 that fill a row, with its seams apart from those above wherever that can be."""
    widths, left = [], 0
    while length - left > 1:
        possible = [
            width for width in (2, 2, 3, 3, 4) if width == length - left or width <= length - left - 2
        ]
        widths.append(chance.pick([width for width in possible if left + width not in seams] or possible))
        left += widths[-1]
    return widths


def lay_out(pack: PlaymobattlePack, setup: Setup, referee: Referee) -> State:
    options = setup.options
    placed = brought(pack) or generate(
        pack, next(s for s in pack.sizes if s.id == options[SIZE]), referee.chance
    )
    if options.get(DIGITS) == SPREAD:
        placed = {space: box.spread for space, box in placed.items()}
    spaces = tuple(sorted(placed))
    costs = sorted(box.cost for box in placed.values())
    # Whatever the others take first, everyone can afford a box.
    usual = max(sum(costs) * pack.numbers.purse_percent // 100 // setup.players, costs[: setup.players][-1])
    money = usual if options[MONEY] == USUAL_SUM else int(options[MONEY])
    first = referee.chance.below(setup.players)
    if not referee.silent:
        opening = Plural(
            "The shop opens with {n} box. Everyone has ${money}.",
            "The shop opens with {n} boxes. Everyone has ${money}.",
            len(spaces),
            money=money,
        )
        referee.tell(opening, routine=True)
    return State(
        pack,
        Shelf(spaces, tuple(at for at, space in enumerate(spaces) if placed[space].kind is Kind.LARGE)),
        [Unit(placed[space]) for space in spaces],
        [money] * setup.players,
        setup.roll_call,
        int(options[ROUNDS]),
        Customers(options[CUSTOMERS]),
        setup.host,
        order=setup.roll_call[first:] + setup.roll_call[:first],
        edition=find_edition(EDITIONS, setup.edition),
    )
