"""The parts of the palace. A guest's niche has the colour of the seat that dressed them, and the silk's letter."""

from collections.abc import Collection, Sequence

from bot.render import fonts, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.frame import KeyEntry
from bot.render.games.rococo import cards, signs
from bot.render.games.rococo.signs import SMALL, Piece
from bot.render.games.rococo.style import GILT, NIGHT, ORNAMENTS, THEME, WALLS
from bot.render.layout import Box
from engines.core.messages import Message, Text
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.pack import Garment, GuestSpace
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Spot, State

LABEL, PITCH = 284, 93
_IVORY, _GUESTS = "#fffaf0", Message("Rented garments")


def news_for(state: State, seat: int | None) -> set[Spot]:
    """The places in the palace that are new to this viewer."""
    spots = (change.spot for change in state.latest(seat))
    return {spot for spot in spots if (spot.hall, spot.site, spot.all_halls) != (None, None, None)}


def cells(box: Box, number: int, left: int = LABEL, pitch: int = PITCH) -> list[Box]:
    return [
        Box(box.x + left + place * pitch, box.y + 8, pitch - 11, box.height - 14) for place in range(number)
    ]


def prize_words(state: State) -> Text:
    return Message("Majority, 2nd") if len(state.shops) > 2 else Message("Majority")


def columns(canvas: Canvas, state: State, box: Box, middle: Text = _GUESTS) -> None:
    """Draws a cornice that says what stands in each hall's row."""
    canvas.rounded(box, GILT, 10)
    canvas.rounded(box._replace(height=box.height - 5), THEME.accent, 10)
    y = box.middle - 2
    canvas.text(prize_words(state), box.x + 12, y, SMALL, THEME.ink, room=LABEL)
    canvas.text(middle, box.x + LABEL + 270, y, SMALL, THEME.ink, align="centre", room=510)
    canvas.text(Message("Musician"), box.right - 10, y, SMALL, THEME.ink, align="right", room=200)


def hall(
    canvas: Canvas,
    state: State,
    number: int,
    box: Box,
    news: Collection[Spot],
    *,
    offered: bool = False,
    discount: int = 0,
) -> None:
    """Draws a hall's name and majority, its guests and its musician, on a wall that is already painted."""
    room, wall, seated = state.side.halls[number], WALLS[number], state.seated(number)
    _heading(canvas, room.title, box, THEME.ink, offered=offered)
    _podium(canvas, state, scoring.hall_podium(state, number), room.prizes, box)
    for place, (space, cell) in enumerate(zip(room.spaces, cells(box, len(room.spaces)), strict=True)):
        if Spot(number, place) in news:
            signs.halo(canvas, cell, 8)
            canvas.rounded(cell, wall, 8)
        if place in seated:
            _guest(canvas, *seated[place], space, cell)
        else:
            niche(canvas, space, cell, wall)
    site(canvas, state, number, cells(box, 1, box.width - PITCH + 2)[0], news, discount)


