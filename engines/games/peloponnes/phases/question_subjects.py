"""What each question is about, for the picture that goes with it."""

from typing import NamedTuple

from engines.games.peloponnes.pack import Building, Tile


class Founding(NamedTuple):
    """The civilisations."""


class Auction(NamedTuple):
    """The tiles on offer."""

    displaced: int = 0  # the bid to be moved, after being outbid


class Amount(NamedTuple):
    tile: Tile
    lowest: int


class DoomedBid(NamedTuple):
    """A bid on a tile that would be lost at once."""

    tile: Tile
    amount: int


class Placement(NamedTuple):
    building: Building


class ChosenIncome(NamedTuple):
    """One good of the owner's choice."""


class Hunger(NamedTuple):
    """Inhabitants without food. Each choice's preview is the number that it feeds."""


class Finishing(NamedTuple):
    """The unfinished buildings, in a supply round."""


class Rescue(NamedTuple):
    """What to keep in an earthquake or a tempest."""

    abandoned: tuple[Tile, ...]
