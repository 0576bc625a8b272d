"""A game of Wroth at one moment."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from engines.core.editions import SavedByNumber
from engines.core.messages import Listing, Message, Text, name_of
from engines.core.snapshots import Ref, ThePack
from engines.core.words import who
from engines.games.wroth.editions import EDITIONS, Edition
from engines.games.wroth.effects import NO_PERK, Face, Perk
from engines.games.wroth.pack import Elite, Faction, Feat, Token, WrothPack
from engines.games.wroth.scenarios import Scenario

REGIONS = range(1, 9)
PLACES = range(9)  # the shores, then the regions


class Phase(StrEnum):
    FEATS = "feats"
    SPOILS = "spoils"
    DRAFT = "draft"
    ACTIONS = "actions"
    VOTE = "vote"
    DUEL = "duel"
    OVER = "over"


# Python 3.11 takes as long to find an enum's member as to make three calls.
FEATS, DRAFT, ACTIONS, OVER = Phase.FEATS, Phase.DRAFT, Phase.ACTIONS, Phase.OVER


class Throw(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"

    @property
    def label(self) -> Text:
        return {
            Throw.ROCK: Message("Rock"),
            Throw.PAPER: Message("Paper"),
            Throw.SCISSORS: Message("Scissors"),
        }[self]

    @property
    def called(self) -> Text:
        return {
            Throw.ROCK: Message("rock"),
            Throw.PAPER: Message("paper"),
            Throw.SCISSORS: Message("scissors"),
        }[self]


@dataclass(frozen=True, slots=True)
class Piece:
    """An elite on the map."""

    kind: Ref[Elite]
    region: int
    vitality: int

    @property
    def token(self) -> str:
        return self.kind.id + (f"-v{self.vitality}" if self.vitality < self.kind.vitality else "")

    @property
    def is_wounded(self) -> bool:
        return self.vitality < self.kind.vitality

    @property
    def name(self) -> Text:
        if self.is_wounded:
            return Message("{elite} ({n} left)", elite=self.kind, n=self.vitality)
        return name_of(self.kind)


def names_of(pieces: Sequence[Piece]) -> list[Text]:
    """The pieces' names, with equal ones counted.

    The number comes first: typed after the name, it is the number of basic troops.
    """
    return [
        Message("{n}× {elite}", n=copies, elite=piece.name) if copies > 1 else piece.name
        for piece, copies in Counter(pieces).items()
    ]


@dataclass(frozen=True, slots=True)
class Mark:
    """A change to the map, for the picture: troops came from `source`, or were deployed or hit."""

    seat: int
    region: int
    source: int | None = None
    hit: bool = False
    amount: int = 0  # of troops, or of damage
    victim: int | None = None  # whose troops were hit or pushed

    @property
    def army(self) -> int:
        """Whose troops changed."""
        return self.seat if self.victim is None else self.victim


@dataclass(frozen=True, slots=True)
class Blow:
    """Basic troops that the largest enemy force in a region is to lose, by a card of the seat's."""

    seat: int
    region: int
    troops: int
    cause: str  # the name that the pack gives the card


@dataclass(slots=True)
class Army:
    faction: Ref[Faction]
    reserve: int
    troops: list[int]  # in each place, elites included
    pieces: tuple[Piece, ...] = ()
    discard: int = 0
    corra: int = 0
    dice: tuple[Face, ...] = ()
    eye: Face | None = None  # the all-seeing die, until it is used
    feat: Ref[Feat] | None = None
    feat_used: bool = False
    throw: Throw | None = None
    earned: tuple[int, int, int, int] = (0, 0, 0, 0)  # from tokens, domination, stars and all else
    seen: int = 0  # how many of the state's marks are older than the end of its last turn

    def clone(self) -> "Army":
        return Army(
            self.faction, self.reserve, self.troops[:], self.pieces, self.discard, self.corra, self.dice,
            self.eye, self.feat, self.feat_used, self.throw, self.earned, self.seen,
        )  # fmt: skip

    @property
    def points(self) -> int:
        return sum(self.earned)

    @property
    def all_dice(self) -> list[tuple[Face, bool]]:
        """Each die that it holds, with whether that is the all-seeing one."""
        return [(face, False) for face in self.dice] + ([(self.eye, True)] if self.eye else [])

    def places(self, but: int | None = None) -> list[int]:
        """Where it has troops."""
        return [place for place, number in enumerate(self.troops) if number and place != but]

    def elites(self, region: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.region == region] if self.pieces else []

    def basics(self, region: int) -> int:
        number = self.troops[region]
        for piece in self.pieces:
            number -= piece.region == region
        return number

    def on_mat(self, kind: Elite) -> int:
        left = kind.copies
        for piece in self.pieces:
            left -= piece.kind is kind
        return left

    def party(self, basics: int, pieces: Sequence[Piece]) -> Text:
        """So many of its basic troops with those elites, in words."""
        return Listing([*names_of(pieces), *([self.faction.some(basics)] if basics else [])])


