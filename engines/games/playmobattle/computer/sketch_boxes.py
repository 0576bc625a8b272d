"""Boxes as the expert's sketch has them. They never move, and only Collect, Focus on Combat, Strike or Manipulate."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.games.playmobattle.pack import Box, Colour, Kind, Numbers
from engines.games.playmobattle.units import UNCHANGED, Unit

DOLLAR = 1.35  # in hit points
_WOUND = 0.42  # how much of a box's worth goes with its hit points, short of the last


class Print(NamedTuple):
    """A box's printed figures, which do not depend on its owner."""

    price: int
    cost: int
    stats: tuple[int, ...]
    resources: int  # what it collects in place of its Influence, if anything
    ferocity: int  # what it counts as in Combat Tests, if not its Combat
    discount: int  # on its neighbours
    tactics: int
    special: bool
    blue: bool
    locked: bool
    sale: bool
    outputs: tuple[float, float]  # what it brings in a round, in hit points: without a Lock, and with one


@lru_cache(maxsize=2048)
def _print_of(box: Box, resources: int, ferocity: int) -> Print:
    (influence, combat, agility, willpower), colour = box.stats, box.colour
    resources, ferocity = resources * (colour is Colour.PINK), ferocity * (colour is Colour.PURPLE)
    tactics, special = 1 + (box.kind is Kind.LARGE), box.kind is Kind.SPECIAL
    lesser, better = sorted((0.57 * (resources or influence), 0.2 * willpower))
    free, locked = (
        (0.15 * combat + 0.1 * ferocity + 0.04 * agility + actions * (better + 0.65 * lesser)) / (1 + special)
        for actions in (tactics, tactics + 1)
    )
    return Print(
        box.price, box.cost, box.stats, resources, ferocity, influence * (colour is Colour.GREY), tactics,
        special, colour is Colour.BLUE, box.always_locked, bool(box.sale), (free, locked),
    )  # fmt: skip


class Blow(NamedTuple):
    gain: float = 0.0
    target: Figure | None = None
    focuses: int = 0
    damage: int = 0  # none for a Manipulate


NO_BLOW = Blow()


class Figure:
    __slots__ = (
        "armour", "bid", "box", "combat", "foes", "guard", "hired", "influence", "left", "locked", "near",
        "owner", "ready", "tactics", "takings", "taste", "willpower",
    )  # fmt: skip

    def __init__(self, unit: Unit, numbers: Numbers, taste: float) -> None:
        """Makes a figure of a unit. `taste` is about 1, and shifts close choices from one sketch to the next."""
        box = self.box = _print_of(unit.box, numbers.resources, numbers.ferocity)
        self.owner, self.left, self.taste = unit.owner, box.price - unit.damage, taste
        self.bid, self.hired, self.locked = unit.bid, unit.hired, box.locked or unit.given_lock
        self.near: Sequence[Figure] = ()
        self.foes: Sequence[Figure] = ()
        if unit.owner is not None:
            changed = unit.changes != UNCHANGED
            self.rest([a + b for a, b in zip(box.stats, unit.changes, strict=True)] if changed else box.stats)
            self.ready, self.guard = not unit.marked, unit.guard if unit.guarded else None

    def rest(self, stats: Sequence[int]) -> None:
        self.influence, self.combat, _, self.willpower = stats
        self.takings, self.tactics = self.box.resources or self.influence, self.box.tactics
        self.ready, self.guard, self.armour = True, None, 0

    def look_around(self) -> None:
        friendly = (None, self.owner)
        self.foes = [other for other in self.near if other.owner not in friendly]
        if self.box.blue:
            self.armour = 1 + sum([other.owner == self.owner for other in self.near])

    def worth(self, rounds: float) -> float:
        return self.left + rounds * self.box.outputs[self.locked]

    def best_blow(self, rounds: float) -> Blow:
        best, box = NO_BLOW, self.box
        for foe in self.foes:
            if foe.owner is None:
                continue
            prize, threat = foe.worth(rounds), (foe.combat + foe.willpower) * foe.ready
            if foe.box.special:
                best = Blow(prize + threat, foe, 0, foe.left) if prize + threat > best.gain else best
                continue
            defence = foe.armour + ((foe.box.ferocity or foe.combat) if foe.guard is None else foe.guard)
            for focuses in range(self.tactics + 1):
                damage = self.combat + focuses * self.willpower
                if (box.ferocity or damage) > defence:
                    gain = prize + threat if damage >= foe.left else _WOUND * prize * damage / foe.left
                    if (gain := gain - focuses * DOLLAR * self.takings) > best.gain:
                        best = Blow(gain, foe, focuses, damage)
            if threat > best.gain and self.influence > foe.influence + foe.armour:
                best = Blow(threat, foe)
        return best

    def activate(self, blow: Blow) -> int:
        """Takes the figure's go with that blow, and returns what it collects."""
        _, foe, focuses, damage = blow
        self.ready, self.combat = False, self.combat + focuses * self.willpower
        if foe and damage >= foe.left:
            foe.owner, foe.left, foe.locked, foe.ready = None, foe.box.price, foe.box.locked, False
        elif foe:
            foe.left, foe.ready = foe.left - damage, foe.ready and damage > 0
        return (self.tactics - focuses) * self.takings

    def take_free_action(self) -> int:
        """Takes the figure's free action, and returns what it collects."""
        if self.willpower > DOLLAR * self.takings and any(not foe.box.special for foe in self.foes):
            self.combat += self.willpower
            return 0
        return self.takings
