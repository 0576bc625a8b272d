"""The schema of a Playmobattle pack. A shelf that players bring becomes part of their table's pack."""

from enum import IntEnum, StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.messages import Joined, Listing, Message, PackText, Plural, Text
from engines.core.packs import Amount, Component, Icon, Pack, Positive, Record
from engines.games.playmobattle import words

MOST_BOXES, MOST_ROWS, MOST_SPECIALS, LAST_POSITION, RACK = 1000, 18, 60, 99_999, 0
_SPREAD = "/spread"  # no id of a pack can have it
Dollars = Annotated[int, Field(ge=1, le=999)]
Length = Annotated[int, Field(ge=1, le=999)]


class Stat(IntEnum):
    INFLUENCE = 0
    COMBAT = 1
    AGILITY = 2
    WILLPOWER = 3

    @property
    def word(self) -> Text:
        return words.STATISTICS[self]


STATS = tuple(Stat)  # far quicker to go through than the class


class Colour(StrEnum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"
    PINK = "pink"
    GREY = "grey"
    BLUE = "blue"

    @property
    def word(self) -> Text:
        return _COLOURS[self][0]

    @property
    def power(self) -> Text:
        """The name of what a box of this colour can do."""
        return _COLOURS[self][1]


_COLOURS = {
    Colour.RED: (Message("red"), Message("Authority")),
    Colour.ORANGE: (Message("orange"), Message("Fortification")),
    Colour.YELLOW: (Message("yellow"), Message("Mobility")),
    Colour.GREEN: (Message("green"), Message("Logistics")),
    Colour.PURPLE: (Message("purple"), Message("Ferocity")),
    Colour.PINK: (Message("pink"), Message("Resources")),
    Colour.GREY: (Message("grey"), Message("Infrastructure")),
    Colour.BLUE: (Message("blue"), Message("Solidarity")),
}


class Kind(StrEnum):
    USUAL = "usual"
    SPECIAL = "special"
    LARGE = "large"


class Filled(StrEnum):
    """A column that an uploaded list did not have."""

    COLOUR = "colour"
    SIZE = "size"
    SHELF = "shelf"


class Box(Component):
    number: Annotated[
        str, Field(pattern=r"^[0-9]{4,5}$", max_length=5, description="four or five digits, as text")
    ]
    price: Dollars
    sale: Dollars | None = None
    colour: Colour
    size: Length
    kind: Kind = Kind.USUAL
    icon: Icon = ""

    @model_validator(mode="after")
    def _is_cheaper_on_sale(self) -> Self:
        if self.sale and self.sale > self.price:
            raise ValueError("the sale price is above the price")
        return self

    @cached_property
    def stats(self) -> tuple[int, ...]:
        """PMB-1: the part number's last four digits."""
        return tuple(map(int, self.number[-4:]))

    @cached_property
    def spread(self) -> Self:
        """The box as the other reading of five digits has it: Influence is the last digit of their sum."""
        if len(self.number) < 5:
            return self
        number = f"{sum(map(int, self.number)) % 10}{self.number[2:]}"
        return self.model_validate(self.model_dump() | {"number": number}).model_copy(
            update={"id": self.id + _SPREAD}
        )

    @cached_property
    def cost(self) -> int:
        return self.sale or self.price

    @property
    def title(self) -> Text:
        return PackText(self.id.removesuffix(_SPREAD), "name", self.name)

    @property
    def summary(self) -> Text:
        """The box in words, for `lookup`."""
        figures = Listing([words.figure(stat, self.stats[stat]) for stat in Stat])
        if self.sale:
            cost = Message("It is on sale for ${sale}, and has {n} HP.", sale=self.sale, n=self.price)
        else:
            cost = Message("It costs ${n}, and has {n} HP.", n=self.price)
        kinds = {Kind.SPECIAL: Message("It is a Special."), Kind.LARGE: Message("It is Large.")}
        return Joined(
            [
                Message("This box has {statistics}.", statistics=figures),
                cost,
                Message("Its power is {power}, and its size is {n}.", power=self.colour.power, n=self.size),
                kinds.get(self.kind, ""),
            ]
        )

    @cached_property
    def always_locked(self) -> bool:
        return self.kind is Kind.LARGE or self.colour is Colour.ORANGE


class Shelved(Box):
    """A box in its space. Rows count from 1 at the top, and Specials hang in row 0."""

    row: Annotated[int, Field(ge=0, le=MOST_ROWS)]
    left: Annotated[int, Field(ge=0, le=LAST_POSITION)]
    width: Length
    filled: tuple[Filled, ...] = Field(default=(), max_length=len(Filled))

    @property
    def title(self) -> Text:
        """A real shelf's names are what someone typed, so they are never translated."""
        return self.name

    @model_validator(mode="after")
    def _belongs_there(self) -> Self:
        """Its errors hold messages, since whoever uploads a price list is shown them."""
        if self.size > self.width:
            raise ValueError(
                Message(
                    "a box of size {size} does not fit a space of {width}", size=self.size, width=self.width
                )
            )
        if (self.kind is Kind.SPECIAL) != (self.row == RACK):
            raise ValueError(Message("Specials, and only they, hang on the rack"))
        if self.kind is Kind.LARGE and self.row != 1:
            raise ValueError(Message("a Large box stands on the top shelf, which is shelf 1"))
        return self


def overlap(shelf: tuple[Shelved, ...]) -> tuple[Shelved, Shelved] | None:
    standing = sorted((box for box in shelf if box.row != RACK), key=lambda box: (box.row, box.left))
    return next(((a, b) for a, b in pairwise(standing) if a.row == b.row and a.left + a.width > b.left), None)


class Size(Component):
    """How to generate a shelf."""

    rows: Annotated[int, Field(ge=2, le=8)]
    width: Annotated[int, Field(ge=10, le=24)]
    specials: Annotated[int, Field(ge=0, le=6)]
    large: Annotated[int, Field(ge=0, le=2)]

    @property
    def summary(self) -> Text:
        """The shelf in words, for `lookup`."""
        return Plural(
            "This shelf has {n} row, {width} wide, with {specials} and {large}.",
            "This shelf has {n} rows, each {width} wide, with {specials} and {large}.",
            self.rows,
            width=self.width,
            specials=Plural("{n} Special", "{n} Specials", self.specials),
            large=Plural("{n} Large box", "{n} Large boxes", self.large),
        )


class Numbers(Record):
    purse_percent: Positive  # of the shelf's value, shared out as starting money
    outbid: Positive
    resources: Amount
    ferocity: Amount
    customers: Amount  # who visit between rounds
    buyers_in_six: Annotated[int, Field(ge=0, le=6)]


class PlaymobattlePack(Pack):
    numbers: Numbers
    sizes: tuple[Size, ...] = Field(min_length=1, max_length=5)
    catalogue: tuple[Box, ...] = Field(max_length=MOST_BOXES)
    shelf: tuple[Shelved, ...] = Field(default=(), max_length=MOST_BOXES)
    # The encoding that was guessed for an uploaded shelf. It is excluded, so that workbooks have no row for it.
    shelf_encoding: str = Field(default="", max_length=20, exclude=True)

    @model_validator(mode="after")
    def _can_fill_a_shelf(self) -> Self:
        if clash := overlap(self.shelf):
            raise ValueError(f"the spaces of “{clash[0].name}” and “{clash[1].name}” overlap")
        if len(self.shelf) == 1 or sum(box.row == RACK for box in self.shelf) > MOST_SPECIALS:
            raise ValueError(f"a shelf has at least 2 boxes, and at most {MOST_SPECIALS} Specials")
        for size in self.sizes:
            if len(self.stock[Kind.USUAL, 2]) < size.rows * size.width // 4 or not self._has(size):
                raise ValueError(f"the catalogue has too few boxes for the size “{size.id}”")
        return self

    def component(self, key: str) -> Component:
        found = super().component(key.removesuffix(_SPREAD))
        return found.spread if isinstance(found, Box) and key.endswith(_SPREAD) else found

    def _has(self, size: Size) -> bool:
        enough = all(len(self.stock[Kind.USUAL, width]) >= size.rows * size.width // 6 for width in (3, 4))
        return (
            enough
            and len(self.stock[Kind.SPECIAL, 0]) >= size.specials
            and len(self.stock[Kind.LARGE, 5]) >= size.large
        )

    @cached_property
    def stock(self) -> dict[tuple[Kind, int], list[Box]]:
        """The catalogue by kind and by the space that a generated shelf gives it: 2, 3, 4, or 5 if Large."""
        widths = {Kind.USUAL: (2, 3, 4), Kind.LARGE: (5,), Kind.SPECIAL: (0,)}
        return {
            (kind, width): [
                b for b in self.catalogue if b.kind is kind and (not width or max(2, b.size) == width)
            ]
            for kind in Kind
            for width in widths[kind]
        }
