"""The whole shop in one wide picture: the shelf, each player's basket, and the posters with the rules."""

from functools import lru_cache
from math import ceil

from bot.render import seats, tabletop
from bot.render.artist import Sheet
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import (
    boxes,
    changes,
    hand,
    layout,
    packaging,
    players,
    shelf,
    shop,
    signs,
    style,
    text,
)
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import LIVERIES, PRINT, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.tabletop import TABLE
from engines.core.languages import Language
from engines.core.messages import Joined, Plural
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Numbers, Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import State

_SIGN, _AWNING = Box(0, 0, TABLE.width, 96), Box(0, 96, TABLE.width, 56)
_SHELF, _BASKETS = Box(40, 156, 1560, 1120), Box(1644, 160, 732, 1320)
_POSTERS = Box(24, _SHELF.bottom + 16, _SHELF.width + 32, 196)
_LABEL = 34  # the height of the label with a box's hit points
_NOTE, _NOTES = 21, 88  # the size of the text under a box in one's own basket, and the room for it
# The sizes that a box in a basket may have. Boxes keep theirs from move to move, so they are seldom painted anew.
_WIDE = ((280, 220), (216, 200), (200, 144), (164, 144), (164, 104))  # enough for that text
_NARROW = ((128, 144), (108, 144), (128, 104), (128, 76), (104, 56))


