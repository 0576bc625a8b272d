"""Purchases and bids in words."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, Wordings
from engines.core.words import who
from engines.games.playmobattle import words
from engines.games.playmobattle.phases import prices
from engines.games.playmobattle.phases.question_subjects import Bidding, Buying
from engines.games.playmobattle.phases.wording import measures
from engines.games.playmobattle.phases.wording.boxes import abilities, by_name, whose
from engines.games.playmobattle.state import State


def equation(state: State, at: int, cost: int) -> Text:
    """The sum that gives the cost, such as “$18 − $4 neighbour discount = $14”, unless that is just the price."""
    unit, box = state[at], state[at].box
    if unit.owner is not None:
        return Message(
            "${last} last paid + ${more} = ${cost}", last=unit.bid, more=cost - unit.bid, cost=cost
        )
    terms = [words.dollars(box.price)]
    if box.cost < box.price:
        terms.append(Message("${n} on sale", n=box.price - box.cost))
    if cost < box.cost:
        terms.append(Message("${n} neighbour discount", n=box.cost - cost))
    return Message("{sum} = ${cost}", sum=Joined(terms, " − "), cost=cost) if cost < box.price else ""


def price_to_rivals(state: State, at: int, cost: int) -> int | None:
    """What a rival must pay for a box on sale, unless no recruitment is left in which to lose it."""
    at_risk = state[at].box.sale and state.round < state.last_round
    return cost + state.pack.numbers.outbid if at_risk else None


def catch(state: State, at: int, cost: int) -> Text:
    price = price_to_rivals(state, at, cost)
    return Message("A rival can take it for ${n}", n=price) if price else ""


def ask_box(money: int) -> Question:
    return Question(Message("What do you buy with your ${n}?", n=money), Buying())


def too_dear(state: State, at: int, cost: int, money: int) -> Description:
    def reason() -> Text:
        price = equation(state, at, cost) or words.dollars(cost)
        return Message("it costs {price}, and you have ${money}", price=price, money=money)

    return by_name(state, at, reason=reason)


def purchase(state: State, seat: int, at: int, cost: int) -> Description:
    def outcome() -> Text:
        gain, price = measures.hit_points_won(state, seat, at), measures.paid(state, seat, cost)
        plain = Wordings(Message("{n} HP for ${price}", n=gain, price=price), words.dollars(price))
        if price_to_rivals(state, at, cost):
            return Wordings(Message("{n} HP for ${price}, can be outbid", n=gain, price=price), plain)
        return plain

    return by_name(state, at, partial(_particulars, state, at, cost), outcome=outcome)


def mercenary(state: State, seat: int, at: int, cost: int) -> Description:
    gain, price = measures.hit_points_won(state, seat, at), measures.paid(state, seat, cost)
    outcome = Wordings(
        Message("bid ${price}+ for {n} HP", n=gain, price=price), Message("bid ${price}+", price=price)
    )
    return by_name(state, at, partial(_particulars, state, at, cost), outcome=words.unfinished(outcome))


def _particulars(state: State, at: int, cost: int) -> Text:
    return Joined([abilities(state, at), catch(state, at, cost)], " · ")


def passing(state: State, seat: int) -> Description:
    outcome = Message("keep ${n}", n=Claim(state.money[seat], lambda after: after.money[seat]))
    warning = partial(_risk_of_passing, state, seat)
    return Description(Message("Pass"), outcome=outcome, warning=warning, tone=Tone.QUIET)


def _risk_of_passing(state: State, seat: int) -> Text:
    if not state.owned(seat):
        return Message("You own no box. If the buying ends so, you are out at the end of the round.")
    if state.round < state.last_round:
        return ""
    best = max(state[at].hit_points for at in prices.affordable(state, seat))
    return Message(
        "The shop is about to close, and money only breaks ties. You could still buy {n} HP.", n=best
    )


def ask_bid(state: State, at: int, sums: range, too_many: bool) -> Question:
    most = max(state.money[rival] for rival in state.order[1:])
    prompt = Message(
        "No rival has more than ${n} now. What do you pay to take {box}?", n=most, box=state.shelf.names[at]
    )
    hint = Message("Type any amount that is not listed.")
    return Question(Joined([prompt, hint]) if too_many else prompt, Bidding(at, sums))


def bid(state: State, seat: int, dollars: int) -> Description:
    return Description(words.dollars(measures.paid(state, seat, dollars)))


def bids(sums: range) -> Description:
    return Description(Message("From ${least} to ${most}", least=sums[0], most=sums[-1]))


def tell_of_pass(seat: int, referee: Referee) -> None:
    referee.tell(Message("{player} passes.", player=who(seat)), routine=True)


def tell_of_purchase(state: State, seat: int, at: int, cost: int, referee: Referee) -> None:
    player, box, gain = who(seat), whose(state, at), state[at].hit_points
    if state[at].owner is not None:
        told = Message(
            "{player} takes {box} for ${price}: +{n} HP.", player=player, box=box, price=cost, n=gain
        )
    else:
        if worked := equation(state, at, cost):
            referee.log(Message("The price of {box} is {sum}.", box=state.shelf.names[at], sum=worked))
        told = Message(
            "{player} buys {box} for ${price}: +{n} HP.", player=player, box=box, price=cost, n=gain
        )
    referee.tell(told, vital=True)
