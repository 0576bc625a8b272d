"""Buying neutral units, and bidding for mercenaries (PMB-4, PMB-8, PMB-19, PMB-28)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from operator import itemgetter

from engines.core.choices import Choice, Each, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.unlisted import number_among, with_unlisted
from engines.core.words import Text, who
from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.phases import box_choices, descriptions
from engines.games.playmobattle.phases.question_subjects import Bidding, Buying
from engines.games.playmobattle.state import Change, Mark, Phase, State, Unit

_BIDS_AT_ONCE, _LISTED_BLOCKS, _BUYING, _cost = 1000, 200, Buying(), itemgetter(1)
_GREY, _OPENING = Colour.GREY, Phase.OPENING  # looking up an enum's member is slow


def offers(state: State, seat: int) -> list[tuple[int, int]]:
    """What the seat could get, with the least that each would cost."""
    adjacent, opening = state.shelf.adjacent, state.phase is _OPENING
    neutral, bids = [], []
    near: set[int] = set()
    discounts: dict[int, int] = {}
    for at, unit in enumerate(state.units):
        if unit is None:
            continue
        if (owner := unit.owner) is None:
            neutral.append((at, unit.box))
        elif owner == seat:
            near.update(adjacent[at])
            if unit.box.colour is _GREY:
                influence = unit.stat(Stat.INFLUENCE)
                for other in adjacent[at]:
                    discounts[other] = discounts.get(other, 0) + influence
        elif unit.box.sale and not opening and takes_bids(state, unit):
            bids.append((at, unit.bid + state.pack.numbers.outbid))
    return [
        (at, max(1, box.cost - discounts[at]) if at in discounts else box.cost)
        for at, box in neutral
        if opening or at in near
    ] + bids


def can_buy(state: State, seat: int) -> bool:
    money = state.money[seat]
    return money > 0 and bool(offered := offers(state, seat)) and min(map(_cost, offered)) <= money


def takes_bids(state: State, unit: Unit) -> bool:
    return bool(unit.bid and unit.box.sale and unit.hired < state.round)


def reckoning(state: State, at: int, cost: int) -> str:
    """The sum that gives the cost, such as “$18 − $4 Infrastructure”, unless that is just the price."""
    unit, box = state[at], state[at].box
    if unit.owner is not None:
        return f"${unit.bid} last paid + ${cost - unit.bid}"
    cuts = ((box.price - box.cost, "on sale"), (box.cost - cost, "Infrastructure"))
    less = "".join(f" − ${dollars} {why}" for dollars, why in cuts if dollars)
    return less and f"${box.price}{less}"


def equation(state: State, at: int, cost: int) -> str:
    worked = reckoning(state, at, cost)
    return worked and f"{worked} = ${cost}"


def catch(state: State, at: int, cost: int) -> str:
    """The risk in buying a box that is on sale, unless no recruitment is left in which to lose it."""
    risky = state[at].box.sale and state.round < state.last_round
    return f"A rival can later take it for ${cost + state.pack.numbers.outbid}" if risky else ""


def menu(state: State, seat: int) -> Menu:
    money, offered = state.money[seat], offers(state, seat)
    few = len([at for at, cost in offered if cost <= money]) <= box_choices.MOST_CARDS
    labelled = box_choices.by_space if few else box_choices.by_name

    def option(offer: tuple[int, int] | None) -> Choice:
        if offer is None:
            return passing(state, seat, f"keep ${money}", partial(_risk_of_passing, state, seat))
        at, cost = offer
        if cost > money:
            dear = labelled(state, at, blocked=partial(_too_dear, state, at, cost, money))
            dear.also_called, dear.label = (*dear.also_called, dear.label), f"{dear.label} (${cost})"
            return dear
        unit = state[at]

        def detail() -> str:
            parts = (equation(state, at, cost), descriptions.with_power(state, at), catch(state, at, cost))
            return ". ".join(filter(None, parts))

        def outcome() -> str:
            if unit.owner is not None:
                return f"bid ${cost}+"
            price = f"${cost}" + (
                f" (${unit.box.cost}−{unit.box.cost - cost})" if cost < unit.box.cost else ""
            )
            # Where the boxes are few, their cards say so.
            return price + (", can be outbid" if not few and catch(state, at, cost) else "")

        if unit.owner is None:
            return labelled(state, at, detail, play=partial(_buy, state, seat, at, cost), outcome=outcome)
        sums = range(cost, money + 1)[: state.edition.most_bids]
        return labelled(state, at, detail, then=partial(_bidding, state, seat, at, sums), outcome=outcome)

    def find(token: str) -> Choice | None:
        wanted = state.shelf.places.get(token)
        return next((option(offer) for offer in offered if offer[0] == wanted), None)

    options = Each(option, [*offered, None])
    return with_unlisted(Menu(f"You have ${money}. Which box do you buy?", options, about=_BUYING), find)


def _too_dear(state: State, at: int, cost: int, money: int) -> str:
    return f"it costs {equation(state, at, cost) or f'${cost}'}, and you have ${money}"


def _risk_of_passing(state: State, seat: int) -> str:
    if not state.owned(seat):
        return "You own no box. If the buying ends so, you are out at the end of the round."
    if state.round == state.last_round:
        best = max(state[at].hit_points for at, cost in offers(state, seat) if cost <= state.money[seat])
        return f"The shop is about to close, and money only breaks ties. You could still buy {best} HP."
    return ""


def _bidding(state: State, seat: int, at: int, sums: range) -> Menu:
    """Any sum that the seat can pay. Past the first thousand, they come a thousand at a time."""
    starts = sums[_BIDS_AT_ONCE::_BIDS_AT_ONCE]

    def bid(dollars: int) -> Choice:
        return Choice(str(dollars), f"${dollars}", play=partial(_buy, state, seat, at, dollars))

    def block(start: int) -> Choice:
        higher = range(start, sums.stop)[:_BIDS_AT_ONCE]
        label = f"From ${higher[0]} to ${higher[-1]}"
        return Choice(f"from {higher[0]}", label, then=partial(_bidding, state, seat, at, higher))

    def find(token: str) -> Choice | None:
        if token.startswith("from "):
            return block(start) if (start := number_among(token.removeprefix("from "), starts)) else None
        return bid(dollars) if (dollars := number_among(token, sums)) else None

    options: Sequence[Option] = Each(bid, sums[:_BIDS_AT_ONCE])
    if starts:
        options = [*options, *Each(block, starts[:_LISTED_BLOCKS])]
    prompt = f"How much do you pay for {state.shelf.names[at]}? It is yours at once."
    if starts[_LISTED_BLOCKS:]:
        prompt += " Type any sum that is not listed."
    return with_unlisted(Menu(prompt, options, always_ask=True, about=Bidding(at, sums), bids=True), find)


def passing(state: State, seat: int, outcome: Text, warning: Text) -> Choice:
    def play(referee: Referee) -> None:
        state.has_moved(seat)
        state.next_go(passed=True)
        referee.tell(lambda: f"{who(seat)} passes.", routine=True)

    return Choice("pass", "Pass", play=play, tone=Tone.QUIET, passes=True, outcome=outcome, warning=warning)


def _buy(state: State, seat: int, at: int, cost: int, referee: Referee) -> None:
    unit = state[at]
    if not referee.silent:
        _tell_of_purchase(state, seat, at, cost, referee)
    state.money[seat] -= cost
    hired = state.round if unit.owner is None else unit.hired
    state.units[at] = unit.bought(seat, cost, hired)
    state.marks.append(Mark(at, at, Change.BOUGHT))
    state.has_moved(seat)
    state.next_go()


def _tell_of_purchase(state: State, seat: int, at: int, cost: int, referee: Referee) -> None:
    unit = state[at]
    box = f"{state.label(at)} ({unit.hit_points} HP)"
    if unit.box.kind is Kind.SPECIAL:
        referee.explain("special")
    if unit.owner is None:
        worked = reckoning(state, at, cost)
        referee.tell(f"{who(seat)} buys {box} for ${cost}{worked and f': {worked}'}.")
    else:
        referee.explain("bids")
        referee.tell(
            f"{who(seat)} pays ${cost} to take {box} from {who(unit.owner)}, who had paid ${unit.bid}."
        )
