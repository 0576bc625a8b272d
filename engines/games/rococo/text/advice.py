"""Hints: what a move does and why it is good, and which moves are the same idea."""

from collections.abc import Hashable, Sequence

from engines.core.choices import Path
from engines.core.walking import Step
from engines.core.words import listing, spell
from engines.games.rococo.effects import Goods, Offer, Trade
from engines.games.rococo.pack import Employee, Garment, Ornament, Rank, Tile
from engines.games.rococo.phases import flow, forecasts, funding, picking, staffing, tailoring, tokens
from engines.games.rococo.phases import question_subjects as about
from engines.games.rococo.phases.forecasts import Forecast
from engines.games.rococo.phases.pending_action import cost_words
from engines.games.rococo.state import Phase, State

_REASONS = {
    "reward": "the space’s reward",
    "purse": "the Livre left",
    "garment": "the garment",
    "decoration": "itself",
    "majority": "the majority",
    "balcony": "the balcony",
    "statue set": "your statue set",
    "All Halls": "All Halls",
    "crown": "your crowns",
}


def idea(state: State, path: Path) -> Hashable:
    """The move's idea. An action is one idea whoever takes it, and a garment or a decoration wherever it goes."""
    if state.phase is Phase.PICK or picking.pickers(state):
        return frozenset(path)
    if state.tasks:
        return _bonus_idea(state, path)
    _, action, *rest = path
    if action == "acquire":
        return action, rest[-1] == "keep"
    return action, *rest[:1], "sell" in rest


def _bonus_idea(state: State, path: Path) -> Hashable:
    """The idea of a move that uses a bonus.

    A trade is one idea however often it is made, and a tile's silk whichever drawer it is in.
    """
    if offer := _offer(state, path[0]):
        return frozenset(kind for kind, _ in offer.get.present())
    for drawer, tiles in enumerate(state.drawers):
        for slot, tile in enumerate(tiles):
            if tile and tokens.slot(drawer, slot) == path[0]:
                return frozenset(tile.silk) if path[-1] == "keep" else path[-1]
    return path[0], "sell" in path


def _offer(state: State, token: str) -> Offer | None:
    bonus = state.played.bonus if state.played else None
    deals = bonus.deals if isinstance(bonus, Trade) else []
    return next((deal for deal in deals if tokens.trade(deal) == token), None)


def advice(state: State, seat: int, move: Step) -> str:
    asked = Step(flow.menu(state, seat)).follow(move.path[:-1]).menu
    assert asked is not None
    subject, last = asked.about, move.taken[-1]
    if isinstance(subject, about.Picking):
        return _pick(state, seat, [_employee(state, token) for token in move.path])
    if last.token == "skip":
        why = "it would not pay now" if len(asked.open_choices()) > 1 else "you cannot use it now"
        return f"Skip, and {spell(last.detail)}: {why}."
    lead = "" if state.tasks else f"Play your {move.taken[0].label} and "
    deed = _deed(state, seat, subject, move)
    return lead + deed if lead else deed[0].upper() + deed[1:]


def _deed(state: State, seat: int, subject: object, move: Step) -> str:
    """An order and its reason, without the first capital."""
    last, numbers, shop = move.taken[-1], state.pack.numbers, state.shops[seat]
    match subject:
        case about.TileUse(tile, price):
            scraps = next((each for each in tile.scraps if tokens.swap(each) == last.token), None)
            fate = f"swap it for {scraps}" if scraps else f"keep its {listing(tile.silk_words)} silk"
            why = _helped(state, seat, price, scraps or Goods(), [] if scraps else [tile])
            return f"take tile {move.taken[-2].label} {cost_words(price)}, to {fate}. {why}"
        case about.Making(garment=garment, price=price):
            after = shop.livre - price + garment.value
            return (
                f"make the {garment.name}, to sell for {garment.value} Livre. You then have {after} to spend."
            )
        case about.Spaces(making, hall):
            place = tailoring.open_spaces(state, hall, making.card)[last.token]
            gain = forecasts.of_renting(state, seat, making.garment, hall, place, making.price)
            room = state.side.halls[hall]
            where = f"{'on a thimble space ' if room.spaces[place].thimble else ''}in the {room.name}"
            return f"make the {making.garment.name}, to rent out {where}. {_adds(gain)}."
        case about.Sites(kind, discount):
            number = next(n for n in state.side.numbers[kind] if tokens.site(state.side, n) == last.token)
            price = max(0, state.side.sites[number][1].cost - discount)
            gain = forecasts.of_funding(state, seat, number, discount)
            lasting = kind is not Ornament.MUSICIAN and len(gain.parts) < 2 and state.round < numbers.rounds
            use = f", and it {funding.use_of(kind, numbers, state.side)}" if lasting else ""
            return f"fund {funding.name_of(state.side, number)} {cost_words(price)}. {_adds(gain)}{use}."
        case about.Hiring(discount):
            card, price = _employee(state, last.token), max(0, staffing.hire_price(state) - discount)
            why = f"You get an extra turn this round, {_asset(state, seat, card)}"
            return f"hire the {card.name} {cost_words(price)}. {why}."
        case about.Deputing(card):
            return f"depute them for {numbers.depute[card.rank]} Livre. {_loss(state, seat, card)}."
        case about.Actions(card) if last.token == "no action":
            return "take no action, which saves your Livre" + (
                f". You still get the bonus: {card.text}" if card.bonus else "."
            )
        case about.Actions():
            return f"take the Queen's Favor. It costs nothing: you {spell(last.detail)}."
        case about.SilkSale():
            return f"give up your tile of {last.label} silk. It brings {spell(last.detail)}."
    return f"take {last.label}. {_trade_use(state, seat, last.token)}"


