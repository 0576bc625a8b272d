"""The whole shop in one wide picture: the shelf, each player's basket, and a player aid."""

from collections.abc import Sequence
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
    dolls,
    hand,
    layout,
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
from engines.core.messages import Joined, Message, Plural
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Numbers, Stat
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import State

_SIGN, _AWNING = Box(0, 0, TABLE.width, 96), Box(0, 96, TABLE.width, 56)
_SHELF, _BASKETS = Box(40, 156, 1560, 1120), Box(1644, 160, 732, 1320)
_AID = Box(24, _SHELF.bottom + 12, _SHELF.width + 32, 204)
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
    _shopkeepers(canvas, plan, state.shelf.rack)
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
    room.fit(shop.awning(TABLE.width, _AWNING.height, 80), _AWNING)
    room.text("Playmobattle", 40, _SIGN.middle, 76, THEME.accent, PRINT)
    room.fit(_player_aid(room.say, numbers), _AID)
    return room.cut()


def _player_aid(say: Writer, numbers: Numbers) -> Piece:
    """A printed card: each figure with its two actions, and each colour with its power."""
    card = Canvas.blank(_AID.height, THEME.paper, _AID.width, say=say)
    card.fill(Box(0, 0, _AID.width, 46), style.WOOD_DARK)
    card.text(Message("Player aid"), 20, 23, 30, THEME.accent, PRINT, room=150)
    for stat, box in zip(Stat, Box(180, 0, _AID.width - 190, 46).cells(4, gap=10), strict=True):
        card.place(signs.STATS[stat].piece, box.x + 18, box.middle, 0.72)
        used = card.text(stat.word, box.x + 42, box.middle, 25, WHITE, PRINT, room=116)
        actions = Joined([words.TACTICS[stat], words.ATTACKS[stat]], " · ")
        card.text(actions, box.x + 50 + used, box.middle, 19, WHITE, room=box.width - 44 - used)
    cells = Box(14, 52, _AID.width - 28, _AID.height - 58).cells(4, 2, gap=4)
    for (colour, rule), box in zip(wording.power_rules(numbers).items(), cells, strict=True):
        card.place(signs.power(numbers, colour).piece, box.x + 25, box.middle)
        card.text(colour.power, box.x + 56, box.y + 12, 22, LIVERIES[colour].deep, PRINT, room=box.width - 60)
        card.passage(rule, Box(box.x + 56, box.y + 23, box.width - 56, box.height - 21), 18, THEME.ink)
    return card.cut(radius=18, shadow=8)


def _shopkeepers(canvas: Canvas, plan: layout.Plan, rack: Sequence[int]) -> None:
    """The rack's name and two figures on top of the shelf, where the Specials leave room."""
    if rack and plan.pitch >= layout.FULL[0] and plan.cells[rack[-1]].right < _SHELF.right - 560:
        last = plan.cells[rack[-1]]
        canvas.text(Message("Specials"), last.right + 24, last.bottom - 36, SIZE, THEME.paper, PRINT)
        for x, shirt, hat in ((_SHELF.right - 280, "#f6f1e6", 2), (_SHELF.right - 130, "#ff96c8", 4)):
            canvas.place(dolls.doll(shirt, hat, hat // 4), x, plan.cells[rack[0]].bottom - 74, 0.75)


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
    canvas.place(signs.shape(seat), box.x + 32, y)
    right = box.right - 24 - players.money(canvas, state, seat, box.right - 12, y)
    right -= canvas.text(players.score(state, seat), right, y, 44, ink, PRINT, "right") + 8
    if leads:
        canvas.place(signs.LEADS.piece, right - 24, y)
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
