"""A table with its seats, as it is stored."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.messages import Text
from engines.core.results import Forfeit, Result
from engines.store.models.plan import Plan
from engines.workers.fair_queue import Owner

DIRECT = 0  # in place of a server's id, for a table that plays in someone's direct messages


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"  # a lobby that never started


class Pause(StrEnum):
    VOTE = "vote"
    HALT = "halt"  # called by one player, where the rules allow that
    MODERATOR = "moderator"


class Motion(StrEnum):
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    OPEN_SEAT = "open"
    VOID = "void"


@dataclass(slots=True)
class Vote:
    motion: Motion
    by: int
    opened: int  # the revision, which its buttons carry
    ayes: list[int]
    noes: list[int] = field(default_factory=list)
    target: int = 0  # the revision that an undo goes back to, or the seat that is to be opened
    # Of an undo, for those who are asked: the move, those that followed, and what the asker has seen in them.
    move: Text = ""
    later: tuple[Text, ...] = ()
    seen: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class TimeOff:
    """A time for which a person's clock stands still."""

    start: float
    end: float
    holiday: bool = False  # as against quiet hours


@dataclass(slots=True)
class LostTime:
    """How much lost time a deadline has been given back. `ServerTime.give_back` brings it up to date."""

    downtime: float = 0  # the server's total, when the deadline was last set or moved
    held_since: float | None = None  # on the server's clock, while this table or league alone stands still


@dataclass(frozen=True, slots=True)
class EarlierSeed:
    """A seed that a table used until it was restored from a backup."""

    seed: bytes = field(repr=False)
    until: int  # the last revision that drew from it


class Stage(StrEnum):
    """How far a lobby that is set for a time has got."""

    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"  # those who signed up are asked whether they are there
    TOO_FEW = "too few"  # the time has come, and it waits for latecomers
    CLOSED = "closed"  # too few came


@dataclass(slots=True)
class Appointment:
    """The time for which a lobby is set. `engines.tables.timing.appointments` has the rules."""

    at: int  # on the wall clock
    stage: Stage = Stage.SIGN_UP
    since: int = 0  # the revision at which the stage began
    ends_at: float | None = None  # of the stage, on the tables' clock. It is set once people have been told
    deadline: int | None = None  # that end on the wall clock, so downtime moves it
    downtime: int = 0  # the server's total, when the check-in began


@dataclass(slots=True)
class Seat:
    name: str
    user_id: int | None = None
    agent: str | None = None  # the computer player that moves for this seat
    resigned: bool = False
    awaited: bool = False
    # The revision at which the seat's present decision came up. Answers to older revisions are stale.
    asked_at: int = 0
    faction: str = ""  # picked in the lobby; without one, it is drawn
    here: bool = False  # in a lobby that is set for a time: its person has checked in
    host_choice: bool = False  # its first person opened the table or was invited, so no terms of entry apply
    offered: bool = False  # to a substitute
    lender: tuple[int, str] | None = None  # who may take the seat back from its substitute, and their name
    tenure: int = 0  # how often it has changed hands
    plan: Plan = field(default=Plan(), repr=False)
    starter: tuple[int, str] | None = None  # once it has changed hands: who began in it, and their name
    missed: int = 0  # decisions that the computer or a substitute made for that person
    moved: bool = True  # whether that person has made a decision themselves; true where that was not recorded
    reached_round: int = 0  # the latest that began after they had moved, and before any forfeit
    forfeit: Forfeit | None = None
    last: bool = False  # the others have answered a decision that all make at once
    bank_spent: float = 0
    bank_from: float | None = None  # when the latest wait began, or begins, to draw on the time bank
    # While a person is awaited:
    since: float | None = None  # on the tables' clock
    deadline: int | None = None  # on the wall clock, so downtime moves it
    reminders: int = 0  # those past the pace's last are nudges
    hushed_until: float = 0  # no reminder before then
    overdue: bool = False  # the computer is to make this one decision
    rest: TimeOff | None = None  # the present time off, or the next before the deadline
    rested: float = 0  # seconds of time off before that

    @property
    def person(self) -> bool:
        """Whether a person plays this seat now."""
        return self.agent is None

    @property
    def starter_id(self) -> int | None:
        """Whom the seat's result counts for."""
        return (self.starter and self.starter[0]) if self.tenure else self.user_id

    def restart_clock(self) -> None:
        self.since, self.deadline, self.reminders, self.hushed_until, self.overdue = None, None, 0, 0, False
        self.rest, self.rested = None, 0


@dataclass(frozen=True, slots=True)
class Invitation:
    """An invitation to a lobby, which holds a seat there until it is answered."""

    user_id: int
    name: str
    since: int  # the revision at which it was made, or declined
    declined: bool = False


