"""Filling the shelf and the purses (PMB-4)."""

from collections.abc import Iterable, Sequence

from engines.core.chance import Chance
from engines.core.editions import find_edition
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.setup import Setting, Setup, Value
from engines.core.words import count
from engines.games.playmobattle.editions import EDITIONS
from engines.games.playmobattle.pack import RACK, Box, Kind, PlaymobattlePack, Size, Stat
from engines.games.playmobattle.shelf import Shelf, Space
from engines.games.playmobattle.state import Customers, State, Unit

SIZE, CUSTOMERS, ROUNDS, MONEY, DIGITS = "size", "customers", "rounds", "money", "digits"
_USUAL_SUM, _SPREAD, _LARGE = "usual", "spread", 5


def settings(pack: PlaymobattlePack) -> list[Setting]:
    sizes = tuple(Value(size.id, size.name, f"{size.rows} shelves high") for size in pack.sizes)
    customers = (
        Value(Customers.NONE, "None"),
        Value(
            Customers.SIMULATED,
            "Simulated",
            f"Between rounds each picks a box, and buys it {pack.numbers.buyers_in_six} times in 6, or else moves it",
        ),
        Value(Customers.REPORTED, "Real ones", "The host reports what they do, under My move", unrated=True),
    )
    sums = (
        Value(_USUAL_SUM, "By the shelf’s value"),
        *(Value(str(n), f"${n} each") for n in (25, 50, 100, 200)),
    )
    return [
        *([] if pack.shelf else [Setting(SIZE, "Shelf", sizes)]),
        *_readings(pack.shelf or pack.catalogue),
        Setting(CUSTOMERS, "Customers", customers),
        Setting(ROUNDS, "Length", tuple(Value(str(n), f"{n} rounds") for n in (8, 3, 5, 12))),
        Setting(MONEY, "Money", sums),
    ]


def _readings(boxes: Sequence[Box]) -> list[Setting]:
    """The setting for how five-digit numbers are read, if any box has one.

    Numbers of one series begin alike, so their last four digits give all boxes nearly the same Influence.
    """
    if not (long := [box for box in boxes if len(box.number) > 4]):
        return []

    def influence(boxes: Iterable[Box]) -> str:
        least, *_, most = sorted([box.stats[Stat.INFLUENCE] for box in boxes] * 2)
        return f"Influence {least}" if least == most else f"Influence {least} to {most}"

    spread = f"Mixes in all five digits, for {influence(box.spread for box in long)} here"
    values = (
        Value(
            "last-four",
            "The last four count",
            f"They are a box’s four statistics. Here that gives {influence(long)}, which earns the money",
        ),
        Value(_SPREAD, "Spread", spread),
    )
    return [Setting(DIGITS, "Five-digit numbers", values)]


def check(pack: PlaymobattlePack, setup: Setup) -> None:
    if pack.shelf and len(pack.shelf) < setup.players:
        raise Refusal(
            f"This shelf has {count(len(pack.shelf), 'box', 'boxes')}, too few for {setup.players} players."
        )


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
    if options.get(DIGITS) == _SPREAD:
        placed = {space: box.spread for space, box in placed.items()}
    spaces = tuple(sorted(placed))
    costs = sorted(box.cost for box in placed.values())
    # Whatever the others take first, everyone can afford a box.
    usual = max(sum(costs) * pack.numbers.purse_percent // 100 // setup.players, costs[: setup.players][-1])
    money = usual if options[MONEY] == _USUAL_SUM else int(options[MONEY])
    first = referee.chance.below(setup.players)
    referee.explain("boxes")
    referee.tell(
        f"The shop opens with {count(len(spaces), 'box', 'boxes')}. Everyone has ${money}.", routine=True
    )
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
