"""The schema of a Wroth pack."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.limits import UpTo, check_total, when_new
from engines.core.packs import Amount, Component, Icon, Id, Name, Pack, Positive, Record
from engines.core.words import count, listing, sentence
from engines.games.wroth.effects import NO_PERK, Effect, Face, Perk, Trait

SHORES = 0
MOST_PLAYERS = 4
HUNT_STEP = 2
_MOST_VITALITY = 18  # of a faction's elites: each way to divide damage among them is a choice
_ON_A_TURN = (*map(str, Face), "move", "deploy", "exodus", "waste", "end")
Number = Annotated[int, Field(ge=1, le=8)]
Regions = Annotated[tuple[Number, ...], UpTo(8)]
Die = Annotated[tuple[Face, ...], UpTo(20)]
Few = Annotated[int, Field(ge=1, le=9)]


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
    def summary(self) -> str:
        where = "on the coast, which troops can enter" if self.shore else "inland, which troops cannot enter"
        return f"A region {where} straight from the shores. Its token is drawn anew for each game."


class Token(Component):
    points: Few
    action: Face | None = None

    @property
    def summary(self) -> str:
        spoils = (
            f" Its controller gets a free {self.action} at the start of each round." if self.action else ""
        )
        return f"A token that makes its region worth {count(self.points, 'point')}.{spoils}"


class Elite(Component):
    icon: Icon = ""
    copies: Annotated[int, Field(ge=1, le=3)] = 1
    cost: Few
    vitality: Few
    star: Amount = 0
    rule: Trait = Trait()

    @cached_property
    def text(self) -> str:
        star = f"Star: scores {self.star} more where you have control. " if self.star else ""
        return f"{star}{self.rule}".strip()

    @cached_property
    def introduced(self) -> str:
        """Its name for the news, with a few words on what it does once it stands on the map."""
        powers = ([f"star +{self.star}"] if self.star else []) + self.rule.briefly()
        return f"{self.name} ({', '.join(powers) or 'an elite'})"

    @property
    def summary(self) -> str:
        facts = f"An elite that costs {self.cost} Corra and has {self.vitality} vitality."
        return f"{facts} Its faction has {self.copies}. {self.text}".strip()


class Ability(Component):
    reserved_ids = _ON_A_TURN

    cost: Few
    does: Effect

    @cached_property
    def text(self) -> str:
        return f"For {self.cost} Corra, {self.does}."

    @property
    def summary(self) -> str:
        return f"An ability, to use on your turn as often as you can pay. {self.text}"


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
    def text(self) -> str:
        when = f", from round {self.from_round}" if self.from_round > 1 else ""
        return f"Once{when}: {self.once}." if self.once else f"Always: {self.always}"

    @property
    def summary(self) -> str:
        return f"A feat. {self.text}"


class Race(Record):
    race: Positive


class Hold(Record):
    hold: Regions = Field(min_length=1)
    scorings: Few


class Hunt(Record):
    hunt: Few


class Scenario(Component):
    goal: Race | Hold | Hunt
    deadline: Positive  # the automaton wins with this many points
    camps: Regions = Field(min_length=1)
    garrison: Few  # basic troops in each camp, and one more for each further player
    elites: Amount = 0  # that start in the camps
    rule: Perk = NO_PERK

    @cached_property
    def aim(self) -> str:
        match self.goal:
            case Race(race=points):
                task = f"score {points} together, and lead"
            case Hold(hold=regions, scorings=scorings):
                places = f"region{'s' if len(regions) > 1 else ''} {listing(map(str, regions))}"
                task = f"control {places} at {count(scorings, 'scoring')}"
            case Hunt(hunt=elites):
                task = f"defeat {count(elites, 'elite')} (+{HUNT_STEP} for each further player)"
        return sentence(f"{task}, before the automaton has {self.deadline}")

    @property
    def text(self) -> str:
        return self.aim + (f" For the automaton: {self.rule}" if self.rule != NO_PERK else "")

    @property
    def summary(self) -> str:
        return f"A scenario against the automaton. {self.text}"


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

    def some(self, number: int) -> str:
        return count(number, self.basic, self.basics)

    @property
    def summary(self) -> str:
        parts = (("Elites", self.elites), ("Abilities", self.abilities), ("Feats", self.feats))
        named = " ".join(f"{kind}: {listing(one.name for one in own)}." for kind, own in parts if own)
        return f"{self.style} The faction has {self.some(self.troops)}. {named}"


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
    def places(self) -> tuple[str, ...]:
        """Each region's name behind its number, as the map has it."""
        return ("Shores", *(f"{number} {region.name}" for number, region in enumerate(self.regions, 1)))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What buttons and the story call each region. A number there would be taken for troops."""
        return ("Shores", *(region.name for region in self.regions))

    @cached_property
    def scenarios(self) -> dict[str, tuple[Faction, Scenario]]:
        return {one.id: (faction, one) for faction in self.factions for one in faction.scenarios}
