"""What the store keeps of a league. Its times are on the wall clock, and its matches name entrants by number."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.messages import Message, Text
from engines.store.models.table import LostTime


class Format(StrEnum):
    ROUND_ROBIN = "robin"
    SWISS = "swiss"
    KNOCK_OUT = "knockout"


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OPEN = (Stage.SIGN_UP, Stage.RUNNING)


class Hold(StrEnum):
    """Why a league cannot open tables, and its dates stand still."""

    UNSHOWN = "unshown"
    GAMES_OFF = "games off"


@dataclass(frozen=True, slots=True)
class Terms:
    """What a moderator has set up."""

    name: Text
    format: Format
    games: tuple[str, ...]  # they take turns, round by round
    players: int  # at a table
    pace: str
    starts_at: float
    ends_at: float
    repeats: bool = False
    division: int = 12  # the most entrants who play one round robin


@dataclass(slots=True)
class Entrant:
    user_id: int | None  # None once they are forgotten
    name: str
    division: int = 0
    withdrawn: bool = False
    # What they were seeded by, if that was recorded:
    earlier_rank: int | None = None  # after the season before
    rating: float | None = None


@dataclass(slots=True)
class Match:
    players: list[int]  # in the order of their seats; one alone has a bye
    game: str
    absent: list[int] = field(default_factory=list)  # those who get no seat, and so forfeit
    table_id: int | None = None
    attempt: int = 0  # a correction can give it other players, and so another table
    places: dict[int, int] = field(default_factory=dict)  # once it is decided
    totals: dict[int, int] = field(default_factory=dict)  # each entrant's score in the game
    forfeits: list[int] = field(default_factory=list)
    no_shows: list[int] = field(default_factory=list)  # those of the forfeits who did not come to move
    corrected: bool = False

    @property
    def seated(self) -> list[int]:
        return [player for player in self.players if player not in self.absent]


@dataclass(slots=True)
class Round:
    matches: list[Match]
    opened_at: float
    closes_at: float

    @property
    def decided(self) -> bool:
        return all(match.places for match in self.matches)


@dataclass(frozen=True, slots=True)
class Bulletin:
    """News for the league's channel: that an entrant is out, or that their place at a table was corrected."""

    entrant: int
    table_id: int | None = None
    place: int = 0


@dataclass(slots=True)
class League:
    id: int
    guild_id: int
    channel_id: int
    terms: Terms
    stage: Stage = Stage.SIGN_UP
    season: int = 1
    follows: int | None = None  # the league of the season before
    next_season: int | None = None
    entrants: list[Entrant] = field(default_factory=list)  # from the start on, the best seed first
    rounds: list[Round] = field(default_factory=list)
    bulletins: list[Bulletin] = field(default_factory=list)
    fewest: int = 2  # players that a table of any of its games needs
    called_off: list[int] = field(default_factory=list)  # tables that a correction has yet to end
    ending: Text = ""  # why it was cancelled
    revision: int = 0
    wake_at: float | None = None
    lost_time: LostTime = field(default_factory=LostTime)
    unshown: bool = False  # Discord refuses its post
    hold: Hold | None = None
    byes_break_ties: bool = False  # they did not in leagues that an earlier release finished
    # The rounds' numbers, in the order in which they were decided. It lacks those that an earlier release decided.
    decided_rounds: list[int] = field(default_factory=list)
    ended_at: float | None = None  # when it finished; None also where that was not recorded
    winner: int | None = None  # noted at each save, since the standings are slow. An earlier release did not
    # By game: the hash of the pack that it plays from its start on, or "" for the house pack.
    packs: dict[str, str] = field(default_factory=dict)

    @property
    def matches(self) -> list[Match]:
        return [match for each in self.rounds for match in each.matches]

    @property
    def title(self) -> Text:
        if self.terms.repeats:
            return Message("{league}, season {n}", league=self.terms.name, n=self.season)
        return self.terms.name

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, each in enumerate(self.entrants) if each.user_id == user_id), None)


@dataclass(frozen=True, slots=True)
class PostedLeague:
    """What a league's channel has been shown."""

    channel_id: int | None = None
    message_id: int | None = None
    digest: str = ""
    told: str = ""  # names the latest announcement
    bulletins: int = 0  # how many have been announced
    reports: int = 0  # how many of its `decided_rounds` have been reported
    owes_result: bool = False  # its end has been announced, but not yet in the channel for results
    retry_at: float = 0  # after a failure
    warned: bool = False  # its entrants have been told that it cannot be posted
