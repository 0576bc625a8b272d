"""What each question is about, for its picture. A public question's subject holds no secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.games.rococo.kinds import Ornament
from engines.games.rococo.pack import Employee, Garment, Tile


@dataclass(slots=True)
class Picking:
    chosen: tuple[Employee, ...]


@dataclass(slots=True)
class Hand:
    """Which card to play."""


@dataclass(slots=True)
class Actions:
    card: Employee


@dataclass(slots=True)
class Deputing:
    card: Employee


@dataclass(slots=True)
class Warehouse:
    discount: int


@dataclass(slots=True)
class TileUse:
    tile: Tile
    price: int


@dataclass(slots=True)
class Workshop:
    discount: int


@dataclass(slots=True)
class Payments:
    garment: Garment
    price: int
    ways: Sequence[Sequence[Tile]]


@dataclass(slots=True)
class Making:
    """Whether to sell the garment, or in which hall to rent it out."""

    card: Employee
    garment: Garment
    price: int
    tiles: Sequence[Tile]


@dataclass(slots=True)
class Spaces:
    making: Making
    hall: int


@dataclass(slots=True)
class Hiring:
    discount: int


@dataclass(slots=True)
class Decorations:
    discount: int


@dataclass(slots=True)
class Sites:
    kind: Ornament
    discount: int


@dataclass(slots=True)
class Trading:
    card: Employee


@dataclass(slots=True)
class SilkSale:
    card: Employee
