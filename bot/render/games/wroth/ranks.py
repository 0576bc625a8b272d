"""The armies of one place, side by side. Where they are crowded, less is shown of each, so that nothing overlaps."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.games.wroth import counters, figures
from bot.render.games.wroth.figures import Force
from bot.render.games.wroth.land import PLATE, ROW, Field
from bot.render.games.wroth.standing import Standing
from bot.render.games.wroth.warriors import TALL, WIDE
from bot.render.layout import Box
from engines.games.wroth.pack import SHORES
from engines.games.wroth.state import Mark, State


class Spacing(NamedTuple):
    """What stands beside each shield."""

    elites: int
    damage: bool


_SPACINGS = (Spacing(9, True), Spacing(1, True), Spacing(0, True), Spacing(0, False))


class Rank(NamedTuple):
    force: Force
    damage: int = 0

    def damage_beside(self, spacing: Spacing) -> bool:
        return bool(self.damage and self.force.troops and spacing.damage)

    def width(self, spacing: Spacing) -> int:
        return figures.width(self.force, spacing.elites) + (
            counters.BURST if self.damage_beside(spacing) else 0
        )


def is_deployment(mark: Mark) -> bool:
    return not mark.hit and mark.source is None and mark.region != SHORES


def at(state: State, place: int, marks: Sequence[Mark] = ()) -> list[Rank]:
    ranks, here = [], [mark for mark in marks if mark.region == place]
    for seat, army in enumerate(state.armies):
        damage = sum(mark.amount for mark in here if mark.hit and mark.victim == seat)
        if army.troops[place] or damage:
            fresh = any(mark.army == seat and is_deployment(mark) for mark in here)
            ranks.append(Rank(figures.force_at(state, seat, place, fresh=fresh), damage))
    return ranks


def _width(ranks: Sequence[Rank], spacing: Spacing = _SPACINGS[0]) -> int:
    return sum(rank.width(spacing) for rank in ranks)


def in_region(ranks: Sequence[Rank], field: Field) -> tuple[int, list[Standing]]:
    """The `y` at which the region's plate begins, and its armies below that. A tall region may have two rows."""
    room = field.room
    if not ranks:
        return room.middle - PLATE // 2, []
    top = room.middle - (PLATE + ROW) // 2
    only = field.ground(top + PLATE, WIDE * len(ranks))
    if room.height < PLATE + 2 * ROW or len(ranks) == 1 or _width(ranks) <= only.width:
        return top, row(ranks, only)
    upper, lower = (field.ground(room.y + PLATE + ROW * number, 2 * WIDE) for number in (0, 1))
    split = min(
        range(1, len(ranks)),
        key=lambda at: max(_width(ranks[:at]) / upper.width, _width(ranks[at:]) / lower.width),
    )
    return room.y, row(ranks[:split], upper) + row(ranks[split:], lower)


def row(ranks: Sequence[Rank], room: Box) -> list[Standing]:
    """The armies in the middle of the room, on its floor. Where even bare shields are too wide, all shrink."""
    spacing = next((one for one in _SPACINGS if _width(ranks, one) <= room.width), _SPACINGS[-1])
    zoom = min(room.height / TALL, room.width / _width(ranks, spacing))
    left, placed = room.centre - round(_width(ranks, spacing) * zoom) // 2, []
    for rank in ranks:
        force, above = rank.force, rank.damage and not rank.damage_beside(spacing)
        piece = figures.headless(force) if above else figures.army(force, spacing.elites)
        width, height = int(piece.width * zoom), int(piece.height * zoom)
        box = Box(left, room.bottom - height, width, height)
        if above:
            burst = counters.burst(force.look, rank.damage)
            across = min(width, burst.width)
            placed.append(Standing(burst, Box(left + (width - across) // 2, room.y, across, burst.height)))
        elif rank.damage:
            burst = counters.burst(force.look, rank.damage)
            placed.append(Standing.around(burst, box.right + counters.BURST // 2, box.middle))
        placed.append(Standing(piece, box))
        left += int(rank.width(spacing) * zoom)
    return placed
