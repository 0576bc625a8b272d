"""A game of Playground Empires at one moment."""

from bisect import bisect
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Annotated, Any, NamedTuple, Self

from engines.core.editions import SavedByNumber, mark_first_edition
from engines.core.messages import Text
from engines.core.snapshots import Ref, ThePack
from engines.core.words import who
from engines.games.empires.editions import EDITIONS, Edition
from engines.games.empires.effects import Token
from engines.games.empires.ground import Ground
from engines.games.empires.pack import Card, Decree, EmpiresPack, Faction, Minor, Side, Terrain
from engines.games.empires.powers import Powers, powers_of
from engines.games.empires.units import NOBODY, Squad

ATTACKER, DEFENDER = 0, 1


class Phase(StrEnum):
    BUILD = "build"
    RECRUIT = "recruit"
    MOVE = "move"
    FIGHT = "fight"
    UPRISING = "uprising"
    PRESTIGE = "prestige"
    OVER = "over"


class Ask(StrEnum):
    """What the waiting seats have to decide."""

    TILE = "tile"
    PURCHASE = "purchase"
    TURN = "turn"
    BATTLE = "battle"
    REACTION = "reaction"
    LOSSES = "losses"
    RETREAT = "retreat"
    MINOR = "minor"
    RETURN = "return"
    FLIGHT = "flight"


class Source(IntEnum):
    CONQUEST = 0
    KNOCKOUTS = 1
    AWARDS = 2
    CARDS = 3
    LOSSES = 4


class Losses(StrEnum):
    SLUGGERS = "sluggers"
    THROWERS = "throwers"
    LEADERS = "leaders"


class Retreat(StrEnum):
    NEVER = "never"
    HOPELESS = "hopeless"
    OUTNUMBERED = "outnumbered"
    ALWAYS = "always"


class Armed(StrEnum):
    ALWAYS = "always"
    OUTNUMBERED = "outnumbered"
    VITAL = "vital"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Orders:
    ask: bool = False
    losses: Losses = Losses.SLUGGERS
    retreat: Retreat = Retreat.HOPELESS
    armed: tuple[tuple[Ref[Card], Armed], ...] = ()  # where it differs from the usual
    away: bool = False  # they answer on the player's own turn too


USUAL_ORDERS = Orders()


class Cart(NamedTuple):
    """A secret purchase. `second` is the part of the recruits that goes to an exile's second base."""

    recruits: Squad = NOBODY
    plans: int = 0
    second: Squad = NOBODY


@dataclass(slots=True)
class Empire:
    side: Ref[Side]
    popularity: int = 0
    earned: tuple[int, ...] = (0,) * len(Source)
    plans: tuple[Ref[Card], ...] = ()
    unseen: int = 0  # in a view: plans that the viewer may not see
    played_card: bool = False  # one of the faction's own
    boosts: tuple[Ref[Card], ...] = ()  # in force for this round
    minor: Ref[Minor] | None = None
    exiled: bool = False  # and still to get a minor faction
    offer: tuple[Ref[Minor], ...] = ()
    cart: Cart | None = None
    orders: Orders = USUAL_ORDERS
    territories: tuple[int, ...] = ()
    card_points: int = 0  # scored by cards since the last awards

    def clone(self) -> "Empire":
        return Empire(
            self.side, self.popularity, self.earned, self.plans, self.unseen, self.played_card, self.boosts,
            self.minor, self.exiled, self.offer, self.cart, self.orders, self.territories, self.card_points,
        )  # fmt: skip

    @property
    def points(self) -> int:
        return sum(self.earned)

    @property
    def hand_size(self) -> int:
        return len(self.plans) + self.unseen

    @property
    def faction(self) -> Faction:
        """A seat's faction. The neutral Empire is only a side."""
        assert type(self.side) is Faction
        return self.side

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.plans + (() if self.played_card else self.faction.cards)


class Hits(NamedTuple):
    knockouts: int = 0
    stuns: int = 0


NO_HITS = Hits()


class Roll(NamedTuple):
    """The dice that one side threw in a step of a battle, and the least that stun and knock out, for the picture."""

    side: int
    ranged: bool
    faces: tuple[int, ...]
    stun: int
    knockout: int


class Stage(StrEnum):
    CARDS = "cards"
    SHOT = "shot"
    RANGED = "ranged"
    MELEE = "melee"
    ATTACKER_RETREATS = "attacker retreats"
    DEFENDER_RETREATS = "defender retreats"
    DONE = "done"


