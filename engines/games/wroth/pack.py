"""The schema of a Wroth pack."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.limits import UpTo, check_total, when_new
from engines.core.messages import Joined, Listing, Message, PackText, Plural, Text, name_of
from engines.core.packs import Amount, Component, Icon, Id, Name, Pack, Positive, Record
from engines.games.wroth import words
from engines.games.wroth.effects import NO_PERK, Effect, Face, Few, Perk, Regions, Trait
from engines.games.wroth.scenarios import Scenario

SHORES = 0
MOST_PLAYERS = 4
_MOST_VITALITY = 18  # of a faction's elites: each way to divide damage among them is a choice
_ON_A_TURN = (*map(str, Face), "move", "deploy", "exodus", "waste", "end")
Die = Annotated[tuple[Face, ...], UpTo(20)]


class Table(Record):
    """What depends on the number of players."""

    roll: Annotated[int, Field(ge=1, le=12)]
    each: Annotated[int, Field(ge=1, le=4)]
    automaton_dice: Annotated[int, Field(ge=1, le=16)]
    automaton_troops: Positive


class Numbers(Record):
    goal: Positive
    last_round: Positive
    corra: Positive
    starting_troops: Amount
    groundwork_troops: Amount
    groundwork_corra: Amount
    domination: Amount
    action_die: Die = Field(min_length=1)
    all_seeing_die: Die = Field(min_length=1)
    strength: dict[Face, Few]
    automaton_rage: Positive  # from this round on, its dice are stronger by 1
    tables: tuple[Table, ...] = Field(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)

    @model_validator(mode="after")
    def _dice_can_be_played(self) -> Self:
        if set(self.strength) != set(Face) - {Face.DOUBLE}:
            raise ValueError("strength needs a number for every face but double")
        if Face.DOUBLE in self.action_die:
            raise ValueError("only the all-seeing die may show double")
        if any(table.roll < table.each * players for players, table in enumerate(self.tables, 1)):
            raise ValueError("a table rolls fewer dice than its players draft")
        return self


class Region(Component):
    reserved_ids = ("shores", "reserve", "discard", "done")

    at: tuple[Amount, Amount]  # its middle on the picture, in hundredths across and down
    icon: Icon = ""
    shore: bool = False
    borders: Regions = ()
    bridges: Regions = ()

    @property
    def summary(self) -> Text:
        if self.shore:
            return Message("A region on the coast, which troops can enter straight from the shores.")
        return Message("A region inland, which troops cannot enter straight from the shores.")


class Token(Component):
    points: Few
    action: Face | None = None

    @property
    def summary(self) -> Text:
        worth = Message("A token that makes its region worth {points}.", points=words.points(self.points))
        if not self.action:
            return worth
        spoils = Message(
            "Its controller gets a free {die} at the start of each round.", die=self.action.called
        )
        return Joined([worth, spoils])


class Elite(Component):
    icon: Icon = ""
    copies: Annotated[int, Field(ge=1, le=3)] = 1
    cost: Few
    vitality: Few
    star: Amount = 0
    rule: Trait = Trait()

    @cached_property
    def text(self) -> Text:
        star = Message("Star: scores {n} more where you have control.", n=self.star) if self.star else ""
        return Joined([star, self.rule.text])

    @cached_property
    def introduced(self) -> Text:
        """Its name for the news, with a few words on what it does once it stands on the map."""
        powers = [Message("scores +{n}", n=self.star) if self.star else "", *self.rule.briefly()]
        return Message(
            "{elite} ({powers})",
            elite=self,
            powers=Listing(filter(None, powers), "commas") or Message("an elite"),
        )

    @property
    def summary(self) -> Text:
        facts = Message(
            "An elite that costs {price} and has {vitality} vitality. Its faction has {copies}.",
            price=words.corra(self.cost),
            vitality=self.vitality,
            copies=self.copies,
        )
        return Joined([facts, self.text])


class Ability(Component):
    reserved_ids = _ON_A_TURN

    cost: Few
    does: Effect

    @cached_property
    def text(self) -> Text:
        return Message("For {price}: {effect}", price=words.corra(self.cost), effect=self.does.text)

    @property
    def summary(self) -> Text:
        return Joined([Message("An ability, to use on your turn as often as you can pay."), self.text])


class Feat(Component):
    reserved_ids = _ON_A_TURN

    once: Effect | None = None
    from_round: Positive = 1
    always: Perk = NO_PERK

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.once is None) == (self.always == NO_PERK):
            raise ValueError("a feat has either “once” or “always”")
        return self

    @cached_property
    def text(self) -> Text:
        if not self.once:
            return self.always.text
        if self.from_round > 1:
            return Message("Once, from round {n}: {effect}", n=self.from_round, effect=self.once.text)
        return Message("Once: {effect}", effect=self.once.text)

    @property
    def summary(self) -> Text:
        return Joined([Message("A feat."), self.text])


class Faction(Component):
    style: Annotated[str, Field(max_length=80)]
    icon: Icon = ""
    basic: Name
    basics: Name
    troops: Annotated[int, Field(ge=1, le=25)]
    elites: tuple[Elite, ...] = Field(min_length=1, max_length=3)
    abilities: tuple[Ability, ...] = Field(default=(), max_length=2)
    feats: tuple[Feat, ...] = Field(min_length=1, max_length=3)
    scenarios: tuple[Scenario, ...] = Field(min_length=1, max_length=4)

    @when_new
    def _elites_can_be_offered(self) -> None:
        vitality = sum(elite.copies * elite.vitality for elite in self.elites)
        check_total(vitality, _MOST_VITALITY, "points of vitality among all copies of its elites")
        wounded = {f"{elite.id}-v{left}" for elite in self.elites for left in range(1, elite.vitality)}
        for taken in sorted(wounded.intersection(elite.id for elite in self.elites)):
            raise ValueError(f"the game’s own moves use “{taken}” for a wounded elite. Give it another id")

    @property
    def one_basic(self) -> Text:
        return PackText(self.id, "basic", self.basic)

    @property
    def many_basics(self) -> Text:
        return PackText(self.id, "basics", self.basics)

    @property
    def motto(self) -> Text:
        return PackText(self.id, "style", self.style)

    def some(self, number: int) -> Text:
        return Plural("{n} {basic}", "{n} {basics}", number, basic=self.one_basic, basics=self.many_basics)

    @property
    def summary(self) -> Text:
        return Joined(
            [
                self.motto,
                Message("The faction has {troops}.", troops=self.some(self.troops)),
                Message("Elites: {names}.", names=Listing(self.elites)),
                Message("Abilities: {names}.", names=Listing(self.abilities)) if self.abilities else "",
                Message("Feats: {names}.", names=Listing(self.feats)),
            ]
        )


class WrothPack(Pack):
    numbers: Numbers
    regions: tuple[Region, ...] = Field(min_length=8, max_length=8)
    tokens: Annotated[tuple[Token, ...], UpTo(40)] = Field(min_length=8)
    factions: tuple[Faction, ...] = Field(min_length=MOST_PLAYERS + 1, max_length=MOST_PLAYERS + 1)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.neighbours[SHORES]:
            raise ValueError("no region touches the shores")
        if any(not near or number in near for number, near in enumerate(self.neighbours)):
            raise ValueError("every region needs a neighbour, other than itself")
        if len({region.at for region in self.regions}) < len(self.regions):
            raise ValueError("two regions lie at the same point")
        if any(token.action is Face.DOUBLE for token in self.tokens):
            raise ValueError("a token cannot show double")
        return self

    @model_validator(mode="after")
    def _scenarios_know_the_map(self) -> Self:
        for faction in self.factions:
            for scenario in faction.scenarios:
                scenario._regions = self.regions
        return self

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """Where troops can go from each region, the shores first. Nothing leads to the shores."""
        links = {(a, b) for a, region in enumerate(self.regions, 1) for b in region.borders + region.bridges}
        numbers = range(1, len(self.regions) + 1)
        coast = tuple(number for number in numbers if self.regions[number - 1].shore)
        return (coast, *(tuple(b for b in numbers if (a, b) in links or (b, a) in links) for a in numbers))

    @cached_property
    def tokens_of_places(self) -> tuple[Id, ...]:
        return ("shores", *(region.id for region in self.regions))

    @cached_property
    def names(self) -> tuple[Text, ...]:
        """What the map and the buttons call each place."""
        return (Message("Shores"), *map(name_of, self.regions))

    @cached_property
    def scenarios(self) -> dict[str, tuple[Faction, Scenario]]:
        return {one.id: (faction, one) for faction in self.factions for one in faction.scenarios}
