"""Hints: what a move does and why it is good, and which moves are the same idea."""

from collections.abc import Hashable, Sequence

from engines.core.choices import Path
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.walking import Step
from engines.games.rococo import words
from engines.games.rococo.effects import Goods, Offer, Trade
from engines.games.rococo.kinds import Ornament, Rank
from engines.games.rococo.pack import Employee, Garment, Tile
from engines.games.rococo.phases import (
    flow,
    forecasts,
    funding,
    picking,
    renting,
    staffing,
    tailoring,
    tokens,
)
from engines.games.rococo.phases import question_subjects as about
from engines.games.rococo.phases.forecasts import Forecast
from engines.games.rococo.state import Phase, State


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


def advice(state: State, seat: int, move: Step) -> Text:
    asked = Step(flow.menu(state, seat)).follow(move.path[:-1]).menu
    assert asked is not None
    if isinstance(asked.about, about.Picking):
        return _pick(state, seat, [_employee(state, token) for token in move.path])
    if move.path[-1] == "skip":
        if len(asked.open_choices()) > 1:
            return Message("Skip this, since it would not pay now.")
        return Message("Skip this, since you cannot use it now.")
    said = Joined(_deed_and_reason(state, seat, asked.about, move))
    if state.tasks or isinstance(asked.about, about.Deputing):
        return said
    return Message("With your {card}: {advice}", card=_employee(state, move.path[0]), advice=said)


def _deed_and_reason(state: State, seat: int, subject: object, move: Step) -> tuple[Text, Text]:
    last = move.taken[-1]
    match subject:
        case about.TileUse(tile, price):
            return _acquiring(state, seat, tile, price, move)
        case about.Making(garment=garment, price=price):
            value, after = words.livre(garment.value), state.shops[seat].livre - price + garment.value
            return (
                Message("Make the {garment}, and sell it for {livre}.", garment=garment, livre=value),
                Message("You then have {n} to spend.", n=after),
            )
        case about.Spaces(making, hall):
            return _renting(state, seat, making, hall, last.token)
        case about.Sites(kind, discount):
            return _funding(state, seat, kind, discount, last.token)
        case about.Hiring(discount):
            return _hiring(state, seat, _employee(state, last.token), discount)
        case about.Deputing(card):
            return _deputing(state, seat, card)
        case about.Actions(card) if last.token == "no action":
            bonus = Message("You still get the bonus.") if card.bonus else ""
            return Message("Take no action, which saves your Livre."), bonus
        case about.Actions():
            return Message("Take the Queen's Favor."), Message("{benefit:capital}.", benefit=last.detail)
        case about.SilkSale():
            return Message("Sell your tile of {silk}.", silk=last.label), Message(
                "It brings {rate}.", rate=last.detail
            )
    offer = _offer(state, last.token)
    assert offer is not None
    kept = Message("That prestige is yours for good.")
    why = kept if offer.get.prestige else _helped(state, seat, offer.pay.livre, offer.get)
    return Message("Take {offer}.", offer=offer.text), why


def _employee(state: State, token: str) -> Employee:
    card = state.pack.component(token)
    assert isinstance(card, Employee)
    return card


def _pick(state: State, seat: int, cards: Sequence[Employee]) -> Text:
    shown = zip(state.windows, state.pack.numbers.window_prices, strict=True)
    ready = [g for g, price in shown if g and not tailoring.shortfall(state.shops[seat], g, price)]
    best = min(cards, key=lambda card: (list(Rank).index(card.rank), not card.bonus))
    if ready and best.rank is Rank.MASTER:
        why = Message(
            "The {card} can tailor the {garment}, for which you have the materials.",
            card=best,
            garment=ready[-1],
        )
    elif best.rank is Rank.MASTER:
        why = Message("The {card} is a Master, and can hire for an extra turn.", card=best)
    elif gifted := next((card for card in cards if card.bonus), None):
        why = Message("The {card} adds a bonus to an action: {bonus}", card=gifted, bonus=gifted.text)
    else:
        why = Message("That leaves your other employees for the next round.")
    return Joined([Message("Pick the {cards}.", cards=Listing(cards)), why])


def _acquiring(state: State, seat: int, tile: Tile, price: int, move: Step) -> tuple[Text, Text]:
    slot = move.taken[-2].label
    if scraps := next((each for each in tile.scraps if tokens.swap(each) == move.path[-1]), None):
        deed = Message("Take tile {slot} for its {goods}.", slot=slot, goods=scraps.text)
        return deed, _helped(state, seat, price, scraps)
    deed = Message("Take tile {slot} for its {goods}.", slot=slot, goods=words.silk(tile.colours))
    return deed, _helped(state, seat, price, Goods(), [tile])


