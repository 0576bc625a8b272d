"""The private picture: the cards in hand, the silk on the rack, and what could be made of it."""

from collections.abc import Sequence

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import line_height
from bot.render.games.rococo import cards, purse, signs, style, text, warehouse, workshop
from bot.render.games.rococo.signs import SMALL, Piece
from bot.render.games.rococo.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Listing, Message, Text
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.pack import Employee, Tile
from engines.games.rococo.phases import rounds
from engines.games.rococo.state import State


def draw(state: State, seat: int, say: Writer) -> PhoneCanvas:
    shop = state.shops[seat]
    canvas = frame.sheet(
        THEME,
        Message("Your shop"),
        Message("Income {livre}", livre=words.livre(rounds.income(state, seat))),
        say=say,
    )
    y = purse.draw(canvas, state, seat, frame.TOP - 6)
    y = cards.draw(canvas, shop.hand, y, 524)
    y = workshop.outlook(canvas, state, shop, _rack(canvas, shop.rack, y), priced=False)
    lines = 2 if y + 220 <= TALLEST else 1
    y = roster(canvas, Message("Supply"), text.by_name(shop.supply), y, lines)
    return canvas.trimmed(roster(canvas, Message("Discards"), shop.discards, y, lines) + 10)


def _rack(canvas: Canvas, tiles: Sequence[Tile], top: int) -> int:
    if not tiles:
        return top
    box, faces = style.band(top, 76), [warehouse.face(tile) for tile in tiles]
    used = canvas.text(Message("Rack"), box.x + 4, box.middle, 44, THEME.accent, THEME.face) + 24
    signs.line(
        canvas,
        at_most(canvas, faces, box.width - used, THEME.paper),
        box.x + used,
        box.middle,
        box.width - used,
    )
    return box.bottom + 16


def at_most(canvas: Canvas, pieces: Sequence[Piece], room: int, ink: str) -> list[signs.Item]:
    """As many of the pieces as have room, and then how many more there are."""
    shown: list[signs.Item] = [*pieces]
    for kept in range(len(pieces) - 1, 0, -1):
        if sum(signs.natural_width(canvas, item) + 6 for item in shown) <= room:
            break
        shown = [*pieces[:kept], signs.Word(Message("and {n} more", n=len(pieces) - kept), ink)]
    return shown


def roster(canvas: Canvas, title: Text, staff: Sequence[Employee], top: int, most_lines: int = 2) -> int:
    """Lists employees by name only. Returns the `y` below them."""
    box = style.band(top, 0)
    for kept in range(len(staff), -1, -1):
        more = [Message("{n} more", n=len(staff) - kept)] if kept < len(staff) else []
        listed = Listing([*staff[:kept], *more], "and" if more else "commas") or Message("none")
        line = Message("{title}: {cards}.", title=title, cards=listed)
        if len(fonts.wrapped(canvas.say(line), SMALL, box.width - 8)) <= most_lines:
            break
    return (
        canvas.paragraph(line, box.x + 4, top + 22, SMALL, THEME.paper, box.width - 8)
        - line_height(SMALL) // 2
        + 6
    )
