"""The steps that are about employees: picking, playing, hiring, deputing and trading."""

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.rococo import cards, hand, signs, style, warehouse, workshop
from bot.render.games.rococo.asking import Asking, note, option_row, remark_on
from bot.render.games.rococo.signs import SMALL, Word
from bot.render.games.rococo.style import CLOSED, GAP, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Message, Wordings
from engines.games.rococo import words
from engines.games.rococo.effects import SellSilk, Trade
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import forecasts, tokens

_ACTIONS = {
    "acquire": "rolled-cloth",
    "tailor": "sewing-needle",
    "hire": "three-friends",
    "fund": "theater-curtains",
    "favor": "handheld-fan",
    "depute": "exit-door",
}
_RANKS = Message("Only Masters hire. Apprentices cannot tailor.")
_RANKS_IN_FULL = Message(
    "All can acquire (buy silk). All but Apprentices tailor (make garments). Only Masters hire (add staff)."
)
_ROW, _MOST_ROWS = 92, 9
_Offer = tuple[str, list[signs.Item]]  # a choice's token, and the signs for what it does


def picking(asking: Asking, chosen: tuple[Employee, ...]) -> PhoneCanvas:
    shop = asking.shop
    canvas, y = asking.begin(Message("Pick your hand"))
    if shop.handed:
        y = hand.roster(canvas, Message("Already in your hand"), shop.handed, y) + 8
    if held := chosen or shop.picked:
        y = hand.roster(canvas, Message("Picked"), held, y) + 8
    choice = sorted(
        (card for card in shop.picked + shop.supply if card not in chosen), key=lambda card: card.id
    )
    y = cards.draw(canvas, choice, y, TALLEST - y - 16, asking.offered)
    if y + 70 <= TALLEST:
        y = note(canvas, Wordings(_RANKS_IN_FULL, _RANKS), y, lines=2 if y + 130 <= TALLEST else 1)
    return _with_outlook(canvas, asking, y)


def playing(asking: Asking) -> PhoneCanvas:
    canvas, y = asking.begin(Message("Your hand"))
    y = note(canvas, _RANKS, cards.draw(canvas, asking.shop.hand, y, 800, asking.offered))
    return _with_outlook(canvas, asking, y)


def _with_outlook(canvas: PhoneCanvas, asking: Asking, y: int) -> PhoneCanvas:
    """Finishes the sheet with the garments in brief, if there is room left for them."""
    if y + workshop.OUTLOOK <= TALLEST - 64:
        y = workshop.outlook(canvas, asking.state, asking.known_shop, y + 4)
    return canvas.trimmed(y + 6)


def actions(asking: Asking, card: Employee) -> PhoneCanvas:
    canvas, y = asking.begin(Message("One action"))
    cards.lying(canvas, card, box := style.band(y, cards.lying_height(canvas, card)))
    y = box.bottom + 20
    for token, icon in _ACTIONS.items():
        choice, box = asking.choices[token], style.band(y, 106)
        ink = THEME.faint if choice.blocked else THEME.ink
        canvas.card(box, CLOSED if choice.blocked else THEME.paper, THEME.shadow)
        canvas.token(
            icon,
            box.x + 44,
            box.middle,
            70,
            THEME.faint if choice.blocked else THEME.shadow,
            CLOSED if choice.blocked else THEME.accent,
        )
        used = cards.name(
            canvas, choice.label, box.x + 88, box.middle, 330, offered=not choice.blocked, ink=ink
        )
        left = box.x + 104 + max(190, used)
        canvas.passage(
            remark_on(choice), Box(left, box.y + 2, box.right - left - 10, box.height - 4), SMALL, ink
        )
        y = box.bottom + GAP
    return canvas.trimmed(y + 8)


