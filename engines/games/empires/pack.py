"""The schema of a Playground Empires pack."""

from collections import Counter
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from engines.core.limits import UpTo, check_total, when_new
from engines.core.messages import Joined, Message, PackText, Text
from engines.core.packs import Amount, Component, Icon, Id, Name, Pack, Positive, Record
from engines.games.empires import effect_words, hexes, words
from engines.games.empires.effects import TIMINGS, Effect, Few, Perk, Small, Timing, Ware
from engines.games.empires.units import NOBODY, Squad

RANGED_DIE, MELEE_DIE = 8, 6
LARGE_FROM = 5  # players
DITCH = 4  # a tile's lot in a mix is its popularity, or this
_MOST_TILES = 300
Ring = Annotated[tuple[Id, ...], UpTo(24)]


class Numbers(Record):
    goal: Positive
    after: Positive  # the score at which "after 7" abilities wake
    last_round: Annotated[Positive, UpTo(40)]
    starting_popularity: Amount
    costs: dict[Ware, Annotated[int, Field(ge=2, le=99)]] = Field(min_length=len(Ware))
    hand: Annotated[int, Field(ge=1, le=6)]
    refund: Amount
    shots: Small
    uprising: Squad


class Kind(StrEnum):
    FIELD = "field"
    TREE = "tree"
    DITCH = "ditch"
    MUD = "mud"
    PLAYGROUND = "playground"
    PLAIN = "plain"


_TERRAIN_RULES = {
    Kind.FIELD: Message("From here, cross any number of fields and take one more step."),
    Kind.TREE: Message("It cannot be shot at."),
    Kind.MUD: Message("Nobody crosses its muddy edges."),
    Kind.PLAYGROUND: Message("It is a playground."),
}


class Terrain(Component):
    kind: Kind = Kind.PLAIN
    icon: Icon = ""
    popularity: Small = 0
    high: bool = False
    defence: Annotated[int, Field(ge=-2, le=2)] = 0  # taken off the attacker's rolls
    copies: Amount = 0

    @property
    def lot(self) -> int:
        return DITCH if self.kind is Kind.DITCH else min(3, self.popularity)

    @property
    def rules(self) -> Text:
        """What is special about it, if anything."""
        return Joined(
            [
                _TERRAIN_RULES.get(self.kind, ""),
                Message("It is high ground.") if self.high else "",
                Message("Attackers roll {n:+} there.", n=-self.defence) if self.defence else "",
            ]
        )

    @property
    def summary(self) -> Text:
        return Joined(
            [Message("It pays {amount} a round.", amount=words.popularity(self.popularity)), self.rules]
        )


class Plan(Record):
    """The map for one number of players. A ring's list of terrain repeats until the ring is full."""

    homes: Annotated[tuple[Positive, ...], UpTo(6)]  # numbers in the outer ring, clockwise
    inner: Ring = Field(min_length=1)
    middle: Ring = Field(min_length=1)
    outer: Ring = ()
    # In turn order: popularity 0 to 3, ditches.
    mixes: Annotated[tuple[tuple[Amount, Amount, Amount, Amount, Amount], ...], UpTo(6)]


class Card(Component):
    reserved_ids = (
        *("bombard", "discard", "done", "end", "fight", "orders"),
        *map(str.lower, hexes.layout(True).names),
    )

    when: Timing
    does: Effect

    @model_validator(mode="after")
    def _fits_its_time(self) -> Self:
        if self.when not in TIMINGS[type(self.does)]:
            raise ValueError(f"this effect cannot be played at “{self.when}”")
        return self

    @property
    def gist(self) -> Text:
        return effect_words.in_brief(self.does, self.when)

    @property
    def effect(self) -> Text:
        return effect_words.in_full(self.does, self.when)

    @property
    def summary(self) -> Text:
        return Joined([effect_words.TIMES[self.when], self.effect])


class Table(Record):
    """The least rolls that stun and that knock out."""

    stun: Few
    knockout: Few


class Side(Component):
    """Whoever can fight: a faction, or the neutral Empire."""

    icon: Icon = ""
    grade: Small = 0
    units: Squad
    start: Squad
    ranged: Table
    melee: Table
    ability: Perk = Perk()
    after: Perk = Perk()

    @property
    def dice(self) -> tuple[Text, Text]:
        """What its ranged die does, and its melee die."""
        ranged, melee = self.ranged, self.melee
        return (
            Message(
                "A d8 stuns from {stun}, and knocks out from {out}.", stun=ranged.stun, out=ranged.knockout
            ),
            Message(
                "A d6 stuns from {stun}, and knocks out from {out}.", stun=melee.stun, out=melee.knockout
            ),
        )

    @property
    def summary(self) -> Text:
        later = effect_words.ability(self.after)
        return Joined(
            [
                *self.dice,
                effect_words.ability(self.ability),
                Message("Later in the game it gains a second ability.") if later else "",
                later,
            ]
        )

    @model_validator(mode="after")
    def _has_its_units(self) -> Self:
        if self.start.within(self.units) != self.start or self.units.leaders > 2 or max(self.units) > 60:
            raise ValueError("units must cover the start, with at most 2 leaders and 60 of any other kind")
        return self


class Start(Record):
    """A faction's starting forces at these numbers of players."""

    players: tuple[Annotated[int, Field(ge=2, le=6)], ...] = Field(min_length=1, max_length=5)
    units: Squad