@dataclass(slots=True)
class State:
    pack: ThePack[WrothPack]
    armies: list[Army]  # the players', then the automaton's if there is one
    tokens: tuple[Ref[Token], ...]
    scenario: Ref[Scenario] | None
    corra: int
    first: int
    waiting: list[int]
    round: int = 0
    phase: Phase = Phase.FEATS
    pool: tuple[Face, ...] = ()
    turn: int = 0  # the seat that drafts or acts; during spoils, the region
    spent: bool = False  # this turn's action die
    resolved: Face | None = None  # the die that a double could repeat now
    left: int | None = None  # the place of the exodus that a double could follow now
    leaving: int | None = None  # the place from which an exodus is under way
    gathering: tuple[int, int] | None = None  # where troops are being gathered, and how many more may come
    progress: int = 0  # scorings held, or elites hunted down
    contenders: tuple[int, ...] = ()  # at the end: those who may still win
    marks: tuple[Mark, ...] = ()
    edition: Annotated[Edition, SavedByNumber(EDITIONS)] = EDITIONS[-1]
    blows: tuple[Blow, ...] = ()  # that wait for the first one's owner to settle a tie
    # The exodus or gathering under way, for its one line of news: where each step went or came from, and its troops.
    marched: tuple[tuple[int, int], ...] = ()

    def clone(self) -> Self:
        return type(self)(
            self.pack, [army.clone() for army in self.armies], self.tokens, self.scenario, self.corra,
            self.first, self.waiting[:], self.round, self.phase, self.pool, self.turn, self.spent,
            self.resolved, self.left, self.leaving, self.gathering, self.progress, self.contenders, self.marks,
            self.edition, self.blows, self.marched,
        )  # fmt: skip

    @property
    def players(self) -> int:
        """How many seats there are, and so also the number of the automaton's army."""
        return len(self.armies) - (self.scenario is not None)

    def order(self) -> list[int]:
        return [*range(self.first, self.players), *range(self.first)]

    def enemies(self, seat: int) -> list[int]:
        if self.scenario is None:
            return [*range(seat), *range(seat + 1, len(self.armies))]
        return list(range(self.players)) if seat == self.players else [self.players]

    def perk(self, seat: int) -> Perk:
        if self.scenario and seat == self.players:
            return self.scenario.rule
        feat = self.armies[seat].feat
        return feat.always if feat and self.phase is not FEATS else NO_PERK

    def name(self, seat: int) -> Text:
        """The seat's name, to begin a sentence with."""
        return Message("The automaton") if seat == self.players else who(seat)

    def called(self, seat: int) -> Text:
        """The seat's name, for use in a sentence."""
        return Message("the automaton") if seat == self.players else who(seat)

    def place(self, region: int) -> Text:
        """The region's name, for use in a sentence."""
        return self.pack.names[region] if region else Message("the shores")

    def mark(self, mark: Mark) -> None:
        self.marks += (mark,)

    def marks_for(self, seat: int) -> tuple[Mark, ...]:
        """All that has changed on the map since the seat's last turn."""
        return self.marks[self.armies[seat].seen :]

    def see_marks(self, seat: int) -> None:
        """Notes at the end of its turn that the seat has seen the marks.

        A mark is kept until every player has had a turn since.
        """
        self.armies[seat].seen = len(self.marks)
        players = self.armies if self.scenario is None else self.armies[:-1]
        if old := min([army.seen for army in players]):
            self.marks = self.marks[old:]
            for army in players:
                army.seen -= old
