"""The halls. A guest wears the garment's own silk, and its owner's token stands beside them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.fonts import BOLD
from bot.render.games.rococo import signs
from bot.render.games.rococo.art import figures, ornaments, scenery
from bot.render.games.rococo.style import GOLD, HEADING, ON_DARK, SILVER, THEME
from bot.render.layout import Box, Point
from bot.render.painting import Piece
from engines.core.messages import Message, Ordinal, Text
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.pack import Garment, GuestSpace
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Spot, State

FRIEZE, LONG_HALL, DEEP_HALL = 54, 180, 264  # heights: a long hall has one rank of guests, and a deep one two
_FIGURE = 0.92  # the zoom of those who stand in a hall
_WIDE = 800  # the width from which a hall is a long one
_SPOT = Box(0, 0, 136, 132)  # a guest space with whoever stands on it


class Badges(NamedTuple):
    """How large the shields, coins and tokens in the palace are, and whether a decoration shows its prestige."""

    zoom: float
    worth: bool


BRIEF, FULL, SMALL_PRINT = Badges(1, False), Badges(1, True), Badges(0.7, True)


def news_for(state: State, seat: int | None) -> set[Spot]:
    """The places in the palace that are new to this viewer."""
    spots = (change.spot for change in state.latest(seat))
    return {spot for spot in spots if (spot.hall, spot.site, spot.all_halls) != (None, None, None)}


def rooms(top: int, left: int, width: int, gap: int, *, setback: int = 0) -> list[Box]:
    """The Royal Hall, above two storeys of two halls. `gap` lies between the storeys."""
    half = (width - 12) // 2
    lower = [
        Box(x, top + LONG_HALL + gap + storey * (DEEP_HALL + gap), half, DEEP_HALL)
        for storey in range(2)
        for x in (left, left + width - half)
    ]
    return [Box(left + setback, top, width - 2 * setback, LONG_HALL), *lower]


def walls(canvas: Canvas, number: int, box: Box) -> None:
    canvas.fit(scenery.hall(number, box.width, box.height, FRIEZE), box)


def furnish(
    canvas: Canvas,
    state: State,
    number: int,
    box: Box,
    news: Collection[Spot],
    *,
    offered: bool = False,
    discount: int = 0,
    badges: Badges = BRIEF,
) -> None:
    """Draws a hall's name and majority, its guests and its musician, on its `walls`."""
    room, seated, y = state.side.halls[number], state.seated(number), box.y + FRIEZE // 2
    paid = prizes(state, scoring.hall_podium(state, number), room.prizes, named=box.width > _WIDE)
    if box.width > _WIDE:
        paid = [Message("Most garments:"), *paid]
    used = signs.line(canvas, paid, box.right - 8, y, max(220, box.width - 290), "right", ink=THEME.faint)
    name(canvas, room.title, box.x + 8, y, box.width - used - 20, offered=offered)
    *spots, stage = _standing_room(box, len(room.spaces) + 1)
    for place, (space, (x, feet)) in enumerate(zip(room.spaces, spots, strict=True)):
        garment = seated[place][1] if place in seated else None
        figure = _dressed(guest(garment), space.thimble) if garment else _waiting(space, place % 2)
        canvas.place(figure, x, feet - _SPOT.height / 2 + 10)
    site(canvas, state, number, *stage, news, discount, badges=badges)
    for place, (seat, garment) in seated.items():  # last, so that nobody stands before them
        x, feet = spots[place]
        canvas.place(signs.shield(garment.prestige), x - 38, feet - 68, badges.zoom)
        canvas.place(signs.token(seat, Spot(number, place) in news), x + 34, feet - 33, badges.zoom)


@lru_cache(maxsize=64)
def _dressed(figure: Piece, thimble: bool) -> Piece:
    spot = Canvas(_SPOT.width, _SPOT.height)
    spot.oval(_SPOT.centre - 4, 70, 128, 124, Gradient(("#fff3d0f0", "#fff3d0a0", "#fff3d000"), "outward"))
    spot.place(_dais(thimble=thimble), _SPOT.centre, _SPOT.bottom - 18)
    spot.place(figure, _SPOT.centre - 4, _SPOT.bottom - 70, _FIGURE)
    return spot.cut()


@lru_cache(maxsize=128)
def _waiting(space: GuestSpace, style: int) -> Piece:
    """A guest whom nobody has dressed yet."""
    spot = Canvas(_SPOT.width, _SPOT.height)
    spot.place(figures.shade(("gown", "coat")[style]), _SPOT.centre, _SPOT.bottom - 68, 0.8, opacity=0.3)
    spot.place(free_space(space), _SPOT.centre, _SPOT.bottom - 48)
    return spot.cut()


