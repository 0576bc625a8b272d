"""The components of Peloponnes."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.limits import UpTo
from engines.core.packs import Amount, Component, Id, Name, Pack, Positive, Record
from engines.core.words import listing

MOST_PLAYERS = 5
_Quantity = Annotated[int, Field(ge=0), UpTo(99)]  # the rules add goods up, past what one tile may give
_Unpayable = Annotated[
    int, Field(ge=0, le=0, description="none: a price holds only coins, wood, stone and food")
]


class Good(StrEnum):
    INHABITANTS = "inhabitants"
    COINS = "coins"
    WOOD = "wood"
    STONE = "stone"
    FOOD = "food"
    LUXURY = "luxury"

    def counted(self, amount: int) -> str:
        return f"{amount} {self.removesuffix('s') if amount == 1 else self}"


RESOURCES = (Good.WOOD, Good.STONE, Good.FOOD)
CHOICES = (*RESOURCES, Good.COINS)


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
    inhabitants: _Quantity = 0
    coins: _Quantity = 0
    wood: _Quantity = 0
    stone: _Quantity = 0
    food: _Quantity = 0
    luxury: _Quantity = 0

    def present(self) -> Iterator[tuple[Good, int]]:
        return ((good, amount) for good in Good if (amount := getattr(self, good)))

    def __str__(self) -> str:
        return listing(good.counted(amount) for good, amount in self.present())


class Price(Goods):
    """Goods that can be paid, and that luxury can stand in for."""

    inhabitants: _Unpayable = 0
    luxury: _Unpayable = 0


class Asset(Component):
    """A civilisation or a tile, with the powers that either may have (PEL-2)."""

    choice: Annotated[int, Field(ge=0, le=5)] = 0  # goods of the owner's choice each round
    loses_once: Amount = 0  # inhabitants
    loses_each_round: Amount = 0
    any_land: bool = False  # its owner is free of PEL-12
    protects: Disaster | Annotated[tuple[Disaster, ...], UpTo(len(Disaster))] | None = None

    @cached_property
    def protections(self) -> tuple[Disaster, ...]:
        named = (self.protects,) if isinstance(self.protects, Disaster) else self.protects or ()
        return tuple(disaster for disaster in Disaster if disaster in named)

    def powers(self) -> Iterator[str]:
        if self.choice:
            yield f"{self.choice} of your choice each round ({listing(CHOICES, 'or')})"
        if self.loses_once:
            yield f"you lose {Good.INHABITANTS.counted(self.loses_once)} at once"
        if self.loses_each_round:
            yield f"you lose {Good.INHABITANTS.counted(self.loses_each_round)} each round"
        if self.any_land:
            yield "any land fits your row"
        if self.protections:
            yield f"protects from {listing(self.protections)}"

    @property
    def _power_sentence(self) -> list[str]:
        powers = [*self.powers()]
        return [f"Its power{'s' if len(powers) > 1 else ''}: {'; '.join(powers)}."] if powers else []


class Civilisation(Asset):
    order: Positive
    start: Goods
    income: Goods

    @property
    def text(self) -> str:
        return "; ".join([f"starts with {self.start}", f"{self.income} each round", *self.powers()]) + "."

    @property
    def summary(self) -> str:
        start = f"{self.name} is civilisation number {self.order}, and starts with {self.start}."
        return " ".join([start, f"It gets {self.income} each round.", *self._power_sentence])


class Tile(Asset):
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
        yield from self.powers()

    @cached_property
    def gift(self) -> Goods:
        """All that the tile gives when it is placed."""
        return self.once.model_copy(update={"inhabitants": self.inhabitants + self.once.inhabitants})

    @cached_property
    def text(self) -> str:
        return "; ".join(self.facts()) + "."

    @property
    def summary(self) -> str:
        gains = [
            f"{goods} {when}"
            for goods, when in ((self.gift, "at once"), (self.income, "each round"))
            if any(goods.present())
        ]
        sentences = [
            f"{self.name} is in stack {self.stack}, with a minimum bid of {self.minimum} and {self.prestige} prestige.",
            *([f"It gives {', and '.join(gains)}."] if gains else []),
            f"It takes {self.cost} to build." if isinstance(self, Building) else "It is a land.",
            *(["It carries the supply mark."] if self.supply else []),
        ]
        return " ".join([*sentences, *self._power_sentence])

    @cached_property
    def worth(self) -> str:
        """All that its owner loses with it."""
        income = [f"{self.income} each round"] if any(self.income.present()) else []
        return "; ".join([f"{self.prestige} prestige", *income, *self.powers()])


class Building(Tile):
    cost: Price

    def facts(self) -> Iterator[str]:
        yield from super().facts()
        yield f"takes {self.cost} to build"


class Land(Tile):
    terrain: Terrain

    @cached_property
    def produces(self) -> frozenset[Good]:
        """The resources that the land produces: with an income of the owner's choice, all three."""
        return frozenset(good for good in RESOURCES if self.choice or getattr(self.income, good))

    @model_validator(mode="after")
    def _produces_something(self) -> Self:
        if not (self.produces or self.any_land):
            raise ValueError("a land needs wood, stone or food in its income, or else choice or any_land")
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
    taxes: Annotated[tuple[Tax, ...], Field(min_length=1), UpTo(20)]
    civilisations: Annotated[tuple[Civilisation, ...], Field(min_length=MOST_PLAYERS), UpTo(24)]
    buildings: Annotated[tuple[Building, ...], UpTo(100)]
    lands: Annotated[tuple[Land, ...], UpTo(100)]

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.buildings, *self.lands)

    def has_spares(self, stack: str) -> bool:
        """Whether the stack holds more tiles than its rounds reveal. The rest are never seen."""
        used = self.numbers.rounds.count(stack) * self.numbers.tiles_per_round
        return sum(tile.stack == stack for tile in self.tiles) > used

    def tax(self, inhabitants: float) -> Tax:
        for row in reversed(self.taxes):
            if inhabitants >= row.inhabitants:
                return row
        return self.taxes[0]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        numbers = self.numbers
        have = Counter(tile.stack for tile in self.tiles)
        for tile in self.tiles:
            if tile.stack not in numbers.rounds:
                stacks = listing(dict.fromkeys(numbers.rounds), "or")
                raise ValueError(f"{tile.name} is in stack “{tile.stack}”, which no round uses. Use {stacks}")
        for stack in sorted({*numbers.rounds}):
            needed = numbers.rounds.count(stack) * numbers.tiles_per_round
            if have[stack] < needed:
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
