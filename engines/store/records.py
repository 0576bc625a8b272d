"""What the store keeps."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.choices import Path
from engines.core.events import Event
from engines.core.setup import Setup
from engines.core.typed import words_of


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"  # everyone left the lobby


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

    @property
    def person(self) -> bool:
        """Whether a person plays this seat now."""
        return self.agent is None


@dataclass(slots=True)
class Table:
    id: int
    game: str
    guild_id: int
    channel_id: int  # where the lobby was opened
    capacity: int
    pack_hash: str
    seed: bytes = field(repr=False)
    status: Status = Status.LOBBY
    drawn: int = 0  # how many outcomes the seed has given
    revision: int = 1  # rises with every change, in the lobby too
    seats: list[Seat] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # the game's settings, where the lobby changed them

    @property
    def setup(self) -> Setup:
        seats = range(len(self.seats))
        roll_call = sorted(seats, key=lambda seat: words_of(self.seats[seat].name.split()[-1]))
        host = next((seat for seat in seats if self.seats[seat].person), 0)
        return Setup(
            len(seats), self.options, tuple(seat.faction for seat in self.seats), tuple(roll_call), host
        )

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class Kind(StrEnum):
    START = "start"
    MOVE = "move"
    FORCED = "forced"  # the seat's only move, played for it
    RESIGNATION = "resignation"


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of a table's log."""

    revision: int
    kind: Kind
    seat: int | None
    path: Path
    events: tuple[Event, ...]
    outcomes: tuple[tuple[int, int], ...] = ()  # each draw's limit and result
    request_id: int | None = None


@dataclass(frozen=True, slots=True)
class Delivery:
    """What one audience was last shown, and where."""

    audience: str
    channel_id: int | None = None
    message_id: int | None = None
    since: int = 0  # the message tells of the revisions after this one
    revision: int = 0
    digest: str = ""