@dataclass(slots=True)
class Fight:
    """A battle, or a single blow from afar, against the owner of a place. `stage` is what comes next."""

    place: int
    stage: Stage = Stage.CARDS
    battle: bool = True
    source: int = 0  # of a shot
    round: int = 0
    stunned: Squad = NOBODY  # the attacker's
    hits: list[Hits] = field(default_factory=lambda: [NO_HITS, NO_HITS])  # that each side has yet to take
    boosts: list[tuple[Ref[Card], ...]] = field(default_factory=lambda: [(), ()])  # that each side has played
    by_card: bool = False  # a blow from afar that is no shot
    to_the_end: bool = False  # the attacker wants no more questions
    rolls: tuple[Roll, ...] = ()  # of the latest clash
    fallen: tuple[int, int] = (0, 0)  # how many of each side's units have left the map
    scored: tuple[int, int] = (0, 0)  # each side's points for knockouts

    def clone(self) -> "Fight":
        return Fight(
            self.place,
            self.stage,
            self.battle,
            self.source,
            self.round,
            self.stunned,
            self.hits[:],
            self.boosts[:],
            self.by_card,
            self.to_the_end,
            self.rolls,
            self.fallen,
            self.scored,
        )

    def tally(self, side: int, fallen: int, points: int = 0) -> None:
        """Counts units that the side has lost, and what the other scores for them."""
        lost, won = self.fallen, self.scored
        if side == ATTACKER:
            self.fallen, self.scored = (lost[0] + fallen, lost[1]), (won[0], won[1] + points)
        else:
            self.fallen, self.scored = (lost[0], lost[1] + fallen), (won[0] + points, won[1])


class Flight(NamedTuple):
    """Units that an uprising has driven out of a place, and whose owner has yet to say where they go."""

    seat: int
    place: int
    squad: Squad


class Trail(NamedTuple):
    """A way that units took, for the picture. With one place, a battle or a shot; with none, a turn's beginning."""

    seat: int
    places: tuple[int, ...]
    retreat: bool = False
    shot: bool = False