@dataclass(slots=True)
class Table:
    id: int
    game: str
    guild_id: int
    channel_id: int  # where the lobby was opened, or where the table was moved
    capacity: int
    pack_hash: str
    seed: bytes = field(repr=False)
    status: Status = Status.LOBBY
    drawn: int = 0  # how many outcomes the seed has given
    revision: int = 1  # rises with every change, in the lobby too
    seats: list[Seat] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # the game's and the table's settings
    roll_call: tuple[int, ...] = ()  # set at the start
    host: int = 0  # the host's seat, set at the start. In a lobby, ask `lobby.host`
    paused: Pause | None = None
    halted_by: int | None = None
    vote: Vote | None = None
    # Whoever has left a seat, or emptied one, and the only seat that they may still take.
    barred: dict[int, int | None] = field(default_factory=dict)
    unrated: bool = False  # from the start, or since it was voided
    lessons: list[str] | None = None  # at a table for learning: the topics explained so far
    ending: Text = ""  # why it ended, if not by the rules
    fingerprint: str = ""  # of all its moves so far
    postings: int = 0  # how often it has been moved, or posted again
    rematch: int | None = None
    wake_at: float | None = None  # when the clock next has something to do here
    edition: int | None = None  # of the game's rules; without one, the newest when it starts
    result: Result | None = None  # as it was when the game ended
    # Until the game ends: a mark for each person who was forgotten during it, and so is barred.
    forgotten: list[bytes] = field(default_factory=list)
    # On the tables' clock: since when no person has played, and after the warning, when that ends the game.
    idle_since: float | None = None
    ends_at: float | None = None
    uploaded: bool | None = None  # whether its pack holds a player's file; None where that was not recorded
    writes: int = 0  # how often it has been saved, which a private change does without a new revision
    invitations: list[Invitation] = field(default_factory=list)
    repeats: int | None = None  # the table of which it is the rematch
    origin: str | None = None  # names the match of a league or a queue that it was opened for
    occasion: Text = ""  # that match's name, for people
    league: int | None = None
    closes_at: float | None = (
        None  # on the wall clock: when its league stops it, or its day or its blitz ends
    )
    daily: bool = False  # others play the same draws until it closes, so it has no undo, stand-in or record
    stopped: bool = False  # it was ended early, and the standing at that time decided it
    voided: bool = False  # a moderator, or all its players, made it unrated
    ended_at: float | None = None  # on the wall clock; None also where that was not recorded
    lost_time: LostTime = field(default_factory=LostTime)
    unshown: bool = False  # its board could not be posted, so nobody's time runs
    earlier_seeds: list[EarlierSeed] = field(default_factory=list)
    pack_name: str = ""  # what its server calls the pack, if it had several to choose from
    started_at: float | None = None  # on the wall clock; None also where that was not recorded
    uploader: int | None = None  # whose file its pack holds, if that was recorded
    # Whether it was set up as a casual game: alone, together, with computers or with a setting that is unrated.
    # It is settled at the start, and None before that and where it was not recorded.
    casual: bool | None = None
    in_private_thread: bool = False  # it was opened in one that its members had made
    expired: bool = False  # it is a lobby that closed because nobody touched it
    asked_in_private_at: int | None = None  # the revision for which `is_asked_in_private` holds
    appointment: Appointment | None = None
    absent: list[int] = field(default_factory=list)  # who lost their seats by not checking in
    time_set_at: int = 0  # the revision at which the lobby's time was last set or cleared
    not_started: Text = ""  # why the lobby's time passed without a start, if that was nobody's fault
    time_limit: int | None = None  # in seconds, for the whole of a blitz game
    told_of_limit: bool = False  # the players know that it is nearly used up

    @property
    def is_checking_in(self) -> bool:
        """Whether it is a lobby that asks who is there."""
        stage = self.appointment and self.appointment.stage
        return self.status is Status.LOBBY and stage in (Stage.CHECK_IN, Stage.TOO_FEW)

    @property
    def is_asked_in_private(self) -> bool:
        """Whether the last mover's private panel shows their next question, so that the board need not."""
        return self.asked_in_private_at == self.revision

    @property
    def is_for_learning(self) -> bool:
        return self.lessons is not None

    @property
    def called_off(self) -> bool:
        """Whether it was ended early with no winner."""
        return bool(self.ending) and not self.stopped

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def direct(self) -> bool:
        return self.guild_id == DIRECT

    @property
    def work_owner(self) -> Owner:
        """Whom the table's jobs are charged to. Someone's direct messages get a share as a server does."""
        return Owner(self.guild_id or self.channel_id, self.id)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def held(self) -> list[Invitation]:
        return [invitation for invitation in self.invitations if not invitation.declined]

    @property
    def free_seats(self) -> int:
        return self.capacity - len(self.seats) - len(self.held)

    def keep_alive(self) -> None:
        """Restarts the count towards ending an idle table, and withdraws its warning."""
        self.idle_since = self.ends_at = None

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def seat_with_hand(self, user_id: int) -> int | None:
        """The seat whose hand this person may see: the one that they hold now, unless they have resigned."""
        seat = self.seat_of(user_id)
        return None if seat is None or self.seats[seat].resigned else seat
