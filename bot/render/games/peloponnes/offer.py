"""The auction as a bidder sees it: the tiles on offer, the disasters, and their own city."""

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.peloponnes import faces, lots, mats, page, perils
from bot.render.games.peloponnes.notes import Note
from bot.render.games.peloponnes.style import DANGER, LAND, SAFE
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.peloponnes.pack import Land
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.state import City, Lot, State

_COLUMNS, _PITCH = 3, faces.WIDTH + 20
_LOW = 256  # the height of a tile, where there are many
_BENEATH = lots.PLATE + 26


def draw(say: Writer, state: State, seat: int, displaced: int, remarks: list[Note]) -> PhoneCanvas:
    title = Message("On offer") if state.solo else Message("Outbid") if displaced else Message("Auction")
    canvas, city = page.step(say, title, state, seat), state.cities[seat]
    rows = len(state.lots) // _COLUMNS + 1  # with a place for the disasters
    room = page.END - page.TOP - mats.BARE - rows * _BENEATH
    notes = page.height_of(page.lines_of(say, remarks, 4))
    height = faces.ON_OFFER if rows * faces.ON_OFFER + notes <= room else min(_LOW, room // rows)
    cells = [
        Box(
            page.LEFT + 2 + n % _COLUMNS * _PITCH,
            page.TOP + n // _COLUMNS * (height + _BENEATH),
            faces.WIDTH,
            height,
        )
        for n in range(len(state.lots) + 1)
    ]
    reach = auction.within_reach(state, seat)
    for lot, box in zip(state.lots, cells, strict=False):
        _lot(canvas, state, lot, box, city, on_a_button=lot in reach)
    perils.column(canvas, state, cells[-1]._replace(height=height + lots.PLATE + 4))
    top = page.notes(canvas, cells[-1].bottom + _BENEATH, remarks, page.END - mats.BARE)
    return mats.close_step(canvas, state, seat, top)


def _lot(canvas: Canvas, state: State, lot: Lot, box: Box, city: City, *, on_a_button: bool) -> None:
    tile = lot.tile
    lots.face(canvas, state, tile, box, city)
    lots.plate(
        canvas, state, lot, Box(box.x, box.bottom + 10, box.width, lots.PLATE), too_dear=not on_a_button
    )
    foot = box.y + faces.NAME_BAND + faces.window(tile, box.height)
    lots.bid_on_face(canvas, state, lot, box)
    if isinstance(tile, Land):
        verdict, colour = _fit(tile, None if lot.conquered else city)
        left = box.x + (6 if foot - box.y > 190 else 84)  # or beside the wreath, if the painting is low
        frame.tag(canvas, verdict, left + canvas.width(verdict, 39, BOLD) + 29, foot - 30, colour, WHITE, 39)
    if on_a_button:
        canvas.rounded(box._replace(height=faces.NAME_BAND), faces.frame_colour(tile), 20, bottom=False)
        frame.option(canvas, name_of(tile), box.centre, box.y + 26, box.width)


def _fit(land: Land, bidder: City | None) -> Note:
    if bidder is None or not bidder.lands:
        return Message("land"), LAND
    return (Message("fits"), SAFE) if bidder.fits(land) else (Message("no fit"), DANGER)
