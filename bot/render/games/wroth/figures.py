"""An army as one miniature: a warrior behind a shield with the number of all its troops, and a medal for each elite."""

from functools import cache, lru_cache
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
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.games.wroth.state import State

HEADLESS = 76  # the height of an army without its figure
_HEAD, _SHIELD = 26, 83  # the `y` of each
_MOST_DOTS = 4
_PITCH = MEDAL + 2  # of medals in a row
_IN_COMPANY = 0.85  # the zoom of a warrior who shares his place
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
    contested: bool = False  # whether another army stands beside it


def force_at(state: State, seat: int, place: int) -> Force:
    army = state.armies[seat]
    elites = tuple((piece.kind.icon, piece.vitality) for piece in army.elites(place))
    return Force(style.people_of(state, seat), style.look_of(state, seat), army.troops[place], elites)


def _is_led_by_an_elite(force: Force) -> bool:
    """Whether an elite stands in the warrior's place, because the army has no basic troop."""
    return 0 < force.troops == len(force.elites) and not force.damage


def _followers(force: Force) -> Force:
    """The army with only the elites that stand beside its shield."""
    return force._replace(elites=force.elites[1:]) if _is_led_by_an_elite(force) else force


def width(force: Force, columns: int) -> int:
    medals = len(_followers(force).elites)
    return WIDE + _PITCH * (medals if medals <= columns else min(1, columns))


def columns_in(room: int) -> int:
    """How many medals fit beside a shield."""
    return max(1, (room - WIDE) // _PITCH)


@lru_cache(maxsize=1024)
def army(force: Force, columns: int = 0) -> Group:
    """Up to so many elites stand in a row beside the shield. With no columns, they take the warrior's place."""
    across, look = width(force, columns), force.look
    crowded_out, led = bool(force.elites) and not columns, _is_led_by_an_elite(force)
    parts = [Part(glow(), WIDE / 2, WIDE / 2 + 4, 0.9)] if force.fresh else []
    if force.damage:
        parts.append(Part(counters.burst(force.damage, look), WIDE / 2, _HEAD + 5))
    elif crowded_out:
        parts.append(Part(_all_in_one(force), WIDE / 2, _HEAD + 2, 0.85))
    elif led:
        parts.append(Part(elite(look, *force.elites[0]), WIDE / 2, _HEAD + 4))
    elif force.troops:
        zoom = _IN_COMPANY if force.contested else 1
        parts.append(Part(warriors.warrior(force.people, look), WIDE / 2, TALL / 2, zoom))
    parts.append(Part(shield(look, force.troops), WIDE / 2, _SHIELD))
    if columns:
        parts += _beside(_followers(force), columns)
    elif force.damage:
        parts += _studs(force, TALL)
    if force.crowned:
        parts.append(Part(counters.crown(), WIDE / 2, _SHIELD - 32 if crowded_out or led else 13))
    return Group(across, TALL, tuple(parts))


def headless(force: Force) -> Group:
    """The army without its figure."""
    crown = [Part(counters.crown(), WIDE / 2, 8)] if force.crowned else []
    number = Part(shield(force.look, force.troops), WIDE / 2, HEADLESS - 35)
    return Group(WIDE, HEADLESS, (number, *crown, *_studs(force, HEADLESS)))


def _beside(force: Force, places: int) -> list[Part]:
    """A row of medals. If there are more than places, one medal has their number."""
    fit = len(force.elites) <= places
    medals = [elite(force.look, *each) for each in force.elites] if fit else [_all_in_one(force)]
    return [Part(medal, WIDE + _PITCH * (place + 0.5), _SHIELD) for place, medal in enumerate(medals)]


def _all_in_one(force: Force) -> Piece:
    number = len(force.elites)
    return elite(force.look, *force.elites[0]) if number == 1 else _counted(force.look, number)


def _studs(force: Force, bottom: int) -> list[Part]:
    """Tiny medals along the shield's foot, where nothing larger has room."""
    shown = min(_MOST_DOTS, len(force.elites))
    return [
        Part(counters.medal(force.look), WIDE / 2 + 10 * (2 * place + 1 - shown), bottom - 8, 0.3)
        for place in range(shown)
    ]


@lru_cache(maxsize=64)
def _counted(look: int, number: int) -> Piece:
    face, middle = Canvas(MEDAL, MEDAL), MEDAL / 2
    face.place(counters.medal(look), middle, middle)
    face.text(f"×{number}", middle - 1, middle, 40, seats.LOOKS[look].ink, BOLD, "centre", MEDAL - 12)
    return face.cut()


@cache
def glow() -> Piece:
    """The light behind an army that has new troops."""
    light = Canvas(WIDE, WIDE)
    light.disc(WIDE / 2, WIDE / 2, WIDE, "#ffffff70")
    light.disc(WIDE / 2, WIDE / 2, WIDE - 10, WHITE)
    return light.cut()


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
def elite(look: int, icon: str, vitality: int) -> Piece:
    """An elite's medal. One that can survive a hit has a dot for each vitality left."""
    face, middle = Canvas(MEDAL, MEDAL), MEDAL / 2
    face.place(counters.medal(look), middle, middle)
    dots = min(_MOST_DOTS, vitality) if vitality > 1 else 0
    face.icon(masks.icon_or(icon, "shield"), middle, middle - (2 if dots else 0), 40, seats.LOOKS[look].ink)
    for dot in range(dots):
        x = middle + 6 * (2 * dot + 1 - dots)
        face.disc(x, MEDAL - 7, 13, OBSIDIAN)
        face.disc(x, MEDAL - 7, 9, WHITE)
    return face.cut()