def _heading(canvas: Canvas, name: Text, box: Box, ink: str, *, offered: bool = False) -> None:
    if offered:
        cards.name(canvas, name, box.x + 6, box.y + 34, LABEL - 14, offered=True)
    else:
        canvas.text(name, box.x + 12, box.y + box.height // 4, 42, ink, THEME.face, room=LABEL - 22)


def prizes(state: State, places: scoring.Podium, paid: tuple[int, int]) -> list[Piece]:
    """What first and second place pay, each followed by those who hold it now. A tie for first leaves no second."""
    pieces: list[Piece] = []
    for prize, holders in list(zip(paid, places, strict=True))[: 2 if len(state.shops) > 2 else 1]:
        if len(places[0]) < 2 or holders:
            pieces += [
                signs.shield(prize),
                *([signs.seat_mark(seat) for seat in holders] or [signs.space(42)]),
            ]
            pieces.append(signs.space(8))
    return pieces[:-1]


def _podium(canvas: Canvas, state: State, places: scoring.Podium, paid: tuple[int, int], box: Box) -> None:
    signs.line(canvas, prizes(state, places, paid), box.x + 12, box.bottom - 27, LABEL - 24)


def _arch(canvas: Canvas, cell: Box, colour: str) -> None:
    canvas.rounded(cell, colour, cell.width // 2, bottom=False)


def _guest(canvas: Canvas, seat: int, garment: Garment, space: GuestSpace, cell: Box) -> None:
    colour = seats.LOOKS[seat].colour
    _arch(canvas, cell, mix(colour, THEME.ink, 0.4))
    _arch(canvas, cell.inset(3), mix(colour, THEME.ink, 0.06))
    signs.dress(canvas, garment, cell.centre, cell.middle - 3, min(cell.width - 16, cell.height - 20), _IVORY)
    _owner(canvas, seat, cell)
    signs.silk_tag(garment.colour).draw(canvas, cell.x + 15, cell.bottom - 19)
    if space.thimble:
        signs.thimble(32).draw(canvas, cell.right - 10, cell.y + 16)


def niche(canvas: Canvas, space: GuestSpace, cell: Box, wall: str) -> None:
    """Draws a free space, with what it gives."""
    _arch(canvas, cell, mix(wall, THEME.ink, 0.22))
    _arch(canvas, Box(cell.x + 3, cell.y + 5, cell.width - 6, cell.height - 5), mix(wall, THEME.ink, 0.09))
    gifts = [*signs.goods(space.reward, "+"), *([signs.TILE] if space.tile else [])]
    if space.thimble:
        size = min(44, cell.height - 52) if gifts else 50
        signs.thimble(size).draw(canvas, cell.centre, cell.y + 3 + size // 2 if gifts else cell.middle + 4)
    y = cell.bottom - 26 if space.thimble else cell.middle + 4
    signs.line(canvas, gifts, cell.centre, y, cell.width, "centre")


def site(
    canvas: Canvas, state: State, number: int, cell: Box, news: Collection[Spot], discount: int = 0
) -> None:
    """Draws a decoration space, with its owner or its price."""
    (kind, space), owner = state.side.sites[number], state.patrons[number]
    if Spot(site=number) in news:
        signs.halo(canvas, cell, 10)
    face, ink = _plaque(canvas, cell, owner)
    size = cell.height - 50 if owner is None else min(cell.width, cell.height) - 24
    x, y = cell.centre - 5 * (owner is not None), cell.y + 3 + size // 2
    if kind is Ornament.FIREWORK:
        canvas.text(f"×{space.multiplier}", cell.centre, min(y, cell.y + 24), SMALL, ink, BOLD, "centre")
    else:
        canvas.icon(ORNAMENTS[kind], x, y, size, mix(ink, face, 0.1))
    if owner is None:
        signs.coin(max(0, space.cost - discount)).draw(canvas, cell.centre, cell.bottom - 24)
    else:
        _owner(canvas, owner, cell)


def _plaque(canvas: Canvas, cell: Box, owner: int | None) -> tuple[str, str]:
    """Draws a plaque, and returns the colours of its face and of what is written on it."""
    face, ink = (WHITE, THEME.faint) if owner is None else (seats.LOOKS[owner].colour, seats.LOOKS[owner].ink)
    canvas.rounded(cell, mix(face, THEME.ink, 0.35), 10)
    canvas.rounded(cell.inset(2), face, 8)
    return face, ink


def _owner(canvas: Canvas, seat: int, cell: Box) -> None:
    canvas.disc(cell.right - 17, cell.bottom - 18, 42, WHITE)
    seats.mark(canvas, seat, cell.right - 17, cell.bottom - 18, 36)


def fireworks(canvas: Canvas, state: State, box: Box, news: Collection[Spot], discount: int = 0) -> None:
    canvas.card(box, NIGHT, THEME.shadow)
    _heading(canvas, Message("Fireworks"), box, THEME.accent)
    _podium(canvas, state, scoring.firework_podium(state), state.side.firework_prizes, box)
    numbers = state.side.numbers[Ornament.FIREWORK]
    row = cells(box, len(numbers))
    for number, cell in zip(numbers, row, strict=True):
        site(canvas, state, number, cell, news, discount)
    royal = state.side.halls[scoring.ROYAL_HALL].title
    wordings = (
        Message("Each multiplies a {hall} garment", hall=royal),
        Message("Each multiplies a garment"),
        Message("Multipliers"),
    )
    remark(canvas, wordings, row[-1].right + 12, box, THEME.paper)


def remark(canvas: Canvas, wordings: Sequence[Text], left: int, box: Box, ink: str) -> None:
    """Writes the first of the wordings that has room in two lines in the rest of the box."""
    room = box.right - left - 6
    wrapped = (fonts.wrapped(canvas.say(each), SMALL, room) for each in wordings)
    lines = next(
        (
            each
            for each in wrapped
            if len(each) <= 2 and max(fonts.width(line, SMALL) for line in each) <= room
        ),
        (),
    )
    for number, line in enumerate(lines):
        y = box.middle + 42 * number - 21 * (len(lines) - 1)
        canvas.text(line, left + room // 2, y, SMALL, ink, align="centre")


def all_halls(canvas: Canvas, state: State, row: Sequence[Box], news: Collection[Spot]) -> None:
    for place, (prize, cell) in enumerate(zip(state.side.all_halls, row, strict=True)):
        owner = state.all_halls[place] if place < len(state.all_halls) else None
        if Spot(all_halls=place) in news:
            signs.halo(canvas, cell, 10)
        _plaque(canvas, cell, owner)
        signs.shield(prize).draw(
            canvas, cell.centre - 10 * (owner is not None), cell.middle if owner is None else cell.y + 31
        )
        if owner is not None:
            _owner(canvas, owner, cell)


def colour_key(state: State) -> list[KeyEntry]:
    return [signs.COLOUR_KEY] if any(shop.guests for shop in state.shops) else []


def key(state: State, news: Collection[Spot], *more: KeyEntry, brief: bool = False) -> list[KeyEntry]:
    return [
        signs.PRESTIGE_KEY if brief else signs.FORECAST_KEY,
        *more,
        *colour_key(state),
        signs.THIMBLE_KEY,
        signs.TILE_KEY,
        *([signs.NEW_KEY] if news else []),
    ]
