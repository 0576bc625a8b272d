"""An army as one miniature: a warrior behind a shield with the number of all its troops, and a medal for each elite."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from bot.render import masks, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, style, warriors
from bot.render.games.wroth.counters import MEDAL
from bot.render.games.wroth.standing import Group, Part
from bot.render.games.wroth.style import IVORY, OBSIDIAN
from bot.render.games.wroth.warriors import TALL, WIDE
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.state import State

HEADLESS = 76  # the height of an army without its figure
_HEAD, _SHIELD = 26, 83  # the `y` of each
_MOST_DOTS = 4
# By a seat's look: a shield's size and drop. A pointed shape must be larger to hold the same number.
_SHIELDS = {0: (64, 0), 1: (66, 0), 2: (74, -4), 3: (68, 3), seats.NEUTRAL: (70, 5)}


class Force(NamedTuple):
    """An army's troops in one place."""

    people: int
    look: int
    troops: int
    elites: tuple[tuple[str, int], ...] = ()  # each with its icon and its vitality
    fresh: bool = False  # whether some have just been deployed
    damage: int = 0  # that it has just taken
    crowned: bool = False


def force_at(state: State, seat: int, place: int) -> Force:
    army = state.armies[seat]
    elites = tuple((piece.kind.icon, piece.vitality) for piece in army.elites(place))
    return Force(style.people_of(state, seat), style.look_of(state, seat), army.troops[place], elites)


def width(force: Force, columns: int) -> int:
    return WIDE + MEDAL * min(columns, ceil(len(force.elites) / 2))


@lru_cache(maxsize=1024)
def army(force: Force, columns: int = 0) -> Group:
    """Its elites stand beside the shield in up to so many columns of two. With none, they take the warrior's place."""
    across, look = width(force, columns), force.look
    crowded_out = () if columns else force.elites
    parts = [Part(glow(), WIDE / 2, WIDE / 2)] if force.fresh else []
    if across > WIDE:
        parts.append(Part(_base(look, across), across / 2, TALL - 33))
    if force.troops and not force.damage and not crowded_out:
        parts.append(Part(warriors.warrior(force.people, look), WIDE / 2, TALL / 2))
    parts.append(Part(shield(look, force.troops), WIDE / 2, _SHIELD))
    if force.damage:
        parts += [Part(counters.burst(force.damage), WIDE / 2, _HEAD), *_studs(crowded_out, TALL)]
    elif crowded_out:
        parts += _overhead(crowded_out)
    if columns:
        parts += _beside(force.elites, 2 * columns)
    if force.crowned:
        parts.append(Part(counters.crown(), WIDE / 2, _SHIELD - 32 if crowded_out else 13))
    return Group(across, TALL, tuple(parts))


def headless(force: Force) -> Group:
    """The army without its figure."""
    crown = [Part(counters.crown(), WIDE / 2, 8)] if force.crowned else []
    number = Part(shield(force.look, force.troops), WIDE / 2, HEADLESS - 35)
    return Group(WIDE, HEADLESS, (number, *crown, *_studs(force.elites, HEADLESS)))


def _beside(elites: tuple[tuple[str, int], ...], places: int) -> list[Part]:
    """Medals from the bottom up. If there are more than places, the first is followed by their number."""
    medals = [elite(*each) for each in elites]
    if len(medals) > places:
        medals = [medals[0], _times(len(medals))]
    return [
        Part(medal, WIDE + MEDAL * (place // 2 + 0.5) - 3, TALL - 33 - (MEDAL + 2) * (place % 2))
        for place, medal in enumerate(medals)
    ]


def _overhead(elites: tuple[tuple[str, int], ...]) -> list[Part]:
    first = elite(*elites[0])
    if len(elites) == 1:
        return [Part(first, WIDE / 2, _HEAD)]
    second = elite(*elites[1]) if len(elites) == 2 else _times(len(elites))
    return [Part(first, WIDE / 4, _HEAD, 0.75), Part(second, 3 * WIDE / 4, _HEAD, 0.75)]


def _studs(elites: tuple[tuple[str, int], ...], bottom: int) -> list[Part]:
    """Tiny medals along the shield's foot, where nothing larger has room."""
    shown = min(_MOST_DOTS, len(elites))
    return [
        Part(counters.medal(), WIDE / 2 + 10 * (2 * place + 1 - shown), bottom - 8, 0.35)
        for place in range(shown)
    ]


@lru_cache(maxsize=16)
def _times(number: int) -> Piece:
    face = Canvas(MEDAL, MEDAL)
    face.rounded(Box(0, 4, MEDAL, MEDAL - 8), OBSIDIAN, 12)
    face.text(f"×{number}", MEDAL / 2, MEDAL / 2, 42, style.GOLD, BOLD, "centre", MEDAL)
    return face.cut()


@cache
def glow() -> Piece:
    """The light behind an army that has new troops."""
    light = Canvas(WIDE, WIDE)
    light.disc(WIDE / 2, WIDE / 2, WIDE, "#ffffff70")
    light.disc(WIDE / 2, WIDE / 2, WIDE - 10, WHITE)
    return light.cut()


@lru_cache(maxsize=64)
def _base(look: int, across: int) -> Piece:
    """What ties an army's medals to its shield."""
    base = Canvas(across, 66)
    base.rounded(base.bounds, OBSIDIAN, 33)
    base.rounded(base.bounds.inset(2), mix(seats.LOOKS[look].colour, OBSIDIAN, 0.4), 31)
    return base.cut()


@lru_cache(maxsize=256)
def shield(look: int, number: int) -> Piece:
    """That of an army with no troops is pale."""
    face, seat, (size, drop) = Canvas(WIDE, WIDE), seats.LOOKS[look], _SHIELDS[look]
    outline = seats.outline(look, WIDE / 2, WIDE / 2 + drop, size)
    face.shape(outline, OBSIDIAN, Edge(OBSIDIAN, 5))
    if number:
        face.shape(outline, style.lit(seat.colour), Edge(IVORY, 3.2))
    else:
        face.shape(outline, mix(seat.colour, IVORY, 0.8), Edge(seat.colour, 3.2))
    ink = seat.ink if number else style.THEME.faint
    face.text(str(number), WIDE / 2, WIDE / 2, 52 if number < 10 else 43, ink, BOLD, "centre")
    return face.cut()


@lru_cache(maxsize=256)
def elite(icon: str, vitality: int) -> Piece:
    """An elite's medal. One that can survive a hit has a dot for each vitality left."""
    face, middle = Canvas(MEDAL, MEDAL), MEDAL / 2
    face.place(counters.medal(), middle, middle)
    dots = min(_MOST_DOTS, vitality) if vitality > 1 else 0
    face.icon(masks.icon_or(icon, "shield"), middle, middle - (2 if dots else 0), 34, OBSIDIAN)
    for dot in range(dots):
        x = middle + 5.5 * (2 * dot + 1 - dots)
        face.disc(x, MEDAL - 6, 12, OBSIDIAN)
        face.disc(x, MEDAL - 6, 9, WHITE)
    return face.cut()
