"""The armies of one place, side by side, each with its elites and with what has just happened to it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.games.wroth import figures, style
from bot.render.games.wroth.figures import ELITE, TALL, WIDE
from bot.render.layout import Box
from engines.games.wroth.state import Mark, Piece, State

_BADGES, _STEP = 62, ELITE - 10  # the widths that an army's news, and each of its elites, take beside it


class Spacing(NamedTuple):
    """What stands beside a warrior. All else lies on it."""

    elites: int
    badges: bool


_SPACINGS = (Spacing(4, True), Spacing(2, True), Spacing(1, True), Spacing(0, True), Spacing(0, False))
ROOMY = _SPACINGS[1]


class Rank(NamedTuple):
    seat: int
    troops: int
    elites: Sequence[Piece]
    arrived: int
    damage: int

    def width(self, spacing: Spacing) -> int:
        news = spacing.badges and bool(self.arrived or self.damage)
        return WIDE + _STEP * min(spacing.elites, len(self.elites)) + _BADGES * news


def at(state: State, place: int, marks: Sequence[Mark]) -> list[Rank]:
    ranks, here = [], [mark for mark in marks if mark.region == place]
    for seat, army in enumerate(state.armies):
        hits = [mark for mark in here if mark.hit and mark.victim == seat]
        if army.troops[place] or hits:
            arrived = sum(mark.amount for mark in here if not mark.hit and mark.army == seat)
            damage = sum(mark.amount for mark in hits)
            ranks.append(Rank(seat, army.troops[place], army.elites(place), arrived, damage))
    return ranks


def width(ranks: Sequence[Rank], spacing: Spacing) -> int:
    return sum(rank.width(spacing) for rank in ranks)


def draw(
    canvas: Canvas, state: State, ranks: Sequence[Rank], x: int, y: int, room: int, holder: int | None
) -> Box:
    """Draws the armies in a row. Where that is too long, less stands beside each warrior, and then all close up."""
    spacing = next((one for one in _SPACINGS if width(ranks, one) <= room), _SPACINGS[-1])
    squeeze = min(1, room / (width(ranks, spacing) or 1))
    box = Box(0, y - TALL // 2, round(width(ranks, spacing) * squeeze), TALL)
    box = box.moved(x - box.width // 2, 0)
    left, middles = box.x, []
    for rank in ranks:
        look, beside = style.look_of(state, rank.seat), rank.elites[: spacing.elites]
        middles.append(middle := left + round(WIDE * squeeze) // 2 + _STEP * len(beside))
        for place, piece in enumerate(beside):
            figures.elite(canvas, look, piece, left + ELITE // 2 + _STEP * place, y)
        figures.warrior(canvas, look, rank.troops, middle, y, crowned=rank.seat == holder)
        hidden = rank.elites[spacing.elites :][:3]
        for place, piece in enumerate(hidden):
            across = middle + 17 * (2 * place + 1 - len(hidden))
            figures.owned(canvas, look, piece.kind.icon, across, y + 55, 46)
        left += round(rank.width(spacing) * squeeze)
    for rank, middle in zip(ranks, middles, strict=True):
        _badges(canvas, state, rank, middle, y, spacing.badges)
    return box


def _badges(canvas: Canvas, state: State, rank: Rank, x: int, y: int, beside: bool) -> None:
    """Draws an army's damage and arrivals. On the warrior's head there is room for only one, which is the damage."""
    x += 68 if beside else 8
    if rank.damage:
        down = -36 if not beside else -28 if rank.arrived else -4
        figures.damage(canvas, style.look_of(state, rank.seat), f"−{rank.damage}", x, y + down)
    if rank.arrived and (beside or not rank.damage):
        figures.arrival(canvas, rank.arrived, x, y + (-36 if not beside else 32 if rank.damage else 14))
