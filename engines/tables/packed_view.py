"""A view, serialised for a worker process."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self, TypeVar

from engines.core import snapshots
from engines.core.game import AnyGame, View
from engines.core.packs import Pack
from engines.core.registry import instance_of

T = TypeVar("T")


@lru_cache(maxsize=32)
def parsed(game: AnyGame, text: str) -> Pack:
    pack: Pack = game.pack_type.parse(text)
    return pack


def hand_pack_to(kind: type[AnyGame], pack_text: str, job: Callable[[AnyGame, Pack], T]) -> T:
    """Runs the job on the game and its pack, as `PackedView.hand_to` does, for a table that has not started."""
    return job(instance_of(kind), parsed(instance_of(kind), pack_text))


@dataclass(frozen=True, slots=True)
class PackedView:
    kind: type[AnyGame]
    pack_text: str
    seat: int | None
    known: str

    @classmethod
    def of(cls, game: AnyGame, pack_text: str, view: View[Any]) -> Self:
        return cls(type(game), pack_text, view.seat, snapshots.save(game, view.known))

    def open(self) -> tuple[AnyGame, View[Any]]:
        game = instance_of(self.kind)
        return game, View(self.seat, snapshots.load(game, parsed(game, self.pack_text), self.known))

    def hand_to(self, job: Callable[[AnyGame, View[Any]], T]) -> T:
        return job(*self.open())
