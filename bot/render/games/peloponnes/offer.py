"""The auction as a bidder sees it: the tiles on offer, the disasters, and their own stores."""

from bot.render.games.peloponnes import lots, mats, page, perils, step_notes
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.peloponnes.phases import auction
from engines.games.peloponnes.state import State

_HEIGHTS = (100, 114, 134)  # of a tile's row
_GAP, _MOST_LINES = 10, 3


def draw(say: Writer, state: State, seat: int, displaced: int) -> PhoneCanvas:
    title = Message("On offer") if state.solo else Message("Outbid") if displaced else Message("Auction")
    canvas, remarks = page.step(say, title, state, seat), step_notes.warnings(state, seat)
    top, end = page.TOP - _GAP + lots.HEADINGS, page.END - mats.bare_height(state)
    room = end - top - perils.TRACK - page.GAP - page.height_of(page.lines_of(say, remarks, _MOST_LINES))
    height = max((each for each in _HEIGHTS if len(state.lots) * (each + _GAP) <= room), default=_HEIGHTS[0])
    lots.headings(canvas, top - lots.HEADINGS, height)
    reach, pitch = auction.within_reach(state, seat), min(height + _GAP, (end - top) // len(state.lots))
    for lot in state.lots:
        box = Box(page.LEFT, top, page.INNER, height)
        lots.row(canvas, state, lot, box, state.cities[seat], on_a_button=lot in reach)
        top += pitch
    if top + perils.TRACK + page.GAP <= end:
        perils.track(canvas, state, top)
        top += perils.TRACK + page.GAP
    return mats.close_step(canvas, state, seat, page.notes(canvas, top, remarks, end))
