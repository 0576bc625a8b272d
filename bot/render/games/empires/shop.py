"""Recruiting: what each thing costs and does, above the map for which it is bought."""

from bot.render.games.empires import cards, map_steps, pieces, rows, style
from bot.render.games.empires.art import kids
from bot.render.games.empires.asking import Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, Box
from bot.render.phone import TALLEST
from engines.core.messages import Joined, Message, Text, Wordings
from engines.core.walking import Step
from engines.games.empires import words
from engines.games.empires.effects import Ware
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.purchase_offer import Offer
from engines.games.empires.phases.recruiting import Purchase
from engines.games.empires.units import Unit

_SHELF, _GAP = 70, 6
# Where each column of a shelf begins, from its left.
_NAME, _COST, _USE, _AMOUNTS = 84, 256, 436, 756
_NAMES = {Ware.THROWER: Message("Thrower"), Ware.SLUGGER: Message("Slugger"), Ware.PLAN: Message("Plan")}


def draw(asking: Asking, step: Step, left: int) -> int:
    """`left` is the popularity that is still unspent."""
    state, canvas, empire = asking.state, asking.canvas, asking.state.empires[asking.seat]
    purchase = Purchase(state, asking.seat)
    offer, budget = purchase.offer(), words.popularity(left)
    status: Text = Message("{budget} left", budget=budget)
    if left and not step.taken and offer.ordered is None:
        status = Wordings(Message("{budget}: spend it or lose it", budget=budget), budget)
    top = asking.title(Wordings(Message("Round {n}: recruit", n=state.round), Message("Recruit")), status)
    asking.said.append(status)
    for ware in Ware:
        box = Box(MARGIN, top, rows.INNER, _SHELF)
        _shelf(asking, box, ware, offer.prices[ware], _amounts(asking, offer, ware))
        top = box.bottom + _GAP
    top += _GAP
    asking.key.append((pieces.popularity(None), Message("popularity")))
    if any(purchase.free):
        free = Message("You get {units} free.", units=words.squad(purchase.free))
        knights = Message("Knights march 2 and roll both dice.") if purchase.free.knights else ""
        top = asking.note(top, Wordings(Joined([free, knights]), free), most=1)
    if step.taken:
        return rows.draw(canvas, top, [Row(choice.label) for choice in asking.answers], TALLEST - top)
    tokens = {choice.token for choice in asking.answers}
    others = [Row(choice.label, choice.detail) for choice in asking.answers if choice.token == "done"]
    others += [rows.of_card(card, empire, asking.seat) for card in empire.cards if card.id in tokens]
    return map_steps.draw_map_in_brief(asking, top, others)


def _amounts(asking: Asking, offer: Offer, ware: Ware) -> Text:
    """How many have been ordered, or else what limits them besides popularity."""
    state, most = asking.state, offer.limits[ware]
    if offer.ordered:
        return "" if ware is Ware.PLAN else Message("{n} ordered", n=offer.ordered[list(Ware).index(ware)])
    if ware is Ware.PLAN:
        return (
            Wordings(Message("can draw {n} more", n=most), Message("{n} more", n=most))
            if most < offer.popularity // offer.prices[ware]
            else Message("you have {n}", n=state.empires[asking.seat].hand_size)
        )
    if most == state.empires[asking.seat].faction.limits[ware] + state.powers(asking.seat).limits:
        return Message("limit {n} a round", n=most)
    return Message("only {n} left", n=most)


def _shelf(asking: Asking, box: Box, ware: Ware, price: int, amounts: Text) -> None:
    canvas, state, seat = asking.canvas, asking.state, asking.seat
    canvas.rounded(box, THEME.paper, 18)
    x, y, face = box.x, box.middle, THEME.face
    if ware is Ware.PLAN:
        canvas.place(cards.back(), x + 42, y, 0.36, turn=-8)
        use = Message("a secret card")
    else:
        ranged = ware is Ware.THROWER
        canvas.place(kids.kid(Unit.THROWER if ranged else Unit.SLUGGER, seat), x + 42, y, 0.5)
        use = Message("hits on {n} or more", n=dice.as_a_rule(state, seat, ranged).stun)
    canvas.text(_NAMES[ware], x + _NAME, y, 44, THEME.ink, face, room=_COST - _NAME - 10)
    canvas.text(Message("costs"), x + _COST, y, 40, style.POPULARITY, face, room=96)
    canvas.place(pieces.popularity(price), x + _COST + 126, y, 1.15)
    canvas.text(use, x + _USE, y, 39, THEME.ink, face, room=_AMOUNTS - _USE - 10)
    canvas.text(amounts, box.right - 14, y, 39, THEME.faint, face, "right", box.width - _AMOUNTS - 14)
    cost = Message("{ware}: costs {price}", ware=_NAMES[ware], price=price)
    asking.said.append(Joined([cost, amounts, _use(asking, ware)], " · "))


def _use(asking: Asking, ware: Ware) -> Text:
    empire, most = asking.state.empires[asking.seat], asking.state.pack.numbers.hand
    needs = dice.as_a_rule(asking.state, asking.seat, ware is Ware.THROWER).stun
    match ware:
        case Ware.THROWER:
            return Message("Rolls first: a d8, usually hits on {n}+. Shoots.", n=needs)
        case Ware.SLUGGER:
            return Message("Rolls second: a d6, usually hits on {n}+.", n=needs)
        case Ware.PLAN:
            return Message("A secret card. You hold {n} of {most}.", n=empire.hand_size, most=most)
