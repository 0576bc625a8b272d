"""The words for recruiting. A whole purchase takes one tap on a usual mix, or one form."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim, gained, spent
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.messages import Joined, Listing, Message, Text, Wordings, name_of
from engines.games.empires import words
from engines.games.empires.effects import Ware
from engines.games.empires.pack import Card
from engines.games.empires.phases import amount_forms, picking
from engines.games.empires.phases.purchase_offer import Mix, Offer
from engines.games.empires.phases.question_subjects import Bases, Budget, Scene
from engines.games.empires.state import State
from engines.games.empires.units import Squad, Unit, counted_token

if TYPE_CHECKING:
    from engines.games.empires.phases.recruiting import Purchase

_HOW_MANY = {
    Ware.THROWER: picking.HOW_MANY[Unit.THROWER],
    Ware.SLUGGER: picking.HOW_MANY[Unit.SLUGGER],
    Ware.PLAN: Message("How many plans?"),
}


def parts(mix: Mix) -> list[Text]:
    return [words.wares(ware, number) for number, ware in zip(mix, Ware, strict=True) if number]


def mix_label(mix: Mix) -> Text:
    """The units settle how many plans a usual mix has, so a long label may leave the plans out."""
    whole = Listing(parts(mix), "commas")
    return Wordings(whole, Joined([Listing(whole.items[:2], "commas"), "…"], "")) if all(mix) else whole


def ordered(mix: Mix) -> Text:
    if any(mix):
        return Message("You have ordered {wares}.", wares=Listing(parts(mix)))
    return Message("You have ordered no units.")


def ask(purchase: Purchase) -> Question:
    offer = purchase.offer()
    budget = words.popularity(offer.popularity)
    prompt: Text
    if offer.ordered is not None:
        waited_for = purchase.seat in purchase.state.waiting
        question = Message("Done, or use your new plan now?") if waited_for else Message("Change that?")
        prompt = Joined([ordered(offer.ordered), question])
    elif any(map(offer.most, Ware)):
        question = Message("What do you buy with {budget}?", budget=budget)
        prompt = Joined([_last_battle(purchase.state, purchase.seat), question])
    else:
        prompt = Message("You can buy nothing with {budget}. Finish?", budget=budget)
    about = Budget(offer.left(offer.ordered or ()))
    return Question(prompt, about, partial(_mixes, purchase), partial(_form, purchase))


def _last_battle(state: State, seat: int) -> Text:
    """What came of the seat's last attack, since the awards push its result out of view."""
    fought = [
        t.places[0] for t in state.earlier_trails if t.seat == seat and len(t.places) == 1 and not t.shot
    ]
    if not fought or (owner := state.owners[fought[-1]]) is None:
        return ""
    place = state.ground.name(fought[-1])
    if owner == seat:
        return Message("⚔️ You attacked {place}, and now hold it.", place=place)
    return Message("⚔️ You attacked {place}, but {owner} holds it.", place=place, owner=state.name(owner))


def ask_how_many(ware: Ware, left: int) -> Question:
    return Question(
        Joined([Message("{budget} left.", budget=words.popularity(left)), _HOW_MANY[ware]]), Budget(left)
    )


def amount(purchase: Purchase, bought: Mix) -> Description:
    """The last of the amounts chosen so far."""
    offer, ware = purchase.offer(), list(Ware)[len(bought) - 1]
    label = words.wares(ware, _claim(purchase, ware, bought[-1]))
    if ware is Ware.THROWER and not any(map(offer.most, Ware)):
        return Description(Message("Buy nothing"), tone=Tone.QUIET)
    return Description(label, warning=_waste(offer, bought) if ware is Ware.PLAN else "")


def _claim(purchase: Purchase, ware: Ware, number: int) -> Claim:
    seat, free = purchase.seat, purchase.free
    held = purchase.state.empires[seat].hand_size

    def bought(after: State) -> int:
        empire = after.empires[seat]
        assert empire.cart
        if ware is Ware.PLAN:
            return empire.cart.plans + empire.hand_size - held
        paid_for = empire.cart.recruits.minus(free)
        return paid_for.throwers if ware is Ware.THROWER else paid_for.sluggers

    return Claim(number, bought)


def _waste(offer: Offer, mix: Mix) -> Text:
    if not (more := Listing((words.wares(ware, 1) for ware in offer.could_add(mix)), "or")):
        return ""
    left = words.popularity(offer.left(mix))
    return Message("You lose the {left} that is left, which would buy {more}.", left=left, more=more)