class Faction(Side):
    style: Annotated[str, Field(max_length=90)]
    limits: dict[Ware, Small]  # that on plans holds in edition 1 only
    starts: tuple[Start, ...] = Field(default=(), max_length=5)  # where they are not `start`
    goes_first: bool = False
    teachers_pet: bool = False
    cards: tuple[Card, ...] = Field(min_length=1, max_length=3)

    @field_validator("limits")
    @classmethod
    def _limits_units(cls, limits: dict[Ware, int]) -> dict[Ware, int]:
        if not {Ware.THROWER, Ware.SLUGGER} <= limits.keys():
            raise ValueError("needs a number for thrower and one for slugger")
        return limits | {Ware.PLAN: limits.get(Ware.PLAN, 9)}

    @model_validator(mode="after")
    def _has_its_starts(self) -> Self:
        counts = [players for start in self.starts for players in start.players]
        if len(set(counts)) < len(counts) or any(s.units.within(self.units) != s.units for s in self.starts):
            raise ValueError("starts may name each number of players once, and units must cover each")
        return self

    @property
    def introduction(self) -> Text:
        return PackText(self.id, "style", self.style)

    @property
    def summary(self) -> Text:
        return Joined([self.introduction, super().summary])

    def start_for(self, players: int) -> Squad:
        return next((start.units for start in self.starts if players in start.players), self.start)

    @cached_property
    def cards_at(self) -> dict[Timing, list[Card]]:
        return {when: [card for card in self.cards if card.when is when] for when in Timing}


class Minor(Component):
    reserved_ids = ("orders",)

    ability: Perk

    @property
    def effect(self) -> Text:
        return effect_words.ability(self.ability)

    @property
    def summary(self) -> Text:
        return Joined([Message("A minor faction, which helps a player in exile."), self.effect])


class March(StrEnum):
    UNCLAIMED = "unclaimed"
    WEAKEST = "weakest"
    LEADER = "leader"
    INNERMOST = "innermost"


_MARCHES = {
    March.UNCLAIMED: Message("It goes for the most popular unclaimed territory."),
    March.WEAKEST: Message("It goes for the weakest territory of a player."),
    March.LEADER: Message("It goes for the leading player’s weakest territory."),
    March.INNERMOST: Message("It goes for the players’ territory nearest the centre."),
}


class Decree(Component):
    """An Empire card: all that the neutral Empire does in a round."""

    points: Small = 0
    muster: Squad = NOBODY
    boost: Perk = Perk()
    volley: Small = 0
    march: March | None = None

    @property
    def effect(self) -> Text:
        added, shots = words.squad(self.muster), words.shots(self.volley)
        deeds = [
            Message("It scores {n}.", n=self.points) if self.points else "",
            Message("It adds {units} to its strongest territory.", units=added) if any(self.muster) else "",
            effect_words.ability(self.boost),
            Message("It fires {shots} at the largest force next to it.", shots=shots) if self.volley else "",
            _MARCHES[self.march] if self.march else "",
        ]
        return Joined(deeds) or Message("It rests.")

    @property
    def summary(self) -> Text:
        small_print = Message("Only what is in reach counts, and its leaders and one guard stay behind.")
        return Joined([self.effect, small_print if self.march else ""])


class Neutral(Side):
    """The neutral Empire. It starts with `start` in Kidopolis and `guard` in each territory of the inner ring."""

    guard: Squad
    cards: Annotated[tuple[Decree, ...], UpTo(40)] = Field(min_length=1)


class EmpiresPack(Pack):
    numbers: Numbers
    centre: Terrain
    home: Terrain
    terrains: tuple[Terrain, ...] = Field(min_length=1, max_length=12)
    maps: tuple[Plan, Plan, Plan, Plan, Plan]  # for 2 to 6 players
    factions: tuple[Faction, ...] = Field(min_length=6, max_length=6)
    plans: tuple[Card, ...] = Field(min_length=1, max_length=60)
    minors: tuple[Minor, ...] = Field(min_length=6, max_length=10)
    neutral: Neutral
    title: Name = "Empire"  # what the story calls the neutral side

    @property
    def neutral_name(self) -> Text:
        return PackText(self.neutral.id, "title", self.title)

    @when_new
    def _tiles_are_few_enough(self) -> None:
        check_total(
            sum(terrain.copies for terrain in self.terrains), _MOST_TILES, "copies of terrains in all"
        )

    @model_validator(mode="after")
    def _maps_can_be_made(self) -> Self:
        dry = Counter[int]()
        for terrain in self.terrains:
            dry[terrain.lot] += terrain.copies * (terrain.kind is not Kind.MUD)
        known = {terrain.id for terrain in self.terrains}
        for players, plan in enumerate(self.maps, 2):
            rings, at = hexes.layout(players >= LARGE_FROM), f"the map for {players}"
            places = len(rings.inner) + len(rings.middle) + (len(rings.outer) - players) * (players > 3)
            for name in {*plan.inner, *plan.middle, *plan.outer} - known:
                raise ValueError(f"{at} names “{name}”, which is no terrain")
            if sorted(set(plan.homes)) != list(plan.homes) or len(plan.homes) != players:
                raise ValueError(f"{at} needs {players} different homes, in rising order")
            if plan.homes[-1] > len(rings.outer) or bool(plan.outer) != (players > 3):
                raise ValueError(
                    f"{at} has an outer ring of {len(rings.outer)}, with terrain from 4 players on"
                )
            if len(plan.mixes) != players or sum(map(sum, plan.mixes)) != places:
                raise ValueError(f"{at} needs {players} mixes with {places} tiles in all")
            if any(sum(wanted) > dry[lot] for lot, wanted in enumerate(zip(*plan.mixes, strict=True))):
                raise ValueError(f"{at} deals more tiles than there are copies, mud aside")
        guards = Squad(*(6 * number for number in self.neutral.guard)).plus(self.neutral.start)
        if guards.within(self.neutral.units) != guards:
            raise ValueError("the neutral Empire has too few units for its start")
        return self