@dataclass(slots=True)
class State:
    """A game in progress.

    Units stand only in their owner's territories, except for the `invaders` of the side whose turn it is.
    """

    pack: ThePack[EmpiresPack]
    ground: Ground
    empires: list[Empire]  # the players', then the neutral one if there is one
    owners: list[int | None]
    active: list[Squad]
    stunned: list[Squad]
    first: int
    teacher: int
    waiting: list[int] = field(default_factory=list)
    asked: Ask = Ask.TILE
    phase: Phase = Phase.BUILD
    round: int = 0
    turn: int = 0
    mixes: tuple[tuple[int, ...], ...] = ()  # each seat's tiles still to place, by lot
    laid: int = 0  # places in the snake order that have had their go
    tile: Ref[Terrain] | None = None
    invaders: dict[int, Squad] = field(default_factory=dict)
    moved: dict[int, Squad] = field(default_factory=dict)
    shots: dict[int, int] = field(default_factory=dict)
    fight: Fight | None = None
    tokens: tuple[tuple[int, Token], ...] = ()
    discards: tuple[Ref[Card], ...] = ()
    decrees: tuple[Ref[Decree], ...] = ()  # drawn since the last shuffle; the last is in force
    trails: tuple[Trail, ...] = ()  # of this round
    awake: bool = False  # PGE-29: whether "after 7" abilities work
    edition: Annotated[Edition, SavedByNumber(EDITIONS)] = EDITIONS[-1]
    used: tuple[Ref[Card], ...] = ()  # the discards of this phase or turn, which no shuffle takes yet
    silenced: tuple[int, ...] = ()  # the territories whose shots a card has ended for this turn
    flights: tuple[Flight, ...] = ()
    earlier_trails: tuple[Trail, ...] = ()  # of the round before

    def clone(self) -> Self:
        return type(self)(
            self.pack, self.ground, [empire.clone() for empire in self.empires], self.owners[:], self.active[:],
            self.stunned[:], self.first, self.teacher, self.waiting[:], self.asked, self.phase, self.round,
            self.turn, self.mixes, self.laid, self.tile, self.invaders.copy(), self.moved.copy(),
            self.shots.copy(), self.fight and self.fight.clone(), self.tokens, self.discards, self.decrees,
            self.trails, self.awake, self.edition, self.used, self.silenced, self.flights, self.earlier_trails,
        )  # fmt: skip

    @property
    def players(self) -> int:
        """How many seats there are, and so also the number of the neutral Empire."""
        return len(self.ground.homes)

    def order(self) -> tuple[int, ...]:
        """The seats clockwise around the map, from the first player."""
        return self.ground.orders[self.first]

    def acting_order(self) -> tuple[int, ...]:
        order = self.ground.orders[self.first]
        return (len(order), *order) if len(order) < len(self.empires) else order

    def ask(self, question: Ask, *seats: int) -> None:
        self.asked, self.waiting = question, [*seats]

    def name(self, seat: int) -> Text:
        return self.pack.neutral_name if seat == self.players else who(seat)

    def rivals(self, seat: int, other: int) -> bool:
        return self.empires[seat].side.grade == self.empires[other].side.grade

    def territories(self, seat: int) -> tuple[int, ...]:
        return self.empires[seat].territories

    def occupy(self, seat: int, place: int, squad: Squad) -> None:
        """Gives the place to the seat, with that squad. Whoever was there returns to the supply."""
        if (owner := self.owners[place]) is not None:
            own = self.empires[owner].territories
            self.empires[owner].territories = own[: (at := own.index(place))] + own[at + 1 :]
        own = self.empires[seat].territories
        self.empires[seat].territories = (*own[: (at := bisect(own, place))], place, *own[at:])
        self.owners[place], self.active[place], self.stunned[place] = seat, squad, NOBODY

    def supply(self, seat: int) -> Squad:
        empire, active, stunned = self.empires[seat], self.active, self.stunned
        out = []
        for place in empire.territories:
            out.append(active[place])
            if stunned[place] is not NOBODY:
                out.append(stunned[place])
        if seat == self.turn and self.invaders:
            out += [*self.invaders.values(), self.fight.stunned if self.fight else NOBODY]
        leaders, knights, throwers, sluggers = empire.side.units
        for a, b, c, d in out:
            leaders, knights, throwers, sluggers = leaders - a, knights - b, throwers - c, sluggers - d
        return tuple.__new__(Squad, (leaders, knights, throwers, sluggers))  # twice as quick as its own

    def muster(self, seat: int, place: int, wanted: Squad) -> Squad:
        """Brings in as many of the units as the supply has."""
        squad = wanted.within(self.supply(seat))
        self.enter(seat, place, squad)
        return squad

    def enter(self, seat: int, place: int, squad: Squad) -> None:
        if self.owners[place] == seat:
            self.active[place] = self.active[place].plus(squad)
        else:
            self.invaders[place] = self.invaders[place].plus(squad) if place in self.invaders else squad

    def score(self, seat: int, source: Source, points: int) -> int:
        """Adds points to the seat's score, which never falls below 0 (PGE-26). Returns the change."""
        empire = self.empires[seat]
        points = points if points >= 0 else max(points, -empire.points)
        earned = [*empire.earned]
        earned[source] += points
        empire.earned, after = tuple(earned), self.pack.numbers.after
        if points < 0 or (not self.awake and sum(earned) >= after):
            self.awake = any(each.points >= after for each in self.empires[: self.players])
        return points

    def powers(self, seat: int) -> Powers:
        empire = self.empires[seat]
        decree = self.decrees[-1] if self.decrees and seat == self.players else None
        return powers_of(empire.side, self.awake, empire.boosts, empire.minor, decree)

    def patrolled(self) -> frozenset[int]:
        patrol = self.ground.patrols[self.teacher]
        if self.tokens:
            return patrol.union([place for place, token in self.tokens if token is Token.TRUCE])
        return patrol

    def off_limits(self, seat: int) -> frozenset[int]:
        """Where the seat may not attack."""
        return frozenset() if self.powers(seat).sneaks else self.patrolled()

    def trace(self, seat: int, places: tuple[int, ...], retreat: bool = False, shot: bool = False) -> None:
        self.trails += (tuple.__new__(Trail, (seat, places, retreat, shot)),)  # twice as quick as its own


def _keep_every_boost(state: dict[str, Any]) -> None:
    mark_first_edition(state)
    if fight := state["fight"]:
        fight["boosts"] = [[card] if card else [] for card in fight.pop("cards")]


UPGRADES = (_keep_every_boost,)
