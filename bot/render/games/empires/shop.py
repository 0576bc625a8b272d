"""Recruiting: what each thing costs and does."""

from bot.render import frame
from bot.render.frame import SIZE
from bot.render.games.empires import pieces, rows, style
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

_SHELF = 116
_ROOM_FOR_CARDS = 480
_ICONS = {Ware.THROWER: style.UNITS[2], Ware.SLUGGER: style.UNITS[3], Ware.PLAN: style.PLAN}
_NAMES = {Ware.THROWER: Message("Thrower"), Ware.SLUGGER: Message("Slugger"), Ware.PLAN: Message("Plan")}


def draw(asking: Asking, step: Step, left: int) -> int:
    """`left` is the popularity that is still unspent."""
    state, canvas, empire = asking.state, asking.canvas, asking.state.empires[asking.seat]
    purchase, top = Purchase(state, asking.seat), frame.TOP - 8
    offer, budget = purchase.offer(), words.popularity(left)
    status: Text = Message("{budget} left", budget=budget)
    if left and not step.taken and offer.ordered is None:
        status = Wordings(Message("{budget}: spend it or lose it", budget=budget), budget)
    asking.title(Message("Recruit"), status)
    asking.said.append(status)
    for ware in Ware:
        top = _shelf(asking, top, ware, offer.prices[ware], _amounts(asking, offer, ware))
    if any(purchase.free):
        free = Message("You get {units} free.", units=words.squad(purchase.free))
        knights = Message("Knights march 2 and roll both dice.") if purchase.free.knights else ""
        top = asking.note(top, Wordings(Joined([free, knights]), free), most=1)
    if step.taken:
        return rows.draw(canvas, top, [Row(choice.label) for choice in asking.answers], TALLEST - top)
    tokens = {choice.token for choice in asking.answers}
    others = [Row(choice.label, choice.detail) for choice in asking.answers if choice.token == "done"]
    others += [rows.of_card(card, empire) for card in empire.cards if card.id in tokens]
    asking.explain(others)
    return rows.draw(canvas, top, others, _ROOM_FOR_CARDS)


def _amounts(asking: Asking, offer: Offer, ware: Ware) -> Text:
    """How many have been ordered, or else what limits them besides popularity."""
    state, most = asking.state, offer.limits[ware]
    if offer.ordered:
        return "" if ware is Ware.PLAN else Message("{n} ordered", n=offer.ordered[list(Ware).index(ware)])
    if ware is Ware.PLAN:
        return Message("can draw {n} more", n=most) if most < offer.popularity // offer.prices[ware] else ""
    if most == state.empires[asking.seat].faction.limits[ware] + state.powers(asking.seat).limits:
        return Message("limit {n} a round", n=most)
    return Message("only {n} left", n=most)


def _shelf(asking: Asking, top: int, ware: Ware, price: int, amounts: Text) -> int:
    canvas, use = asking.canvas, _use(asking, ware)
    box = Box(MARGIN, top, rows.INNER, _SHELF)
    canvas.card(box, THEME.paper, THEME.shadow)
    canvas.token(_ICONS[ware], box.x + 62, box.middle, 96, THEME.ground)
    left = box.x + 126
    left += canvas.text(_NAMES[ware], left, box.y + 34, 54, THEME.ink, THEME.face, room=300) + 16
    left += canvas.text(Message("costs"), left, box.y + 36, SIZE, THEME.faint, room=160) + 40
    pieces.popularity(canvas, left, box.y + 34, price, 60)
    canvas.text(
        amounts, box.right - 20, box.y + 36, SIZE, THEME.faint, align="right", room=box.right - left - 64
    )
    canvas.text(use, box.x + 126, box.y + 88, SIZE, THEME.ink, room=box.width - 136)
    cost = Message("{ware}: costs {price}", ware=_NAMES[ware], price=price)
    asking.said.append(Joined([cost, amounts, use], " · "))
    return box.bottom + 14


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
