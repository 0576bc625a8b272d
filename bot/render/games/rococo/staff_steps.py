"""The steps that are about employees: picking, playing, hiring, deputing and trading."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.games.rococo import cards, glimpses, meanings, powers, signs, style, warehouse, workshop
from bot.render.games.rococo.asking import FLOOR, ROW, Asking, Drawn, note, option_row, slip
from bot.render.games.rococo.style import GAP, THEME, TITLE
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.messages import Message
from engines.games.rococo import words
from engines.games.rococo.effects import SellSilk, Trade
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import forecasts, staffing, tokens

_Offer = tuple[str, list[signs.Item]]  # a choice's token, and the signs for what it does
_LINE = 50


def picking(asking: Asking, chosen: tuple[Employee, ...]) -> Drawn:
    shop = asking.shop
    canvas, y = asking.begin(Message("Pick your hand"))
    if shop.handed:
        y = cards.roster(canvas, Message("Already in your hand"), shop.handed, style.band(y - 6, _LINE)) + 4
    if held := chosen or shop.picked:
        y = cards.roster(canvas, Message("Picked"), held, style.band(y - 6, _LINE)) + 4
    free = sorted(
        (card for card in shop.picked + shop.supply if card not in chosen), key=lambda card: card.id
    )
    room = FLOOR - y - 4
    y = cards.draw(canvas, free, y, room, asking.offered)
    return _with_garments(canvas, asking, y, cards.key(canvas, free, room))


def playing(asking: Asking) -> Drawn:
    """The lessons on garments, halls and statues come with this step, so it shows them all."""
    canvas, y = asking.begin(Message("Your hand"))
    state, hand = asking.state, asking.shop.hand
    room = FLOOR - y - glimpses.HEIGHT - 14 - workshop.height(state)
    y = cards.draw(canvas, hand, y, room, asking.offered)
    y = glimpses.draw(canvas, state, workshop.windows(canvas, state, asking.known_shop, y))
    return asking.end(canvas, y, *cards.key(canvas, hand, room), *asking.garment_key)


def _with_garments(canvas: PhoneCanvas, asking: Asking, y: int, key: Sequence[KeyEntry]) -> Drawn:
    """Finishes the sheet with the garments on display, if there is room left for them."""
    if y + workshop.height(asking.state) <= FLOOR:
        y = workshop.windows(canvas, asking.state, asking.known_shop, y)
        key = [*key, *asking.garment_key]
    return asking.end(canvas, y, *key)


def hiring(asking: Asking, discount: int) -> Drawn:
    state = asking.state
    canvas, y = asking.begin(Message("Hire"), discount)
    price = max(0, staffing.hire_price(state) - discount)
    terms: list[signs.Item] = [signs.coin(price), Message("for one, who works this round")]
    signs.line(canvas, terms, WIDTH // 2, y + 24, WIDTH - 40, "centre", ink=THEME.paper)
    room = FLOOR - y - 140
    y = cards.draw(canvas, state.for_hire, y + 62, room, asking.offered)
    if hirers := [c.seat for c in state.latest(asking.seat) if c.spot.for_hire and c.round == state.round]:
        news: list[signs.Item] = [Message("Rivals who have just hired:"), *map(signs.token, hirers)]
        signs.line(canvas, news, WIDTH // 2, y + 30, WIDTH - 40, "centre", ink=THEME.paper)
        y += 72
    return asking.end(canvas, y, *cards.key(canvas, state.for_hire, room))


def deputing(asking: Asking, card: Employee) -> Drawn:
    state, shop = asking.state, asking.shop
    canvas, y = asking.begin(Message("Depute"))
    livre, box = state.pack.numbers.depute[card.rank], style.band(y, cards.Size.WHOLE)
    canvas.fit(cards.face(card, asking.say.language), box._replace(width=cards.CARD_WIDTH))
    facts = Box(box.x + cards.CARD_WIDTH + GAP, y, box.width - cards.CARD_WIDTH - GAP, box.height)
    slip(canvas, facts)
    room = facts.width - 20
    canvas.text(
        Message("Leaves for good"), facts.centre, y + 44, TITLE, THEME.ink, THEME.face, "centre", room
    )
    lines: list[list[signs.Item]] = [
        [signs.coin(shop.livre), "+", signs.coin(livre), "=", signs.coin(shop.livre + livre)],
        [Message("Staff: {n} − 1 = {left}", n=len(shop.staff), left=len(shop.staff) - 1)],
    ]
    if card.bonus:
        lines.append([Message("Gives their bonus a last time")])
    if lost := -forecasts.of_deputing(state, asking.seat, card).total:
        loss = Message("You lose {prestige}", prestige=words.prestige(lost))
        lines.append([signs.word(asking.say(loss), THEME.ink, BOLD)])
    for row, items in enumerate(lines):
        signs.line(canvas, items, facts.centre, y + 184 + 62 * row - 31 * (len(lines) - 1), room, "centre")
    frame.option(canvas, asking.choices["confirm"].label, facts.centre, facts.bottom - 46, room)
    staying = sorted((other for other in shop.staff if other is not card), key=lambda other: other.name)
    y = cards.roster(canvas, Message("You keep"), staying, style.band(box.bottom + GAP, 3 * _LINE))
    return asking.end(canvas, y + 6, *powers.key([card]), *powers.corner_key([card]))


def trading(asking: Asking, card: Employee) -> Drawn:
    assert isinstance(card.bonus, Trade)
    canvas, y = asking.begin(Message("Trade"))
    rows: list[_Offer] = [(tokens.trade(deal), [*powers.exchange(deal)]) for deal in card.bonus.deals]
    y = _offers(canvas, asking, card, rows, y)
    if any(deal.get.prestige for deal in card.bonus.deals):
        return asking.end(canvas, y)
    return _with_garments(canvas, asking, y, [])


def silk_sale(asking: Asking, card: Employee) -> Drawn:
    assert isinstance(card.bonus, SellSilk)
    canvas, y = asking.begin(Message("Sell silk"))
    rate, rows = card.bonus.per_bale, dict[str, list[signs.Item]]()
    for tile in asking.shop.rack:
        total = words.materials(rate.present(len(tile.silk)))
        rows[tokens.silk([tile])] = [warehouse.kept(tile.silk), signs.arrow(), total]
    return _with_garments(
        canvas, asking, _offers(canvas, asking, card, list(rows.items()), y), [meanings.SILK]
    )


def _offers(canvas: PhoneCanvas, asking: Asking, card: Employee, rows: list[_Offer], y: int) -> int:
    y = cards.at_work(canvas, card, y)
    most = (FLOOR - y - _LINE) // (ROW + GAP)
    for token, items in sorted(rows, key=lambda row: bool(asking.choices[row[0]].blocked))[:most]:
        y = option_row(canvas, asking.choices[token], y, items)
    return note(canvas, Message("And {n} more.", n=len(rows) - most), y) if len(rows) > most else y