def hiring(asking: Asking, discount: int) -> PhoneCanvas:
    state = asking.state
    canvas, y = asking.begin(Message("Hire"), discount)
    terms = Message("The fewer on offer, the cheaper. Whoever you hire takes a turn this round.")
    y = note(canvas, terms, y - 4, lines=2) + 4
    y = cards.draw(canvas, state.for_hire, y, 840, asking.offered)
    if any(card.crown for card in state.for_hire):
        y = (
            frame.key(
                canvas, THEME, y - 6, [(("crown", THEME.shadow), Message("no bonus, but scores at the end"))]
            )
            + 4
        )
    if hirers := [c.seat for c in state.latest(asking.seat) if c.spot.for_hire and c.round == state.round]:
        pieces: list[signs.Item] = [
            Word(Message("Rivals who have just hired:"), THEME.paper),
            *map(signs.new_mark, hirers),
        ]
        signs.line(canvas, pieces, canvas.bounds.width // 2, y + 26, 1000, "centre")
        y += 66
    return canvas.trimmed(y + 4)


def deputing(asking: Asking, card: Employee) -> PhoneCanvas:
    state, shop = asking.state, asking.shop
    canvas, y = asking.begin(Message("Depute"))
    livre, box = state.pack.numbers.depute[card.rank], style.band(y, 440)
    cards.upright(canvas, card, box._replace(width=420))
    facts = Box(box.x + 440, y, box.width - 440, box.height)
    canvas.card(facts, THEME.paper, THEME.shadow, 24)
    canvas.text(
        Message("Leaves for good"),
        facts.centre,
        y + 54,
        56,
        THEME.ink,
        THEME.face,
        "centre",
        facts.width - 20,
    )
    lines: list[list[signs.Item]] = [
        [
            signs.coin(shop.livre),
            Word("+"),
            signs.coin(livre),
            Word("="),
            signs.coin(shop.livre + livre),
            Word(Message("Livre")),
        ],
        [Word(Message("Staff: {n} − 1 = {left}", n=len(shop.staff), left=len(shop.staff) - 1))],
    ]
    if card.bonus:
        lines.append([Word(Message("Gives their bonus a last time"))])
    if lost := -forecasts.of_deputing(state, asking.seat, card).total:
        lines.append([Word(Message("You lose {prestige}", prestige=words.prestige(lost)), face=BOLD)])
    for row, pieces in enumerate(lines):
        signs.line(
            canvas,
            pieces,
            facts.centre,
            y + 262 + 78 * row - 39 * (len(lines) - 1),
            facts.width - 20,
            "centre",
        )
    frame.option(canvas, asking.choices["confirm"].label, box.centre, box.bottom + 52)
    staying = sorted((other for other in shop.staff if other is not card), key=lambda other: other.name)
    return canvas.trimmed(hand.roster(canvas, Message("You keep"), staying, box.bottom + 98, 3) + 12)


def trading(asking: Asking, card: Employee) -> PhoneCanvas:
    assert isinstance(card.bonus, Trade)
    canvas, y = asking.begin(Message("Trade"))
    rows: list[_Offer] = [
        (
            tokens.trade(deal),
            [*signs.goods(deal.pay), *([Word("→")] if deal.pay else []), *signs.goods(deal.get)],
        )
        for deal in card.bonus.deals
    ]
    y = _offers(canvas, asking, card, rows, y)
    if any(deal.get.prestige for deal in card.bonus.deals):
        return canvas.trimmed(frame.key(canvas, THEME, y - 6, [signs.PRESTIGE_KEY]) + 10)
    return _with_outlook(canvas, asking, y)


def silk_sale(asking: Asking, card: Employee) -> PhoneCanvas:
    assert isinstance(card.bonus, SellSilk)
    canvas, y = asking.begin(Message("Sell silk"))
    rate, rows = card.bonus.per_bale, dict[str, list[signs.Item]]()
    for tile in asking.shop.rack:
        total = words.materials(rate.present(len(tile.silk)))
        sums: list[signs.Item] = [Word(f"{len(tile.silk)} ×"), *signs.goods(rate), Word("="), Word(total)]
        rows[tokens.silk([tile])] = [warehouse.face(tile), signs.space(), *sums]
    return _with_outlook(canvas, asking, _offers(canvas, asking, card, list(rows.items()), y))


def _offers(canvas: Canvas, asking: Asking, card: Employee, rows: list[_Offer], y: int) -> int:
    cards.lying(canvas, card, box := style.band(y, cards.lying_height(canvas, card)))
    y = box.bottom + 20
    most = min(_MOST_ROWS, (TALLEST - y - 130) // (_ROW + GAP))
    for token, pieces in sorted(rows, key=lambda row: bool(asking.choices[row[0]].blocked))[:most]:
        option_row(canvas, asking.choices[token], style.band(y, _ROW), pieces)
        y += _ROW + GAP
    return note(canvas, Message("And {n} more.", n=len(rows) - most), y) if len(rows) > most else y + 6
