"""What a plain price list leaves out of a shelf, filled in by fixed rules."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt

from engines.core.messages import Joined, Listing, Message, Text
from engines.games.playmobattle.pack import MOST_ROWS, Colour, Filled, PlaymobattlePack

_SMALL, _MEDIUM = 12, 25  # the highest prices
_WIDER_THAN_HIGH = 3.5  # in units of size for each shelf, as on the generated ones
_NAMES = {Filled.COLOUR: Message("colour"), Filled.SIZE: Message("size"), Filled.SHELF: Message("shelf")}
_RULES = {
    Filled.COLOUR: Message("The eight colours take turns down the list."),
    Filled.SIZE: Message(
        "A box is narrow up to ${small}, middling up to ${medium}, and otherwise wide.",
        small=_SMALL,
        medium=_MEDIUM,
    ),
    Filled.SHELF: Message("The shelves are filled evenly, in the order of the list."),
}


def colour(place_in_list: int) -> Colour:
    return list(Colour)[place_in_list % len(Colour)]


def size(price: int) -> int:
    return 2 + (price > _SMALL) + (price > _MEDIUM)


def shelves(widths: Sequence[int]) -> list[int]:
    """The shelf of each box, for boxes of these widths in this order."""
    total = sum(widths)
    rows = min(MOST_ROWS, max(1, round(sqrt(total / _WIDER_THAN_HIGH))))
    spread = [
        (2 * end - width) * rows // (2 * total) for end, width in zip(accumulate(widths), widths, strict=True)
    ]
    used = sorted(set(spread))  # one very wide box can pass over a shelf
    return [used.index(row) + 1 for row in spread]


def notes(pack: PlaymobattlePack) -> list[Text]:
    if not (filled := [what for what in Filled if any(what in box.filled for box in pack.shelf)]):
        return []
    lacking = Listing([_NAMES[what] for what in filled], "or")
    note = Message("The list gave no {columns}, so I filled that in.", columns=lacking)
    return [Joined([note, *(_RULES[what] for what in filled)])]
