"""The components of Rococo."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engines.core.limits import UpTo, when_new
from engines.core.messages import Joined, Listing, Message, PackText, Text
from engines.core.packs import Amount, Component, Name, Pack, Positive, Record
from engines.games.rococo import words
from engines.games.rococo.effects import Bonus, Crown, Goods
from engines.games.rococo.kinds import Colour, Ornament, Rank

Bales = tuple[int, ...]  # how many of each colour, in the order of `Colour`


class Silken(Component):
    silk: Annotated[tuple[Colour, ...], Field(min_length=1, max_length=5)]  # one entry a bale
    thread: Annotated[int, Field(ge=0, le=2)] = 0
    lace: Annotated[int, Field(ge=0, le=2)] = 0

    @cached_property
    def bales(self) -> Bales:
        return tuple(self.silk.count(colour) for colour in Colour)

    @cached_property
    def colours(self) -> list[tuple[Colour, int]]:
        """The colours that it has, each with its bales."""
        return [(colour, bales) for colour, bales in zip(Colour, self.bales, strict=True) if bales]

    @cached_property
    def notions(self) -> Goods:
        return Goods(thread=self.thread, lace=self.lace)


class Tile(Silken):
    """A resource tile, kept as its silk or discarded for its thread and lace: both, or `either` one."""

    name: Name = "Tile"
    either: bool = False

    @property
    def face(self) -> Text:
        """Its silk in brief, such as "1 yellow + 1 green"."""
        return Joined([words.bales(colour, bales) for colour, bales in self.colours], " + ")

    @cached_property
    def scraps(self) -> tuple[Goods, ...]:
        return (Goods(thread=self.thread), Goods(lace=self.lace)) if self.either else (self.notions,)

    @property
    def swaps(self) -> Text:
        return Listing([scraps.text for scraps in self.scraps], "or")

    @property
    def summary(self) -> Text:
        return Message("It gives {silk}, or else {goods}.", silk=words.silk(self.colours), goods=self.swaps)

    @model_validator(mode="after")
    def _has_scraps(self) -> Self:
        if not all(self.scraps):
            raise ValueError("a tile needs thread or lace, and both if it gives either")
        return self


class Garment(Silken):
    reserved_ids = ("skip",)

    style: Literal["gown", "coat"]
    thimble: bool = False
    prestige: Positive
    value: Positive

    @property
    def colour(self) -> Colour:
        return self.silk[0]

    @property
    def needs(self) -> Text:
        return words.materials([*self.colours, *self.notions.present()])

    @property
    def summary(self) -> Text:
        if self.style == "gown":
            takes = Message("A gown that takes {materials}.", materials=self.needs)
        else:
            takes = Message("A coat that takes {materials}.", materials=self.needs)
        worth = Message(
            "It counts as {colour}, and rents for {prestige} or sells for {livre}.",
            colour=words.COLOURS[self.colour],
            prestige=words.prestige(self.prestige),
            livre=words.livre(self.value),
        )
        return Joined([takes, worth, Message("Only a Master can make it.") if self.thimble else ""])


class Employee(Component):
    reserved_ids = ("skip",)

    rank: Rank
    level: Annotated[int, Field(ge=0, le=9)] = 0
    bonus: Bonus | None = None
    crown: Crown | None = None

    @property
    def text(self) -> Text:
        effect = self.bonus or self.crown
        return effect.text if effect else Message("No bonus.")

    @property
    def summary(self) -> Text:
        employee = words.ONE_OF_RANK[self.rank]
        if self.bonus:
            return Message("{employee:capital} with this bonus: {bonus}", employee=employee, bonus=self.text)
        if self.crown:
            return Joined([Message("{employee:capital} with a crown.", employee=employee), self.text])
        return Message("{employee:capital} with no bonus.", employee=employee)

    @model_validator(mode="after")
    def _has_one_effect(self) -> Self:
        if self.bonus and self.crown:
            raise ValueError("an employee with a crown has no bonus")
        return self


class GuestSpace(Record):
    thimble: bool = False
    reward: Goods = Goods()
    tile: bool = False  # the reward is a free tile

    @property
    def label(self) -> Text:
        return self.label_with([words.change(good, amount) for good, amount in self.reward.present()])

    def label_with(self, rewards: list[Text]) -> Text:
        kind = Message("Thimble") if self.thimble else Message("Plain")
        return Listing([kind, *rewards, *([Message("free tile")] if self.tile else [])], "commas")


class Site(Record):
    """A decoration space."""

    cost: Positive
    prestige: Amount
    multiplier: Positive = 1  # on a firework


class Hall(Record):
    name: Name
    prizes: tuple[Amount, Amount]
    musician: Site
    spaces: Annotated[tuple[GuestSpace, ...], Field(min_length=1, max_length=7)]

    @property
    def title(self) -> Text:
        """Its name for people. A hall has no id, so a translation finds it by the name."""
        return PackText(self.name, "name", self.name)


Sites = Annotated[tuple[Site, ...], Field(min_length=1, max_length=6)]
Kitchen = Annotated[tuple[Site, ...], Field(min_length=1, max_length=4)]


class Side(Record):
    """A side of the board. Its first hall is the Royal Hall."""

    players: Annotated[tuple[Positive, ...], UpTo(4)]
    halls: Annotated[tuple[Hall, ...], Field(min_length=5, max_length=5)]
    firework_prizes: tuple[Amount, Amount]
    fireworks: Sites
    statues: Kitchen
    left_kitchen: Kitchen
    right_kitchen: Kitchen
    all_halls: Annotated[tuple[Amount, ...], Field(max_length=4)]

    @cached_property
    def sites(self) -> tuple[tuple[Ornament, Site], ...]:
        """Every decoration space. The musicians come first, so a hall's number is its musician's too."""
        return (
            *((Ornament.MUSICIAN, hall.musician) for hall in self.halls),
            *((Ornament.STATUE, site) for site in self.statues),
            *((Ornament.FIREWORK, site) for site in self.fireworks),
            *((Ornament.LEFT_KITCHEN, site) for site in self.left_kitchen),
            *((Ornament.RIGHT_KITCHEN, site) for site in self.right_kitchen),
        )

    @cached_property
    def musicians_rate(self) -> float:
        """The prestige that they give for each Livre."""
        musicians = [hall.musician for hall in self.halls]
        return sum(site.prestige for site in musicians) / max(1, sum(site.cost for site in musicians))

    @cached_property
    def numbers(self) -> dict[Ornament, list[int]]:
        """Where each kind is among the sites."""
        return {kind: [n for n, (own, _) in enumerate(self.sites) if own is kind] for kind in Ornament}

    @cached_property
    def numbered(self) -> dict[Ornament, list[tuple[int, Site]]]:
        """The sites of each kind, with their numbers."""
        return {kind: [(n, self.sites[n][1]) for n in numbers] for kind, numbers in self.numbers.items()}

    @when_new
    def _has_a_prize_for_all_halls(self) -> None:
        if not self.all_halls:
            raise ValueError("all_halls needs at least one space. Give it 0 for no prize")

    @model_validator(mode="after")
    def _can_be_named(self) -> Self:
        if len({hall.name.lower() for hall in self.halls}) < len(self.halls):
            raise ValueError("two halls have the same name")
        if list(self.all_halls) != sorted(self.all_halls, reverse=True):
            raise ValueError("all_halls must list the best space first")
        prices = Counter((kind, site.cost) for kind, site in self.sites if kind is not Ornament.MUSICIAN)
        for (kind, cost), times in prices.items():
            if times > 1:
                raise ValueError(f"moves name a {kind} by its cost, and {times} cost {cost}")
        return self


class Numbers(Record):
    rounds: Annotated[Positive, UpTo(20)]
    start: Goods
    tokens: Positive
    hand: Annotated[Positive, UpTo(8)]  # each card picked is a step of one move
    smallest_staff: Positive
    drawers: Annotated[int, Field(ge=1, le=3)]
    tile_prices: Annotated[
        tuple[Amount, ...], Field(min_length=1, max_length=4)
    ]  # with 1, 2, … in the drawer
    hire_prices: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=4)]  # with 1, 2, … on display
    window_prices: Annotated[tuple[Amount, ...], Field(min_length=2, max_length=9)]  # from left to right
    windows_cleared: Positive
    depute: dict[Rank, Amount]
    favor_livre: Amount
    favor_prestige: Amount
    income: Amount
    livre_per_prestige: Positive
    statue_per_colour: Positive
    statue_most: Positive


class RococoPack(Pack):
    numbers: Numbers
    starting_staff: Annotated[tuple[Employee, ...], UpTo(16)]
    employees: Annotated[tuple[Employee, ...], UpTo(100)]
    garments: Annotated[tuple[Garment, ...], UpTo(200)]
    tiles: Annotated[tuple[Tile, ...], UpTo(200)]
    sides: Annotated[tuple[Side, ...], UpTo(4)]

    @cached_property
    def side_for(self) -> dict[int, Side]:
        return {players: side for side in self.sides for players in side.players}

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        numbers = self.numbers
        if sorted(players for side in self.sides for players in side.players) != [2, 3, 4, 5]:
            raise ValueError("the sides must serve 2, 3, 4 and 5 players, once each")
        if not numbers.hand <= numbers.smallest_staff <= len(self.starting_staff):
            raise ValueError("smallest_staff must be at least a hand, and at most the starting staff")
        if set(numbers.depute) != set(Rank):
            raise ValueError("depute needs a value for each rank")
        return self
