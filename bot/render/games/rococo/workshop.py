"""The garments on display: what each takes, what it gives, and what a player still lacks for it."""

from collections import Counter
from collections.abc import Container

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import cards, signs, style
from bot.render.games.rococo.signs import SMALL, Piece, Word
from bot.render.games.rococo.style import BLUSH, CLOSED, GAP, HOLLOW, READY, SILKS, THEME
from bot.render.layout import Box, grid
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.rococo.kinds import Colour, Material
from engines.games.rococo.pack import Garment
from engines.games.rococo.phases import flow, tailoring
from engines.games.rococo.state import Change, Shop, State

ROW, OUTLOOK = 136, 492
_EMPTY_ROW, _MOST_IN_OUTLOOK, _BRIEF, _WORTH = 64, 6, 126, 54
KEY = (signs.LIVRE_KEY, signs.SILK_KEY, *signs.NOTION_KEYS, signs.PRESTIGE_KEY, signs.THIMBLE_KEY)


def draw(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Workshop"), flow.status(state), say=say)
    news = state.latest(None)
    key = [*KEY, *([signs.NEW_KEY] if makers(state, news) else [])]
    bottom = windows(canvas, state, news, frame.TOP, canvas.bounds.height - frame.key_height(key, say) - 12)
    return canvas.trimmed(frame.key(canvas, THEME, bottom, key) + 10)


def makers(state: State, news: list[Change]) -> dict[int, int]:
    """Who has just emptied each window."""
    return {c.spot.window: c.seat for c in news if c.spot.window is not None and c.round == state.round}


def windows(
    canvas: Canvas,
    state: State,
    news: list[Change],
    top: int,
    floor: int,
    *,
    shop: Shop | None = None,
    offered: Container[str] = (),
    discount: int = 0,
) -> int:
    """Draws a row for each garment, the offered ones first if not all have room. Returns the `y` below them."""
    shown = [
        (g, price) for g, price in zip(state.windows, state.pack.numbers.window_prices, strict=True) if g
    ]
    made = list(makers(state, news).values())
    most = (floor - top - _EMPTY_ROW * bool(made)) // (ROW + GAP)
    more = 0 if len(shown) <= most else len(shown) - most + 1
    if more:
        shown = sorted(shown, key=lambda pair: pair[0].id not in offered)[:-more]
    for garment, usual in shown:
        price, box = max(0, usual - discount), style.band(top, ROW)
        is_open = garment.id in offered
        garment_row(canvas, garment, box, price, offered=is_open, closed=bool(shop) and not is_open)
        if shop:
            remark = lacks(shop, garment, price)
            if not remark:
                remark = [
                    Word(Message("you can make it"), READY, BOLD)
                    if is_open
                    else Word(Message("needs a Master"), THEME.faint)
                ]
            signs.line(canvas, remark, box.right - 16, box.y + 101, 470, "right")
        top = box.bottom + GAP
    notes: list[list[signs.Item]] = [[Word(Message("And {n} more.", n=more), THEME.paper)]] if more else []
    if made:
        notes.append([Word(Message("Just made by"), THEME.paper), *map(signs.new_mark, made)])
    if not shown and not made:
        notes.append([Word(Message("Every window is empty until the next round."), THEME.paper)])
    for pieces in notes:
        canvas.rounded(box := style.band(top, _EMPTY_ROW), HOLLOW)
        signs.line(canvas, pieces, box.centre, box.middle, box.width, "centre")
        top = box.bottom + 4
    return top


def garment_row(
    canvas: Canvas, garment: Garment, box: Box, price: int, *, offered: bool = False, closed: bool = False
) -> None:
    paper = CLOSED if closed else THEME.paper
    canvas.card(box, paper, THEME.shadow)
    canvas.rounded(
        Box(box.x + 10, box.y + 8, 112, box.height - 16),
        mix(paper, SILKS[garment.colour], 0.18),
        56,
        bottom=False,
    )
    signs.dress(canvas, garment, box.x + 66, box.middle + 4, 100)
    x, y = box.x + 134, box.y + 38
    used = cards.name(canvas, name_of(garment), x, y, 400, offered=offered)
    if garment.thimble:
        signs.thimble().draw(canvas, x + used + 28, y)
    gives: list[signs.Item] = [
        Word(Message("Rent"), THEME.faint),
        signs.shield(garment.prestige),
        signs.space(4),
        Word(Message("or sell"), THEME.faint),
        signs.coin(garment.value),
    ]
    signs.line(canvas, gives, box.right - 16, y, 420, "right")
    signs.line(canvas, [Word(Message("Pay"), THEME.faint), *needs(garment, price)], x + 2, box.y + 101, 420)


def needs(garment: Garment, price: int) -> list[Piece]:
    return [
        *([signs.coin(price)] if price else []),
        *signs.bales(garment.silk),
        *signs.goods(garment.notions),
    ]


def lacks(shop: Shop, garment: Garment, price: int) -> list[signs.Item]:
    short = ([signs.coin(price - shop.livre)] if price > shop.livre else []) + signs.materials(
        tailoring.shortfall(shop, garment)
    )
    return [Word(Message("lacks"), THEME.faint), *short] if short else []


def outlook(canvas: Canvas, state: State, shop: Shop | None, top: int, *, priced: bool = True) -> int:
    """Draws the garments in brief, for whoever is after materials. What the shop already has is ticked."""
    shown = [
        (g, price) for g, price in zip(state.windows, state.pack.numbers.window_prices, strict=True) if g
    ]
    if not shown:
        return top
    more = max(0, len(shown) - _MOST_IN_OUTLOOK)
    caption = style.band(top, 0)
    used = canvas.text(
        Message("Each garment uses up"), caption.x + 4, top + 20, 44, THEME.accent, THEME.face, room=660
    )
    if more:
        canvas.text(
            Message("and {n} more", n=more), caption.right, top + 20, SMALL, THEME.paper, align="right"
        )
    if shop and not more:
        owned: list[signs.Item] = [signs.tick(), Word(Message("you have it"), THEME.paper)]
        signs.line(canvas, owned, caption.right, top + 20, caption.width - used - 24, "right")
    boxes = grid(top + 54, 3, _BRIEF + _WORTH * priced, len(shown) - more, gap=10)
    for (garment, price), box in zip(shown[more:], boxes, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        room = box.width - 20 - 32 * garment.thimble
        canvas.text(name_of(garment), box.x + 12, box.y + 27, SMALL, THEME.ink, THEME.face, room=room)
        if garment.thimble:
            signs.thimble(38).draw(canvas, box.right - 22, box.y + 26)
        if priced:
            canvas.rounded(foot := Box(box.x, box.y + _BRIEF, box.width, _WORTH), BLUSH, top=False)
            rent: list[signs.Item] = [Word(Message("Rent"), THEME.faint), signs.shield(garment.prestige)]
            sell: list[signs.Item] = [Word(Message("Sell"), THEME.faint), signs.coin(garment.value)]
            signs.line(canvas, rent, foot.x + 6, foot.middle, foot.width // 2 - 6)
            signs.line(canvas, sell, foot.right - 6, foot.middle, foot.width // 2 - 6, "right")
        else:
            signs.line(canvas, [signs.shield(garment.prestige)], box.right - 6, box.y + 80, 166, "right")
        pieces = _used_up(shop, garment, price * priced)
        signs.line(canvas, pieces, box.x + 10, box.y + 76, box.width - (20 if priced else 66))
    return _outlook_key(canvas, boxes[-1].bottom + 12, any(g.thimble for g, _ in shown))


def _used_up(shop: Shop | None, garment: Garment, price: int) -> list[Piece]:
    if not shop:
        return needs(garment, price)
    coin, short = signs.coin(price), tailoring.shortfall(shop, garment)
    pieces = [signs.ticked(coin) if price <= shop.livre else coin] if price else []
    wanted: list[tuple[Material, int]] = [*Counter(garment.silk).items(), *garment.notions.present()]
    for kind, number in wanted:
        lacking = short.get(kind, 0)
        pieces += [
            *map(signs.ticked, signs.materials({kind: number - lacking})),
            *signs.materials({kind: lacking}),
        ]
    return pieces


def _outlook_key(canvas: Canvas, top: int, thimbles: bool) -> int:
    ink, gap = THEME.paper, signs.space(4)
    pieces: list[signs.Item] = [
        *signs.bales(Colour),
        Word(Message("silk"), ink),
        gap,
        signs.shield(),
        Word(Message("prestige"), ink),
    ]
    if thimbles:
        pieces += [gap, signs.thimble(), Word(signs.THIMBLE_KEY[1], ink)]
    box = style.band(top, 58)
    signs.line(canvas, pieces, box.centre, box.middle, box.width, "centre")
    return box.bottom + 6
