"""The halls, a storey each. A guest wears the garment's own silk, in an arch and on a plinth of its owner's colour."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import plinths, signs, style
from bot.render.games.rococo.art import figures, scenery
from bot.render.games.rococo.art.scenery import NICHE
from bot.render.games.rococo.style import HEADING, IVORY, JET, SMALL, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Ordinal, Text
from engines.games.rococo.pack import Garment, GuestSpace
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Spot, State

HEIGHT, _PLAQUE = 150, 256  # a hall's height, and the width of the part with its name and prizes
_WIDTH = style.band(0, HEIGHT).width
_ORDINAL, _LINE = 83, 49  # the room for "2nd", and the height of its line
_LINED_UP = 176  # the least width at which the shields of all places stand under each other


def news_for(state: State, seat: int | None) -> set[Spot]:
    """The places in the palace that are new to this viewer."""
    spots = (change.spot for change in state.latest(seat))
    return {spot for spot in spots if (spot.hall, spot.site, spot.all_halls) != (None, None, None)}


def draw(
    canvas: Canvas,
    state: State,
    number: int,
    box: Box,
    news: Collection[Spot],
    *,
    offered: bool = False,
    discount: int = 0,
    worth: bool = False,
) -> None:
    """Draws a hall: its name and prizes, a place for each guest, and its musician, with or without their `worth`."""
    room, seated, floor = state.side.halls[number], state.seated(number), box.bottom - 3
    *places, stage = _columns(max(len(hall.spaces) for hall in state.side.halls) + 1)
    places = places[: len(room.spaces)]
    canvas.fit(scenery.hall(number, _WIDTH, HEIGHT, _PLAQUE, tuple(places), stage), box)
    name(canvas, room.title, box.x + 4, box.y + 24, _PLAQUE - 8, offered=offered)
    for place, (points, holders) in enumerate(paid(state, scoring.hall_podium(state, number), room.prizes)):
        prize(
            canvas, place, points, holders, Box(box.x + 10, box.y + 53 + place * _LINE, _PLAQUE - 16, _LINE)
        )
    for place, (space, across) in enumerate(zip(room.spaces, places, strict=True)):
        x = box.x + across
        if place not in seated:
            canvas.place(free_space(space), x, floor - NICHE.height / 2)
            continue
        seat, garment = seated[place]
        canvas.place(_arch(seat), x, floor - NICHE.height / 2)
        canvas.place(guest(garment), x + 3, floor - plinths.HEIGHT - 45, 0.78)
        canvas.place(plinths.plinth(seat), x, floor - plinths.HEIGHT / 2)
        canvas.place(signs.shield(garment.prestige), x - 27, box.y + 25)
        if space.thimble:
            canvas.place(signs.thimble(), x + 33, box.y + 18, 0.6)
    for place in seated:
        if Spot(number, place) in news:  # on end at the arch's side, so that silk and owner show
            canvas.place(
                signs.new_tag(canvas), box.x + places[place] + NICHE.width / 2 - 2, box.middle - 4, turn=-90
            )
    plinths.site(canvas, state, number, box.x + stage, floor, news, discount)
    if worth:
        canvas.place(signs.shield(room.musician.prestige), box.x + stage - 32, box.y + 27)


def _columns(number: int) -> list[int]:
    """The middles of so many places, right of the plaque."""
    return [round(_PLAQUE + (_WIDTH - _PLAQUE) * (place + 0.5) / number) for place in range(number)]


@lru_cache(maxsize=8)
def _arch(seat: int) -> Piece:
    """A frame that makes one piece of a guest and its plinth. Its inside is plain, to keep the silk's colour."""
    alcove = Canvas.blank(NICHE.height, THEME.seat_colours[seat], NICHE.width)
    alcove.shape(scenery.arch(NICHE.inset(7)), IVORY)
    return alcove.cut(outline=scenery.arch(NICHE), edge=Edge(JET, 2))


def guest(garment: Garment) -> Piece:
    return figures.guest(garment.style, garment.colour, (0, 1, 0, 2)[len(garment.id) % 4])


@lru_cache(maxsize=128)
def free_space(space: GuestSpace) -> Piece:
    """What an empty plinth has: its thimble on it, and its reward above."""
    spot = Canvas(NICHE.width, NICHE.height)
    reward = [*signs.goods(space.reward, "+"), *([signs.tile_back()] if space.tile else [])]
    signs.line(spot, reward, NICHE.centre, 54, NICHE.width, "centre")
    if space.thimble:
        spot.place(signs.thimble(), NICHE.centre, NICHE.bottom - 34)
    return spot.cut()


def paid(state: State, podium: scoring.Podium, prizes: Sequence[int]) -> list[tuple[int, Sequence[int]]]:
    """What first and second place pay, each with those who hold it now. A tie for first leaves no second."""
    places = 2 if len(state.shops) > 2 and len(podium[0]) < 2 else 1
    return [(prizes[place], podium[place]) for place in range(places)]


def prize(
    canvas: Canvas, place: int, points: int, holders: Sequence[int], box: Box, ink: str = THEME.ink
) -> None:
    """Draws a line such as "1st", its prestige, and the tokens of those who hold that place."""
    shield = signs.shield(points)
    used = canvas.text(Ordinal(place + 1), box.x, box.middle, SMALL, ink, room=_ORDINAL)
    left = box.x + (_ORDINAL if box.width >= _LINED_UP else used + 4)
    canvas.place(shield, left + shield.width / 2, box.middle)
    left += shield.width + 6
    signs.line(canvas, [*map(signs.token, holders)], left, box.middle, box.right - left)


def name(
    canvas: Canvas, text: Text, x: int, y: int, room: int, *, offered: bool, ink: str = THEME.ink
) -> int:
    """Writes a name from `x` on: as an option if it is one, and otherwise as a heading. Returns the width."""
    if not offered:
        # The display face's figures are too small to read.
        face = BOLD if any(map(str.isdigit, canvas.say(text))) else THEME.face
        return canvas.text(text, x + 4, y, HEADING, ink, face, room=room - 4) + 4
    text = canvas.fitting(text, frame.SIZE, room - 16, BOLD)
    width = min(room, fonts.width(text, frame.SIZE, BOLD) + 32)
    return frame.option(canvas, text, x + width // 2, y, room).width


def name_on_two_lines(canvas: Canvas, title: Text, box: Box, ink: str) -> None:
    """Writes a name in the middle of the box's height, on two lines if it needs them."""
    first, *rest = fonts.wrapped(canvas.say(title), SMALL, box.width, THEME.face)
    lines = [first, " ".join(rest)] if rest else [first]
    for at, line in enumerate(lines):
        y = box.middle + 40 * at - 20 * (len(lines) - 1)
        canvas.text(line, box.x, y, SMALL, ink, THEME.face, room=box.width)