def _employee(state: State, token: str) -> Employee:
    card = state.pack.component(token)
    assert isinstance(card, Employee)
    return card


def _pick(state: State, seat: int, cards: Sequence[Employee]) -> str:
    shop = state.shops[seat]
    shown = zip(state.windows, state.pack.numbers.window_prices, strict=True)
    ready = [g for g, price in shown if g and price <= shop.livre and not tailoring.shortfall(shop, g)]
    best = min(cards, key=lambda card: (list(Rank).index(card.rank), not card.bonus))
    if ready and best.rank is Rank.MASTER:
        why = f"The {best.name} can tailor the {ready[-1].name}, for which you have the materials."
    elif best.rank is Rank.MASTER:
        why = f"The {best.name} is a Master, and can hire for an extra turn."
    elif gifted := next((card for card in cards if card.bonus), None):
        why = f"The {gifted.name} adds a bonus to an action: {gifted.text}"
    else:
        why = "That leaves your other employees for the next round."
    return f"Pick {listing(f'the {card.name}' for card in cards)}. {why}"


def _asset(state: State, seat: int, card: Employee) -> str:
    if card.crown:
        return (
            f"and a crown that adds {forecasts.of_hiring(state, seat, card).total} prestige as things stand"
        )
    return f"and {card.rank.with_article}" + (
        f" with the bonus “{card.text.rstrip('.')}”" if card.bonus else ""
    )


def _loss(state: State, seat: int, card: Employee) -> str:
    """What deputing gives up, and why it may still pay."""
    shop, lasting = state.shops[seat], state.round < state.pack.numbers.rounds
    others = {other.rank for other in shop.hand if other is not card}
    lost = [f"the bonus “{card.text.rstrip('.')}”"] if card.bonus and lasting else []
    if points := -forecasts.of_deputing(state, seat, card).total:
        lost.append(f"{points} prestige")
    role = ""
    if card.rank is not Rank.APPRENTICE and others <= {Rank.APPRENTICE}:
        role = ", the only one in your hand who can tailor"
    elif card.rank is Rank.MASTER and Rank.MASTER not in others:
        role = ", the only one in your hand who can hire"
    also = f", and {listing(lost)}" if lost else ""
    why = f"Your other {len(shop.staff) - 1} come round sooner" if lasting else "This is the last round"
    return f"You lose {card.rank.with_article} for good{role}{also}. {why}"


def _adds(gain: Forecast) -> str:
    parts = listing(f"{points} for {_REASONS[source]}" for points, source in gain.parts)
    return f"That adds {gain.total} prestige" + (f" as things stand: {parts}" if len(gain.parts) > 1 else "")


def _helped(state: State, seat: int, price: int, goods: Goods, tiles: Sequence[Tile] = ()) -> str:
    """Which garment on display these bring nearest, when bought at that price."""
    shop, after = state.shops[seat], state.shops[seat].clone()
    after.gain(goods)
    after.rack += tiles

    def missing(garment: Garment) -> int:
        return sum(tailoring.shortfall(after, garment).values())

    nearer = [g for g in state.windows if g and missing(g) < sum(tailoring.shortfall(shop, g).values())]
    if not nearer:
        return _stock(state)
    garment = min(nearer, key=lambda each: (missing(each), -each.prestige))
    owed = state.pack.numbers.window_prices[state.windows.index(garment)] - (after.livre - price)
    if lacks := tailoring.lacking(after, garment) + ([f"{owed} Livre"] if owed > 0 else []):
        return f"For the {garment.name} you then lack only {listing(lacks)}."
    return f"You then have all that the {garment.name} takes."


def _trade_use(state: State, seat: int, token: str) -> str:
    offer = _offer(state, token)
    assert offer is not None
    if offer.get.prestige:
        return "That prestige is yours for good."
    return _helped(state, seat, offer.pay.livre, offer.get)


def _stock(state: State) -> str:
    if state.round < state.pack.numbers.rounds:
        return "That stocks you for garments that are still to come."
    return "No garment on display needs it, but a bonus or a crown may still count it."