def _mixes(purchase: Purchase) -> list[Shortcut]:
    return [
        Shortcut(
            mix_label([_claim(purchase, ware, number) for ware, number in zip(Ware, mix, strict=True)]),
            tuple(map(counted_token, mix, Ware)),
        )
        for mix in purchase.offer().best()
    ]


def _form(purchase: Purchase) -> Form | None:
    """It opens on what has been ordered, or else on the best mix."""
    offer = purchase.offer()
    usual = dict(zip(Ware, offer.ordered or offer.usual()[0], strict=True))
    costs = {counted_token(n, w): n * offer.prices[w] for w in Ware for n in range(offer.most(w) + 1)}
    budget = offer.popularity

    def answer(ware: Ware, number: int) -> Answer:
        token, label = counted_token(number, ware), words.wares(ware, _claim(purchase, ware, number))
        if number:
            label = Message("{wares} for {price}", wares=label, price=words.popularity(costs[token]))
        return Answer(label, (token,), usual=number == usual[ware])

    def objection(picked: Sequence[Answer]) -> Text:
        cost = sum(costs[token] for each in picked for token in each.tokens)
        too_dear = Message("That costs {price}, and you have {n}.", price=words.popularity(cost), n=budget)
        return too_dear if cost > budget else ""

    labels = {
        Ware.THROWER: Message("Throwers, from your {budget}", budget=words.popularity(budget)),
        Ware.SLUGGER: Message("Sluggers, from your {budget}", budget=words.popularity(budget)),
        Ware.PLAN: Message("Plans, from your {budget}", budget=words.popularity(budget)),
    }
    fields = [Field(labels[ware], [answer(ware, n) for n in range(offer.most(ware) + 1)]) for ware in Ware]
    title = Message("Change units") if offer.ordered else Message("Another mix")
    return amount_forms.form(title, (), fields, objection)


def done() -> Description:
    return Description(Message("Done"), Message("keep what you have ordered"))


def one_plan(purchase: Purchase) -> Description:
    state, seat, price = purchase.state, purchase.seat, purchase.prices[Ware.PLAN]
    label = Wordings(Message("Buy a plan first"), Message("Buy a plan"))
    if state.empires[seat].hand_size >= state.pack.numbers.hand:
        return Description(label, reason=Message("your hand is full"))
    if not purchase.limits[Ware.PLAN]:
        return Description(label, reason=Message("none is left to draw"))
    if price > state.empires[seat].popularity:
        return Description(label, reason=Message("it costs {price}", price=words.popularity(price)))
    cost = spent(price, partial(_popularity, seat), state)
    return Description(
        label,
        Message("pay {price}, see it now, and then choose your units", price=words.popularity(price)),
        Message("start again") if any(purchase.offer().ordered or ()) else "",
        tone=Tone.QUIET,
        promise=lambda after: cost.measure(after) == price,
    )


def _popularity(seat: int, state: State) -> int:
    return state.empires[seat].popularity


def discarding(state: State) -> Description:
    label = Message("Discard a plan…")
    detail = Message("it gives {refund}", refund=words.popularity(state.pack.numbers.refund))
    return Description(label, detail, tone=Tone.QUIET)


def ask_which_to_discard(state: State) -> Question:
    refund = words.popularity(state.pack.numbers.refund)
    return Question(Message("Which plan do you discard, for {refund}?", refund=refund), Scene.DISCARD)


def discard(state: State, seat: int, plan: Card) -> Description:
    refund = gained(state.pack.numbers.refund, partial(_popularity, seat), state)
    return Description(
        name_of(plan), plan.summary, tone=Tone.RISKY, promise=lambda after: refund.measure(after) == refund
    )


def ask_for_base(about: Bases) -> Question:
    title = Message("Some to {place}", place=about.second)
    form = partial(amount_forms.split, about.recruits, "split", 0, title)
    prompt = Message("You have no home. Which leader do the recruits join?")
    return Question(prompt, about, form=form)


def split(about: Bases) -> Description:
    return Description(Message("Some to each"), Message("you pick who goes to {place}", place=about.second))


def recruited(state: State, seat: int, base: int, squad: Squad) -> Text:
    player, units = state.name(seat), words.squad(squad)
    if base == state.ground.homes[seat]:
        return Message("{player} recruits {units}.", player=player, units=units)
    place = state.ground.name(base)
    return Message("{player} recruits {units} in {place}.", player=player, units=units, place=place)
