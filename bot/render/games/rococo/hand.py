"""The private picture: the cards in hand, the silk on the rack, and what could be made of it."""

from bot.render import frame
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, grid, mix
from bot.render.fonts import BOLD
from bot.render.games.rococo import style, text
from bot.render.games.rococo.style import BLUSH, READY, THEME
from engines.games.rococo import rounds
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.state import State

_LINE = 54
_CAN = {Rank.MASTER: "any action", Rank.JOURNEYMAN: "cannot hire", Rank.APPRENTICE: "acquire, fund, depute"}


def draw(state: State, seat: int) -> Canvas:
    shop, outlook = state.shops[seat], text.outlook(state, seat)
    purse = grid(frame.TOP, 4, 84, 4)
    cards = grid(purse[0].bottom + 74, 3, 372, len(shop.hand))
    rack = grid((cards or purse)[-1].bottom + 74, 6, 74, len(shop.rack), gap=12)
    top = (rack[-1].bottom if rack else (cards or purse)[-1].bottom + 56) + 74
    garments = Box(MARGIN, top, WIDTH - 2 * MARGIN, _LINE * len(outlook) + 20)
    supply = grid((garments.bottom if outlook else top - 74) + 74, 2, 146, len(shop.supply))
    bottom = supply[-1].bottom if supply else garments.bottom
    canvas = frame.page(THEME, bottom + 112, "Your shop", f"Income {rounds.income(state, seat)} Livre")

    goods = (("livre", shop.livre), ("thread", shop.thread), ("lace", shop.lace))
    for (kind, number), box in zip(goods, purse, strict=False):
        canvas.card(box, THEME.paper, THEME.shadow)
        style.good(canvas, kind, box.x + 40, box.middle, 54)
        canvas.text(
            f"{number} {kind.replace('livre', 'Livre')}",
            box.x + 76,
            box.middle,
            36,
            THEME.ink,
            BOLD,
            room=164,
        )
    canvas.card(purse[3], THEME.paper, THEME.shadow)
    canvas.text(f"{shop.tokens} tokens", purse[3].centre, purse[3].middle, 36, THEME.ink, BOLD, "centre")
    if cards:
        frame.caption(canvas, THEME, cards[0].y - 34, "In your hand", "one action each, then the bonus")
    for card, box in zip(shop.hand, cards, strict=True):
        _card(canvas, card, box)
    frame.caption(
        canvas, THEME, (cards or purse)[-1].bottom + 40, "Silk rack", "" if rack else "empty: acquire some"
    )
    for tile, box in zip(shop.rack, rack, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow, 12)
        pitch = min(44, (box.width - 12) // len(tile.silk))
        style.bales(canvas, tile.silk, box.centre - pitch * len(tile.silk) // 2 + 2, box.middle, pitch)
    if outlook:
        frame.caption(canvas, THEME, garments.y - 34, "Garments on display")
        canvas.card(garments, THEME.paper, THEME.shadow)
    for row, (garment, ready, remark) in enumerate(outlook):
        y = garments.y + 37 + row * _LINE
        style.dress(canvas, garment, garments.x + 38, y, 48)
        canvas.text(garment.name, garments.x + 74, y, 32, THEME.ink, BOLD, room=260)
        canvas.text(
            remark, garments.x + 344, y, 30, READY if ready else THEME.faint, room=garments.width - 356
        )
    if supply:
        frame.caption(canvas, THEME, supply[0].y - 34, "Supply", "you pick from these")
    for card, box in zip(text.by_name(shop.supply), supply, strict=True):
        style.employee(canvas, card, box)
    canvas.passage(text.discards(shop), Box(MARGIN, bottom + 16, WIDTH - 2 * MARGIN, 84), 30, THEME.paper)
    return canvas


def _card(canvas: Canvas, card: Employee, box: Box) -> None:
    icon, colour = style.RANKS[card.rank]
    canvas.card(box, THEME.accent, THEME.shadow, 22)
    face = box.inset(6)
    canvas.rounded(face, THEME.paper, 17)
    canvas.rounded(face._replace(height=176), colour, 17, bottom=False)
    canvas.token(
        "crown" if card.crown else icon,
        face.centre,
        face.y + 52,
        84,
        mix(colour, THEME.ink, 0.4),
        THEME.accent,
    )
    canvas.text(card.name, face.centre, face.y + 118, 40, WHITE, THEME.face, "centre", room=face.width - 20)
    canvas.text(card.rank.capitalize(), face.centre, face.y + 156, 28, WHITE, align="centre")
    canvas.fill(Box(face.x, face.y + 176, face.width, 42), BLUSH)
    canvas.text(
        _CAN[card.rank], face.centre, face.y + 197, 28, THEME.faint, align="centre", room=face.width - 12
    )
    canvas.passage(card.text, Box(face.x + 14, face.y + 222, face.width - 28, 134), 29, THEME.ink, "centre")