def _standing_room(box: Box, people: int) -> list[Point]:
    """Where each has their feet, the back rank first."""
    if box.width > _WIDE:
        pitch = (box.width - 16) / people
        return [(box.x + 8 + pitch * (place + 0.5), box.bottom - 6) for place in range(people)]
    back, front = people // 2, (people + 1) // 2
    pitch = (box.width - 20) / (front + 0.5 if back == front else front)
    return [
        *((box.x + 10 + pitch * (place + 1), box.bottom - 98) for place in range(back)),
        *((box.x + 10 + pitch * (place + 0.5), box.bottom - 4) for place in range(front)),
    ]


def guest(garment: Garment) -> Piece:
    return figures.guest(garment.style, garment.colour, (0, 1, 0, 2)[len(garment.id) % 4])


@lru_cache(maxsize=2)
def _dais(*, thimble: bool) -> Piece:
    """A guest space. A thimble space is gilt, which still shows once somebody stands on it."""
    step = Canvas(108, 32)
    if thimble:
        step.oval(54, 18, 108, 28, "#6d4a0c")
        step.oval(54, 14, 106, 26, GOLD)
    else:
        step.oval(54, 18, 96, 26, "#33202e50")
        step.oval(54, 15, 94, 24, "#b9a59e")
    return step.cut()


@lru_cache(maxsize=128)
def free_space(space: GuestSpace) -> Piece:
    """An empty guest space, with its thimble and its reward standing on it."""
    spot = Canvas(112, 92)
    spot.place(_dais(thimble=space.thimble), 56, 76)
    things = [signs.thimble()] if space.thimble else []
    things += [*signs.goods(space.reward, "+"), *([signs.tile_back()] if space.tile else [])]
    signs.line(spot, things, 56, 54, 108, "centre")
    return spot.cut()


def site(
    canvas: Canvas,
    state: State,
    number: int,
    x: float,
    feet: float,
    news: Collection[Spot],
    discount: int = 0,
    *,
    badges: Badges = BRIEF,
    zoom: float = _FIGURE,
) -> None:
    """Draws a decoration. Until it is funded it is pale, and has its price."""
    (kind, space), owner = state.side.sites[number], state.patrons[number]
    art, y = ornaments.decoration(kind, number), feet - 62 * zoom - 2
    pale = 0.45 if kind is Ornament.FIREWORK else 0.78
    canvas.place(art, x - 8, y, zoom, opacity=pale if owner is None else 1)
    if kind is Ornament.FIREWORK:
        canvas.text(
            f"×{space.multiplier}", x - 10, y - 10, HEADING, THEME.paper, BOLD, "centre", edge=ON_DARK
        )
    if badges.worth:
        canvas.place(signs.shield(space.prestige), x - 34 * badges.zoom, feet - 24, badges.zoom)
    if owner is None:
        canvas.place(signs.coin(max(0, space.cost - discount)), x + 22, feet - 24, badges.zoom)
    else:
        canvas.place(signs.token(owner, Spot(site=number) in news), x + 24, feet - 24, badges.zoom)


def prizes(
    state: State, places: scoring.Podium, paid: Sequence[int], *, named: bool = False
) -> list[signs.Item]:
    """What first and second place pay, each with those who hold it now. A tie for first leaves no second."""
    items: list[signs.Item] = []
    for place in range(2 if len(state.shops) > 2 and len(places[0]) < 2 else 1):
        if named:
            items += [signs.space(2), Ordinal(place + 1)]
        items.append(_prize(place, paid[place], tuple(places[place])))
    return items


@lru_cache(maxsize=512)
def _prize(place: int, points: int, holders: tuple[int, ...]) -> Piece:
    """A gilt plaque for first place, and a silver one for second."""
    shield = signs.shield(points)
    plaque = Canvas(shield.width + 12 + 50 * max(1, len(holders)), 54)
    plaque.rounded(plaque.bounds.inset(1), SILVER if place else GOLD, 12)
    plaque.place(shield, 6 + shield.width / 2, 27)
    if not holders:
        plaque.disc(shield.width + 35, 27, 26, "#33202e30")
    for at, seat in enumerate(holders):
        plaque.place(signs.token(seat), shield.width + 35 + 50 * at, 27, 0.92)
    return plaque.cut()


def name(
    canvas: Canvas, text: Text, x: int, y: int, room: int, *, offered: bool, ink: str = THEME.ink
) -> int:
    """Writes a name from `x` on: as an option if it is one, and otherwise as a heading. Returns the width."""
    if not offered:
        # The display face's figures are too small to read.
        face = BOLD if any(map(str.isdigit, canvas.say(text))) else THEME.face
        edge = None if ink in (THEME.ink, THEME.faint) else ON_DARK
        return canvas.text(text, x + 4, y, HEADING, ink, face, room=room - 4, edge=edge) + 4
    text = canvas.fitting(text, frame.SIZE, room - 16, BOLD)
    width = min(room, fonts.width(text, frame.SIZE, BOLD) + 32)
    return frame.option(canvas, text, x + width // 2, y, room).width