def draw(say: Writer, state: State, viewer: int | None) -> Sheet:
    canvas = tabletop.empty(say, _room(say.language, state.pack.numbers))
    _progress(canvas, state)
    plan = layout.whole(state.shelf, _SHELF, _SHELF.height // 3)
    plan = layout.whole(state.shelf, _SHELF.moved(0, _SHELF.bottom - plan.bottom), plan.pitch)
    shelf.draw(canvas, state, plan, Display(changes.since(state, viewer)))
    shares = [3 if seat == viewer else 2 for seat in range(len(state.money))]
    y, leading = _BASKETS.y, players.leaders(state)
    for seat, share in enumerate(shares):
        box = _BASKETS._replace(y=y, height=_BASKETS.height * share // sum(shares) - 8)
        _basket(canvas, state, seat, box, leads=seat in leading)
        _contents(canvas, state, seat, box, own=seat == viewer)
        y = box.bottom + 8
    sections = [text.summary(state), *text.pictured(state, plan.cells), text.power_rules(state)]
    return Sheet("table", canvas, sections if viewer is None else [*sections, *text.hand(state, viewer)])


@lru_cache(maxsize=8)
def _room(language: Language, numbers: Numbers) -> Piece:
    room = Canvas.blank(TABLE.height, THEME.ground, TABLE.width, say=Writer(language))
    room.fill(_SIGN, THEME.shadow)
    room.fill(Box(0, _SHELF.bottom, _POSTERS.right + 12, TABLE.height), THEME.shadow)
    room.fit(shop.awning(TABLE.width, _AWNING.height, 80), _AWNING)
    room.text("Playmobattle", 40, _SIGN.middle, 76, THEME.accent, PRINT)
    for stat, box in zip(Stat, _POSTERS._replace(height=44).cells(4, gap=10), strict=True):
        room.rounded(box, style.STAT_TINTS[stat], 10)
        room.icon(style.STAT_ICONS[stat], box.x + 24, box.middle, 32, style.STAT_INKS[stat])
        used = room.text(stat.word, box.x + 46, box.middle, 27, style.STAT_INKS[stat], PRINT, room=130)
        actions = Joined([words.TACTICS[stat], words.ATTACKS[stat]], " · ")
        room.text(actions, box.right - 10, box.middle, _NOTE, THEME.ink, BOLD, "right", box.width - 66 - used)
    posters = Box(_POSTERS.x, _POSTERS.y + 54, _POSTERS.width, _POSTERS.height - 50).cells(8, gap=10)
    for (colour, rule), box in zip(wording.power_rules(numbers).items(), posters, strict=True):
        room.rounded(box, LIVERIES[colour].pale, 10)
        room.rounded(box._replace(height=36), LIVERIES[colour].deep, 10, bottom=False)
        room.place(signs.power(numbers, colour).piece, box.x + 19, box.y + 18, 0.75)
        room.text(colour.power, box.x + 40, box.y + 17, 24, WHITE, PRINT, room=box.width - 44)
        room.passage(rule, Box(box.x + 6, box.y + 36, box.width - 10, box.height - 36), 18, THEME.ink)
    return room.cut()


def _progress(canvas: Canvas, state: State) -> None:
    """The round and phase, a lamp for each round, and what customers have bought."""
    x = (
        TABLE.right
        - 40
        - canvas.text(
            rounds.status(state), TABLE.right - 40, _SIGN.middle, 48, THEME.paper, PRINT, "right", 700
        )
    )
    for number in range(state.last_round, 0, -1):
        x -= 56
        lit = number <= state.round
        canvas.disc(x, _SIGN.middle, 46, THEME.accent if lit else THEME.ground)
        canvas.text(number, x, _SIGN.middle, 28, THEME.ink if lit else THEME.paper, PRINT, "centre")
    if state.sold:
        canvas.token("shopping-bag", 560, _SIGN.middle, 56, THEME.paper, THEME.ink)
        sold = Plural("{n} box sold", "{n} boxes sold", len(state.sold))
        canvas.text(sold, 598, _SIGN.middle, 32, THEME.paper, PRINT, room=300)


def _basket(canvas: Canvas, state: State, seat: int, box: Box, *, leads: bool) -> None:
    ink, y = seats.LOOKS[seat].ink, box.y + players.HANDLE + players.RIM // 2
    canvas.fit(players.basket(seat, box.width, box.height), box)
    canvas.place(signs.owner(seat), box.x + 32, y)
    right = box.right - 24 - players.money(canvas, state, seat, box.right - 12, y)
    right -= canvas.text(players.score(state, seat), right, y, 44, ink, PRINT, "right") + 8
    if leads:
        canvas.place(signs.LEADS.piece, right - 24, y, 1.15)
    canvas.text(
        canvas.say.names[seat], box.x + 66, y, SIZE, ink, PRINT, room=right - box.x - 122, may_cut=True
    )


def _contents(canvas: Canvas, state: State, seat: int, basket: Box, *, own: bool) -> None:
    """The seat's boxes, as large as lets them all be seen. Under each of one's `own` is what it could do."""
    owned, top = state.owned(seat), players.HANDLE + players.RIM + 6
    inside = Box(basket.x + 24, basket.y + top, basket.width - 48, basket.height - top - 2)
    for width, height in (*_WIDE, *_NARROW):
        notes = _NOTES if own and (width, height) in _WIDE else 0
        across, down = (
            inside.width // (width + 6),
            inside.height // (pitch := height + _LABEL + notes + 6),
        )
        if across * down >= len(owned) and down:
            break
    room = across * max(1, down)
    shown = owned if len(owned) <= room else owned[: room - 1]
    filled = len(shown) + (len(shown) < len(owned))
    rows = max(1, ceil(filled / across))
    across = ceil(filled / rows)
    left, top = inside.centre - across * (width + 6) // 2 + 3, inside.middle - rows * pitch // 2 + 3
    places = [
        Box(left + n % across * (width + 6), top + n // across * pitch, width, height) for n in range(filled)
    ]
    for at, body in zip(shown, places, strict=False):
        canvas.shape(packaging.outline(body.inset(-3)), THEME.ink)
        boxes.draw(canvas, state, at, body)
        label = Box(body.x, body.bottom, width, _LABEL + notes - 2)
        canvas.rounded(label, THEME.paper, 8, top=False)
        points = words.hit_points(state[at].hit_points)
        canvas.text(points, label.centre, label.y + 16, 28, THEME.ink, PRINT, "centre", width - 4)
        if notes:
            card = hand.card(state, at)
            canvas.text(
                card.headline, label.centre, label.y + 44, _NOTE, THEME.ink, BOLD, "centre", width - 4
            )
            for note in card.notes:
                canvas.passage(
                    note, Box(label.x + 4, label.y + 54, width - 8, 66), _NOTE, THEME.faint, "centre"
                )
    if more := len(owned) - len(shown):
        last = places[-1]
        canvas.text(f"+{more}", last.centre, last.middle, SIZE, seats.LOOKS[seat].ink, PRINT, "centre")
