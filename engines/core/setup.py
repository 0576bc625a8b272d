"""What a lobby can decide about a game, and what it decided."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import tomli_w

from engines.core.chance import Chance
from engines.core.errors import Refusal
from engines.core.messages import Listing, Message, Text
from engines.core.packs import Component
from engines.core.words import shorten

C = TypeVar("C", bound=Component)


@dataclass(frozen=True, slots=True)
class Value:
    key: str
    label: Text
    detail: Text = ""
    unrated: bool = False  # a game with this value changes no rating


@dataclass(frozen=True, slots=True)
class Setting:
    """One question for the whole table. Its first value is the default."""

    key: str
    title: Text
    values: tuple[Value, ...]

    def value(self, key: str | None) -> Value:
        return self.values[0] if key is None else find_value(self.values, key, self.title)


def find_value(values: Sequence[Value], key: str, what: Text) -> Value:
    for value in values:
        if value.key == key:
            return value
    if not values:
        raise Refusal(Message("{setting}: there is nothing to choose in this game.", setting=what))
    raise Refusal(
        Message(
            "{setting}: there is no “{typed}”. Choose {values}.",
            setting=what,
            typed=shorten(key, 40),
            values=Listing((value.key for value in values), "or"),
        )
    )


@dataclass(frozen=True, slots=True)
class Setup:
    """What the lobby decided. Whatever is left out gets its default from `Game.complete`."""

    players: int
    options: Mapping[str, str] = field(default_factory=dict, hash=False)
    factions: tuple[str, ...] = ()  # for each seat its pick, or "" to have one drawn
    roll_call: tuple[int, ...] = ()  # the seats in alphabetical order of last name
    host: int = 0
    edition: int | None = None  # of the rules; without one, the newest


def deal_factions(factions: Sequence[C], setup: Setup, chance: Chance) -> list[C]:
    """Each seat's pick, or one drawn from those that nobody picked."""
    picked = {faction.id: faction for faction in factions}
    free = [faction for faction in factions if faction.id not in setup.factions]
    return [picked[key] if key else chance.draw(free) for key in setup.factions]


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that players may bring to a lobby. It becomes part of that table's pack."""

    name: str  # of the command's option, and of the command that reads it offline
    description: Text
    most_bytes: int
    template: Callable[[], str]  # an example, as CSV
    read: Callable[[bytes], list[dict[str, Any]]]  # the entries of the pack's list of that name
    # Given an entry and its position from 1, returns it with neutral text in place of the uploader's.
    unnamed: Callable[[dict[str, Any], int], dict[str, Any]] | None = None
    # Further fields of the pack that say how the file was read, for the game's `pack_notes`.
    how_read: Callable[[bytes], dict[str, Any]] | None = None

    def added_to(self, pack_text: str, data: bytes) -> str:
        entries = self.read(data)
        how_read = self.how_read(data) if self.how_read else {}
        return tomli_w.dumps(tomllib.loads(pack_text) | how_read | {self.name: entries})

    def carried_over(self, pack_text: str, earlier_pack_text: str) -> str:
        """The pack, with the upload that an earlier table's pack holds, if it holds one."""
        entries = tomllib.loads(earlier_pack_text).get(self.name)
        return tomli_w.dumps(tomllib.loads(pack_text) | {self.name: entries}) if entries else pack_text

    def without_names(self, pack_text: str) -> str:
        """The pack with the uploader's text replaced by neutral text. Its games load and replay as before."""
        pack = tomllib.loads(pack_text)
        if self.unnamed is None or not pack.get(self.name):
            return pack_text
        entries = [self.unnamed(entry, place) for place, entry in enumerate(pack[self.name], 1)]
        return tomli_w.dumps(pack | {self.name: entries})
