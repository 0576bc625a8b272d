"""The components of Peloponnes."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.limits import UpTo
from engines.core.messages import Joined, Message, Plural, Text
from engines.core.packs import Amount, Component, Id, Name, Pack, Positive, Record
from engines.core.words import listing
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import CHOICES, RESOURCES, Disaster, Good

MOST_PLAYERS = 5
_Quantity = Annotated[int, Field(ge=0), UpTo(99)]  # the rules add goods up, past what one tile may give
_Unpayable = Annotated[
    int, Field(ge=0, le=0, description="none: a price holds only coins, wood, stone and food")
]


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

    @property
    def text(self) -> Text:
        return words.amounts(self.present())


class Price(Goods):
    """Goods that can be paid, and that luxury can stand in for."""

    inhabitants: _Unpayable = 0
    luxury: _Unpayable = 0

    @cached_property
    def parts(self) -> tuple[tuple[Good, int], ...]:
        """What is `present`, kept because playouts pay so often."""
        return tuple(self.present())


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

    def powers(self) -> Iterator[Text]:
        if self.choice:
            yield Message(
                "{n} of your choice each round ({goods})", n=self.choice, goods=words.any_of(CHOICES)
            )
        if self.loses_once:
            yield Message("you lose {goods} at once", goods=words.inhabitants(self.loses_once))
        if self.loses_each_round:
            yield Message("you lose {goods} each round", goods=words.inhabitants(self.loses_each_round))
        if self.any_land:
            yield Message("any land fits your city")
        if self.protections:
            yield Message("protects from {disasters}", disasters=words.disasters(self.protections))

    @property
    def _power_sentence(self) -> Text:
        if not (powers := [*self.powers()]):
            return ""
        return Plural(
            "Its power: {powers}.", "Its powers: {powers}.", len(powers), powers=Joined(powers, "; ")
        )


class Civilisation(Asset):
    order: Positive
    start: Goods
    income: Goods

    @property
    def text(self) -> Text:
        start = Message("starts with {goods}", goods=self.start.text)
        return Joined([start, _each_round(self.income), *self.powers()], "; ")

    @property
    def summary(self) -> Text:
        start = Message(
            "{name} is civilisation number {n}, and starts with {goods}.",
            name=self,
            n=self.order,
            goods=self.start.text,
        )
        income = Message("It gets {goods} each round.", goods=self.income.text)
        return Joined([start, income, self._power_sentence])


class Tile(Asset):
    stack: Name
    minimum: Positive
    prestige: Amount
    inhabitants: Amount = 0
    once: Goods = Goods()
    income: Goods = Goods()
    supply: bool = False
    icon: Id | None = None

    @cached_property
    def gift(self) -> Goods:
        """All that the tile gives when it is placed."""
        return self.once.model_copy(update={"inhabitants": self.inhabitants + self.once.inhabitants})

    @property
    def text(self) -> Text:
        gift = Message("{goods} at once", goods=self.gift.text) if any(self.gift.present()) else ""
        cost = Message("takes {goods} to build", goods=self.cost.text) if isinstance(self, Building) else ""
        return Joined(
            [words.prestige(self.prestige), cost, gift, _each_round(self.income), *self.powers()], "; "
        )

    @property
    def worth(self) -> Text:
        """All that its owner loses with it."""
        return Joined([words.prestige(self.prestige), _each_round(self.income), *self.powers()], "; ")

    @property
    def summary(self) -> Text:
        sentences = [
            Message(
                "{tile} is in stack {stack}, with a minimum bid of {n} and {prestige}.",
                tile=self,
                stack=self.stack,
                n=self.minimum,
                prestige=words.prestige(self.prestige),
            )
        ]
        if any(self.gift.present()):
            sentences.append(Message("It gives {goods} at once.", goods=self.gift.text))
        if any(self.income.present()):
            sentences.append(Message("It gives {goods} each round.", goods=self.income.text))
        if isinstance(self, Building):
            sentences.append(Message("It takes {goods} to build.", goods=self.cost.text))
        else:
            sentences.append(Message("It is a land."))
        if self.supply:
            sentences.append(Message("It carries the supply mark."))
        return Joined([*sentences, self._power_sentence])


def _each_round(income: Goods) -> Text:
    return Message("{goods} each round", goods=income.text) if any(income.present()) else ""


class Building(Tile):
    cost: Price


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
            raise ValueError(f"there are {chits} disaster tokens, and the rounds draw {drawn}")
        steps = [row.inhabitants for row in self.taxes]
        if steps[0] != 0 or steps != sorted(set(steps)):
            raise ValueError("taxes must start at 0 inhabitants and rise")
        if len({civilisation.order for civilisation in self.civilisations}) < len(self.civilisations):
            raise ValueError("two civilisations have the same order number")
        return self
