"""The components of Peloponnes."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.packs import Amount, Component, Id, Name, Pack, Positive, Record
from engines.core.words import listing

MOST_PLAYERS = 5


class Good(StrEnum):
    INHABITANTS = "inhabitants"
    COINS = "coins"
    WOOD = "wood"
    STONE = "stone"
    FOOD = "food"
    LUXURY = "luxury"

    def counted(self, amount: int) -> str:
        return f"{amount} {self.removesuffix('s') if amount == 1 else self}"


class Disaster(StrEnum):
    EARTHQUAKE = "earthquake"
    TEMPEST = "tempest"
    DROUGHT = "drought"
    PLAGUE = "plague"
    DECLINE = "decline"


class Terrain(StrEnum):
    FIELDS = "fields"
    FOREST = "forest"
    HILLS = "hills"
    MOUNTAINS = "mountains"


class Goods(Record):
    inhabitants: Amount = 0
    coins: Amount = 0
    wood: Amount = 0
    stone: Amount = 0
    food: Amount = 0
    luxury: Amount = 0

    def present(self) -> Iterator[tuple[Good, int]]:
        return ((good, amount) for good in Good if (amount := getattr(self, good)))

    def __str__(self) -> str:
        return listing(good.counted(amount) for good, amount in self.present())


class Price(Goods):
    """Goods that can be paid, and that luxury can stand in for."""

    @model_validator(mode="after")
    def _is_payable(self) -> Self:
        if self.inhabitants or self.luxury:
            raise ValueError("a price holds only coins, wood, stone and food")
        return self


class Civilisation(Component):
    order: Positive
    start: Goods
    income: Goods


class Tile(Component):
    stack: Name
    minimum: Positive
    prestige: Amount
    inhabitants: Amount = 0
    once: Goods = Goods()
    income: Goods = Goods()
    supply: bool = False
    icon: Id | None = None

    def facts(self) -> Iterator[str]:
        yield f"{self.prestige} prestige"
        if any(self.gift.present()):
            yield f"{self.gift} at once"
        if any(self.income.present()):
            yield f"{self.income} each round"

    @cached_property
    def gift(self) -> Goods:
        """All that the tile gives when it is placed."""
        return self.once.model_copy(update={"inhabitants": self.inhabitants + self.once.inhabitants})

    @cached_property
    def text(self) -> str:
        return "; ".join(self.facts()) + "."


class Building(Tile):
    cost: Price
    protects: Disaster | None = None

    def facts(self) -> Iterator[str]:
        yield from super().facts()
        if self.protects:
            yield f"protects from {self.protects}"
        yield f"takes {self.cost} to build"


class Land(Tile):
    terrain: Terrain

    @cached_property
    def produces(self) -> frozenset[Good]:
        return frozenset(good for good in (Good.WOOD, Good.STONE, Good.FOOD) if getattr(self.income, good))

    @model_validator(mode="after")
    def _produces_something(self) -> Self:
        if not self.produces:
            raise ValueError("a land's income needs wood, stone or food")
        return self


class Tax(Record):
    """A row of the income table: what a city of at least this many inhabitants earns."""

    inhabitants: Amount
    coins: Amount
    luxury: Amount = 0


class Stores(Record):
    wood: Positive
    stone: Positive
    food: Positive


class Numbers(Record):
    rounds: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]  # the stack that each one uses
    tiles_per_round: Annotated[int, Field(ge=MOST_PLAYERS, le=8)]
    stores: Stores
    pass_coins: Amount
    withdrawal_coins: Amount
    conquest_surcharge: Amount
    luxury_per_good: Positive
    chits_per_round: Positive
    chits_per_disaster: Annotated[int, Field(ge=1, le=4)]
    blank_chits: Amount
    earthquake_price: Price
    tempest_price: Price
    drought_divisor: Positive
    plague_divisor: Positive
    decline_luxury: Amount
    coins_per_prestige: Positive
    points_per_inhabitant: Positive


class PeloponnesPack(Pack):
    numbers: Numbers
    taxes: Annotated[tuple[Tax, ...], Field(min_length=1)]
    civilisations: Annotated[tuple[Civilisation, ...], Field(min_length=MOST_PLAYERS)]
    buildings: tuple[Building, ...]
    lands: tuple[Land, ...]

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.buildings, *self.lands)

    def tax(self, inhabitants: float) -> Tax:
        for row in reversed(self.taxes):
            if inhabitants >= row.inhabitants:
                return row
        return self.taxes[0]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        numbers = self.numbers
        have = Counter(tile.stack for tile in self.tiles)
        for stack in sorted({*numbers.rounds, *have}):
            needed = numbers.rounds.count(stack) * numbers.tiles_per_round
            if have[stack] != needed:
                raise ValueError(f"stack {stack} has {have[stack]} tiles, and the rounds use {needed}")
        chits = len(Disaster) * numbers.chits_per_disaster + numbers.blank_chits
        if chits != (drawn := len(numbers.rounds) * numbers.chits_per_round):
            raise ValueError(f"there are {chits} disaster chits, and the rounds draw {drawn}")
        steps = [row.inhabitants for row in self.taxes]
        if steps[0] != 0 or steps != sorted(set(steps)):
            raise ValueError("taxes must start at 0 inhabitants and rise")
        if len({civilisation.order for civilisation in self.civilisations}) < len(self.civilisations):
            raise ValueError("two civilisations have the same order number")
        return self
