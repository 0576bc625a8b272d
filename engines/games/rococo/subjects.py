"""What each question is about, for its picture. A public question's subject holds no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.games.rococo.pack import Employee, Garment, Ornament, Tile


class Picking(NamedTuple):
    chosen: tuple[Employee, ...]


class Hand(NamedTuple):
    """Which card to play."""


class Actions(NamedTuple):
    card: Employee


class Deputing(NamedTuple):
    card: Employee


class Warehouse(NamedTuple):
    discount: int


class TileUse(NamedTuple):
    tile: Tile
    price: int


class Workshop(NamedTuple):
    discount: int


class Payments(NamedTuple):
    garment: Garment
    price: int
    ways: Sequence[Sequence[Tile]]


class Making(NamedTuple):
    """Whether to sell the garment, or in which hall to rent it out."""

    card: Employee
    garment: Garment
    price: int
    tiles: Sequence[Tile]


class Spaces(NamedTuple):
    making: Making
    hall: int


class Hiring(NamedTuple):
    discount: int


class Decorations(NamedTuple):
    discount: int


class Sites(NamedTuple):
    kind: Ornament
    discount: int


class Trading(NamedTuple):
    card: Employee


class SilkSale(NamedTuple):
    card: Employee
