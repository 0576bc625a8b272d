"""An army as one miniature: its warrior and its elites on a base, behind a shield with the number of them all."""

from functools import cache, lru_cache
from typing import NamedTuple

from bot.render import masks, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style, warriors
from bot.render.games.wroth.style import GILT, GOLD, IVORY, OBSIDIAN
from bot.render.games.wroth.warriors import TALL, WIDE
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.phases import control
from engines.games.wroth.state import State

ELITE, HEADLESS = 62, 72  # the width of an elite, and the height of an army without its figure
_MOST_DOTS = 4
# By a seat's look: a shield's size and drop. A pointed shape must be larger to hold the same number.
_SHIELDS = {0: (62, 0), 1: (64, 0), 2: (74, -4), 3: (68, 3), seats.NEUTRAL: (70, 5)}


class Force(NamedTuple):
    """An army's troops in one place."""

    people: int
    look: int
    troops: int
    elites: tuple[tuple[str, int], ...] = ()  # each with its icon and its vitality
    crowned: bool = False
    fresh: bool = False  # whether some have just been deployed


def force_at(state: State, seat: int, place: int, *, fresh: bool = False) -> Force:
    army = state.armies[seat]
    return Force(
        style.people_of(state, seat),
        style.look_of(state, seat),
        army.troops[place],
        tuple((piece.kind.icon, piece.vitality) for piece in army.elites(place)),
        bool(place) and control.controller(state, place) == seat,
        fresh,
    )


def width(force: Force, beside: int) -> int:
    return WIDE + ELITE * min(beside, len(force.elites))


@lru_cache(maxsize=1024)
def army(force: Force, beside: int = 0) -> Piece:
    """So many of its elites stand beside the shield. If there are more, one takes the warrior's place."""
    group, hidden = Canvas(width(force, beside), TALL), force.elites[beside:]
    if force.fresh:
        group.fit(glow(), Box(0, 0, WIDE, WIDE))
    group.place(_base(force.look, group.bounds.width), group.bounds.centre, TALL - 12)
    for place, (icon, vitality) in enumerate(force.elites[:beside]):
        group.place(elite(force.look, icon, vitality), WIDE + ELITE * (place + 0.5) - 2, TALL - 50)
    if hidden:
        group.place(elite(force.look, hidden[0][0], 0), WIDE / 2, 56)
    elif force.troops:
        group.place(warriors.warrior(force.people, force.look), WIDE / 2, TALL / 2)
    group.place(shield(force.look, force.troops), WIDE / 2, 81)
    if force.crowned:
        group.place(counters.crown(), WIDE / 2, 13 if not hidden else 9, 1 if not hidden else 0.8)
    _studs(group, len(hidden))
    return group.cut()


@cache
def glow() -> Piece:
    """The light behind an army that has new troops."""
    light = Canvas(WIDE, WIDE)
    light.disc(WIDE / 2, WIDE / 2, WIDE, "#ffffff70")
    light.disc(WIDE / 2, WIDE / 2, WIDE - 10, WHITE)
    return light.cut()


@lru_cache(maxsize=256)
def headless(force: Force) -> Piece:
    """The army without its figure, which leaves room above it. One that has been wiped out is a grave."""
    group = Canvas(WIDE, HEADLESS)
    if not force.troops:
        group.place(counters.grave(), WIDE / 2, HEADLESS / 2)
        seats.mark(group, force.look, WIDE / 2, HEADLESS / 2 - 4, 36)
        return group.cut()
    group.place(shield(force.look, force.troops), WIDE / 2, HEADLESS - 33)
    if force.crowned:
        group.place(counters.crown(), WIDE / 2, 9, 0.7)
    _studs(group, len(force.elites))
    return group.cut()


def _studs(group: Canvas, elites: int) -> None:
    """Sets a gold stud in the base for each elite that has no room to stand beside the shield."""
    shown, y = min(_MOST_DOTS, elites), group.bounds.height - 7
    for place in range(shown):
        x = WIDE / 2 + 9 * (2 * place + 1 - shown)
        group.shape([(x, y - 5), (x + 7, y), (x, y + 5), (x - 7, y)], GILT, Edge(OBSIDIAN, 2))


@lru_cache(maxsize=64)
def _base(look: int, across: int) -> Piece:
    base, colour = Canvas(across, 24), seats.LOOKS[look].colour
    base.rounded(Box(1, 0, across - 2, 24), OBSIDIAN, 12)
    base.rounded(Box(3, 4, across - 6, 18), mix(colour, OBSIDIAN, 0.4), 9)
    base.rounded(Box(3, 2, across - 6, 14), colour, 7)
    return base.cut()


@lru_cache(maxsize=256)
def shield(look: int, number: int) -> Piece:
    face, seat, (size, drop) = Canvas(WIDE, WIDE), seats.LOOKS[look], _SHIELDS[look]
    outline = seats.outline(look, WIDE / 2, WIDE / 2 + drop, size)
    face.shape(outline, OBSIDIAN, Edge(OBSIDIAN, 5))
    face.shape(outline, style.lit(seat.colour), Edge(IVORY, 3.2))
    face.text(str(number), WIDE / 2, WIDE / 2, 48 if number < 10 else 41, seat.ink, BOLD, "centre")
    return face.cut()


@lru_cache(maxsize=256)
def elite(look: int, icon: str, vitality: int) -> Piece:
    """An elite's standee, with a dot for each vitality left."""
    card, seat = Canvas(ELITE, 88), seats.LOOKS[look]
    card.rounded(Box(1, 0, ELITE - 2, 88), OBSIDIAN, 30, bottom=False)
    card.rounded(Box(3, 2, ELITE - 6, 84), GOLD, 28, bottom=False)
    card.rounded(Box(6, 5, ELITE - 12, 78), style.lit(mix(seat.colour, OBSIDIAN, 0.25)), 25, bottom=False)
    card.icon(masks.icon_or(icon, "shield"), ELITE / 2, 36 if vitality else 29, 48, IVORY, Edge(OBSIDIAN, 2))
    dots = min(_MOST_DOTS, vitality)
    for dot in range(dots):
        x = ELITE / 2 + 6.5 * (2 * dot + 1 - dots)
        card.disc(x, 73, 14, OBSIDIAN)
        card.disc(x, 73, 10, IVORY)
    return card.cut()