def _renting(state: State, seat: int, making: about.Making, number: int, token: str) -> tuple[Text, Text]:
    hall, garment = state.side.halls[number], making.garment
    place = renting.open_spaces(state, number, making.card)[token]
    if hall.spaces[place].thimble:
        deed = Message(
            "Rent out the {garment} on a thimble space in the {hall}.", garment=garment, hall=hall.title
        )
    else:
        deed = Message("Rent out the {garment} in the {hall}.", garment=garment, hall=hall.title)
    return deed, _adds(forecasts.of_renting(state, seat, garment, number, place, making.price))


def _funding(state: State, seat: int, kind: Ornament, discount: int, token: str) -> tuple[Text, Text]:
    side, numbers = state.side, state.pack.numbers
    number = next(n for n in side.numbers[kind] if tokens.site(side, n) == token)
    price = words.livre(max(0, side.sites[number][1].cost - discount))
    deed = Message("Fund {decoration} for {price}.", decoration=funding.name_of(side, number), price=price)
    gain = forecasts.of_funding(state, seat, number, discount)
    lasting = kind is not Ornament.MUSICIAN and len(gain.parts) < 2 and state.round < numbers.rounds
    return deed, funding.use_of(kind, numbers, side) if lasting else _adds(gain)


def _hiring(state: State, seat: int, card: Employee, discount: int) -> tuple[Text, Text]:
    if price := max(0, staffing.hire_price(state) - discount):
        deed = Message("Hire the {card} for {price}.", card=card, price=words.livre(price))
    else:
        deed = Message("Hire the {card} for free.", card=card)
    if card.crown:
        worth = words.prestige(forecasts.of_hiring(state, seat, card).total)
        return deed, Message(
            "You get an extra turn, and a crown that is worth {prestige} now.", prestige=worth
        )
    employee = words.ONE_OF_RANK[card.rank]
    return deed, Message("You get an extra turn this round, and {employee} for good.", employee=employee)


def _deputing(state: State, seat: int, card: Employee) -> tuple[Text, Text]:
    """It names the greatest loss, or else why deputing pays."""
    shop, numbers = state.shops[seat], state.pack.numbers
    deed = Message(
        "Depute your {card}: gain {livre}, and lose them for good.",
        card=card,
        livre=words.livre(numbers.depute[card.rank]),
    )
    others = {other.rank for other in shop.hand if other is not card}
    if points := -forecasts.of_deputing(state, seat, card).total:
        return deed, Message("That costs you {prestige}.", prestige=words.prestige(points))
    if others and card.rank is not Rank.APPRENTICE and others <= {Rank.APPRENTICE}:
        return deed, Message("You give up the only one in your hand who can tailor.")
    if others and card.rank is Rank.MASTER and Rank.MASTER not in others:
        return deed, Message("You give up the only one in your hand who can hire.")
    if state.round == numbers.rounds:
        return deed, Message("This is the last round, so you will not miss them.")
    return deed, Plural(
        "Your other employee then works more often.",
        "Your other {n} then work more often.",
        len(shop.staff) - 1,
    )


def _adds(gain: Forecast) -> Text:
    total = words.prestige(gain.total)
    if len(gain.parts) < 2:
        return Message("That adds {prestige}.", prestige=total)
    return Message("That adds {prestige} as things stand: {terms}.", prestige=total, terms=gain.terms)


def _helped(state: State, seat: int, price: int, goods: Goods, tiles: Sequence[Tile] = ()) -> Text:
    """Which garment on display these bring nearest, when bought at that price."""
    shop, after = state.shops[seat], state.shops[seat].clone()
    after.gain(goods)
    after.rack += tiles
    after.livre -= price

    def missing(garment: Garment) -> int:
        return sum(tailoring.shortfall(after, garment).values())

    nearer = [g for g in state.windows if g and missing(g) < sum(tailoring.shortfall(shop, g).values())]
    if not nearer:
        return _stock(state)
    garment = min(nearer, key=lambda each: (missing(each), -each.prestige))
    if lacks := tailoring.lacking(
        after, garment, state.pack.numbers.window_prices[state.windows.index(garment)]
    ):
        return Message("For the {garment} you then lack only {materials}.", garment=garment, materials=lacks)
    return Message("You then have all that the {garment} takes.", garment=garment)


def _stock(state: State) -> Text:
    if state.round < state.pack.numbers.rounds:
        return Message("That stocks you for garments that are still to come.")
    return Message("No garment on display needs it, but a bonus or a crown may still count it.")
