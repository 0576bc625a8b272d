"""Recruiting: what each thing costs and does, and what the usual mixes add up to."""

from bot.render import frame
from bot.render.canvas import MARGIN, Box
from bot.render.frame import SIZE
from bot.render.games.empires import pieces, rows, style
from bot.render.games.empires.asking import COMFORTABLE, Asking
from bot.render.games.empires.rows import Row
from bot.render.games.empires.style import THEME
from bot.render.phone import TALLEST
from engines.core.walking import Step
from engines.core.words import listing
from engines.games.empires.effects import Ware
from engines.games.empires.phases import purchase_shortcuts
from engines.games.empires.phases.recruiting import Purchase

_SHELF, _FEW = 122, 6
_ICONS = {Ware.THROWER: style.UNITS[2], Ware.SLUGGER: style.UNITS[3], Ware.PLAN: style.PLAN}


def draw(asking: Asking, step: Step) -> int:
    state, canvas, empire = asking.state, asking.canvas, asking.state.empires[asking.seat]
    purchase, side = Purchase(state, asking.seat), empire.side
    offer, top = purchase.offer(), frame.TOP
    asking.title("Recruit", f"{offer.popularity} popularity: spend it or lose it")
    uses = {
        Ware.THROWER: f"Rolls first: a d8, yours hit on {side.ranged.stun}+. Can shoot.",
        Ware.SLUGGER: f"Rolls second: a d6, yours hit on {side.melee.stun}+.",
        Ware.PLAN: f"A secret card. You hold {empire.hand_size} of {state.pack.numbers.hand}.",
    }
    for ware in Ware:
        box, most = Box(MARGIN, top, rows.INNER, _SHELF), offer.most(ware)
        canvas.card(box, THEME.paper, THEME.shadow)
        canvas.token(_ICONS[ware], box.x + 62, box.middle, 96, THEME.ground)
        left = box.x + 126
        left += canvas.text(ware.capitalize(), left, box.y + 36, 54, THEME.ink, THEME.face) + 16
        left += canvas.text("costs", left, box.y + 38, SIZE, THEME.faint) + 40
        pieces.popularity(canvas, left, box.y + 36, offer.prices[ware], 60)
        amounts = listing(map(str, range(most + 1)), "or") if most < _FEW else f"0 to {most}"
        canvas.text(f"can buy {amounts}", box.right - 20, box.y + 38, SIZE, THEME.faint, align="right")
        canvas.text(uses[ware], box.x + 126, box.y + 92, SIZE, THEME.ink, room=box.width - 136)
        asking.said.append(f"A {ware} costs {offer.prices[ware]}. {uses[ware]}")
        top = box.bottom + 16
    if any(purchase.free):
        knights = " Knights march 2 and roll both dice." if purchase.free.knights else ""
        top = rows.note(canvas, top, f"You get {purchase.free} free, whatever you buy.{knights}")
    if step.taken:
        return rows.draw(canvas, top, [Row(choice.label) for choice in asking.answers], TALLEST - top)
    sums = [
        Row(", ".join(purchase_shortcuts.words(mix)), _sum(offer, mix))
        for mix in purchase_shortcuts.best(offer)
    ]
    tokens = {choice.token for choice in asking.answers}
    others = [Row("Done", "keep what you have bought")] if "done" in tokens else []
    others += [rows.of_card(card, empire) for card in empire.cards if card.id in tokens]
    top = rows.draw(canvas, top, sums, COMFORTABLE - top)
    return rows.draw(canvas, top, others, (TALLEST if len(others) > 2 else COMFORTABLE - 100) - top)


def _sum(offer: purchase_shortcuts.Offer, mix: purchase_shortcuts.Mix) -> str:
    costs = [number * offer.prices[ware] for number, ware in zip(mix, Ware, strict=True) if number]
    added = f"{' + '.join(map(str, costs))} = " if len(costs) > 1 else ""
    return f"costs {added}{sum(costs)}"
