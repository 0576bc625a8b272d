"""The settings of people and servers, and the audit log."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.messages import Text


class Calls(StrEnum):
    """How someone is told that a table waits for them."""

    THREAD = "thread"
    DIRECT = "direct"
    DIGEST = "digest"  # once a day


@dataclass(frozen=True, slots=True)
class Person:
    """Someone's own settings."""

    direct_messages: bool = True
    pings: bool = True
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from which hour until which
    calls: Calls = Calls.THREAD
    digest_hour: int = 18
    text_first: bool = False  # boards and steps come as words, in place of pictures
    whole_table: bool = False  # the picture of the whole table comes with every step
    heads_up: bool = False  # they are also told when they are next but one
    holidays: tuple[tuple[int, int], ...] = ()  # those of the last year: start and end, on the wall clock

    @property
    def gets_whole_table(self) -> bool:
        """Not in words, where it would be read out before every question."""
        return self.whole_table and not self.text_first


@dataclass(frozen=True, slots=True)
class NamedPack:
    """A pack that a server can play a game with."""

    name: str
    hash: str  # empty for the house pack
    earlier: str = ""  # the hash of the upload that it replaced, which can be brought back

    @property
    def number(self) -> int:
        """Stands for it in a button or a list. The house pack's is 0."""
        return int(self.hash[:12] or "0", 16)


@dataclass(frozen=True, slots=True)
class Server:
    """What a server's moderators have set up."""

    role_id: int | None = None
    channels: tuple[int, ...] = ()  # none means all
    closed_games: tuple[str, ...] = ()
    most_tables: int = 200
    most_each: int = 20
    pace: str = "daily"
    packs: dict[str, str] = field(default_factory=dict)  # by game, the usual pack's hash, if it is an upload
    results_channel: int | None = None
    zone: str = "UTC"  # in which the daily challenge turns at midnight
    home_channel: int | None = None  # where the home post is kept
    # By game, all its uploads. Earlier releases kept only the one in `packs`, so read them with `server_packs.of`.
    named_packs: dict[str, tuple[NamedPack, ...]] = field(default_factory=dict)

    @property
    def games_with_packs(self) -> set[str]:
        return {*self.packs, *self.named_packs}


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """A line of the audit log. Its `action` names seats, never people."""

    guild_id: int
    at: int
    user_id: int | None
    table_id: int | None
    action: Text  # a sentence without its subject, such as "Paused the game."
    name: str | None = None  # the moderator's, at the time
    subject: tuple[int, str] | None = None  # whom it was for, and their name, until they are forgotten
