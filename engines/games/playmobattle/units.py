"""A box in play, and its turn."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from pydantic_core import CoreSchema, core_schema

from engines.core.snapshots import Ref
from engines.games.playmobattle.pack import Box, Stat

UNCHANGED = (0, 0, 0, 0)


class _Record:
    """A value that is saved as the list of its fields. Copies of a state share it, so never change one.

    It is neither frozen nor a named tuple, since those are slower to make and to read.
    """

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Callable[..., Any]) -> CoreSchema:
        names, by_name = [each.name for each in fields(source)], handler(source)
        return core_schema.no_info_before_validator_function(
            lambda saved: dict(zip(names, saved, strict=False)),
            by_name,
            serialization=core_schema.wrap_serializer_function_ser_schema(
                lambda record, dump: [*dump(record).values()], schema=by_name
            ),
        )


@dataclass(slots=True)
class Unit(_Record):
    box: Ref[Box]
    owner: int | None = None
    damage: int = 0
    given_lock: bool = False
    bid: int = 0  # what was last paid for it
    hired: int = 0  # the round in which it was last bought from the shop
    # Until the round ends:
    marked: bool = False
    acted: bool = False  # as a Locked unit, before the activations
    changes: tuple[int, ...] = UNCHANGED
    guard: int = 0  # the Combat that it resists with, if it is guarded
    guarded: bool = False

    def stat(self, stat: Stat) -> int:
        return self.box.stats[stat] + self.changes[stat]

    @property
    def points(self) -> int:
        """Of all its statistics together."""
        return sum(self.box.stats) + sum(self.changes)

    @property
    def locked(self) -> bool:
        return self.given_lock or self.box.always_locked

    @property
    def hit_points(self) -> int:
        return self.box.price - self.damage

    def with_mark(self, *, free: bool) -> "Unit":
        """The unit after it has acted: with a marker, or as a Locked unit, without."""
        unit = self._copy()
        unit.marked, unit.acted = self.marked or not free, self.acted or free
        return unit

    def changed(self, stat: Stat, by: int) -> "Unit":
        unit, changes = self._copy(), [*self.changes]
        changes[stat] += by
        unit.changes = tuple(changes)
        return unit

    def bought(self, owner: int, bid: int, hired: int) -> "Unit":
        unit = self._copy()
        unit.owner, unit.bid, unit.hired = owner, bid, hired
        return unit

    def damaged(self, by: int) -> "Unit":
        unit = self._copy()
        unit.damage += by
        return unit

    def with_lock(self, *, locked: bool) -> "Unit":
        unit = self._copy()
        unit.given_lock = locked
        return unit

    def under_guard(self, combat: int) -> "Unit":
        unit = self._copy()
        unit.guard, unit.guarded = combat, True
        return unit

    def rested(self) -> "Unit":
        """The unit without all that lasts until the round ends."""
        if self.marked or self.acted or self.guarded or self.changes != UNCHANGED:
            return Unit(self.box, self.owner, self.damage, self.given_lock, self.bid, self.hired)
        return self

    def _copy(self) -> "Unit":
        return Unit(
            self.box, self.owner, self.damage, self.given_lock, self.bid, self.hired,
            self.marked, self.acted, self.changes, self.guard, self.guarded,
        )  # fmt: skip


@dataclass(slots=True)
class Turn(_Record):
    """What the unit in that space may still do."""

    at: int
    tactics: int
    attack: bool
    far: bool = False

    def after(self, *, attack: bool) -> "Turn":
        """What is left after the Attack, or else after a Tactical action."""
        if attack:
            return Turn(self.at, self.tactics, False, self.far)
        return Turn(self.at, self.tactics - 1, self.attack, self.far)
