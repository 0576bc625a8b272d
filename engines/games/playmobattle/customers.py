"""Customers, simulated or real (PMB-21)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import who
from engines.games.playmobattle import moving
from engines.games.playmobattle.pack import Kind
from engines.games.playmobattle.shelf import Shelf
from engines.games.playmobattle.state import State


def visit(state: State, referee: Referee) -> None:
    """Each picks up any box, and buys it or puts it back next door."""
    chance, numbers, state.marks = referee.chance, state.pack.numbers, ()
    for _ in range(numbers.customers):
        if not (boxes := [at for at, unit in enumerate(state.units) if unit]):
            return
        at = chance.pick(boxes)
        ends = [
            end for end in state.shelf.near[at] if not state[at].locked and moving.can_swap(state, at, end)
        ]
        if chance.below(6) < numbers.buyers_in_six:
            _buy(state, at, "A customer", referee)
        elif ends:
            _move(state, at, chance.pick(ends), "A customer", referee)
        else:
            referee.tell(f"A customer looks at {state.label(at)}, and puts it back.")


def _buy(state: State, at: int, customer: str, referee: Referee) -> None:
    owner = state[at].owner
    referee.tell(
        f"{customer} buys {'' if owner is None else f'{who(owner)}’s '}{state.label(at)}. It is gone for good."
    )
    state.sold, state.units[at], state.marks = (
        (*state.sold, state[at].box),
        None,
        (*state.marks[-3:], (at, at)),
    )
    if at in state.shelf.large:
        state.shelf = Shelf(state.shelf.spaces, tuple(top for top in state.shelf.large if top != at))
    if state.sharing and state.sharing.target == at:
        state.sharing = None


def _move(state: State, at: int, end: int, customer: str, referee: Referee) -> None:
    referee.tell(f"{customer} swaps {state.label(at)} with {state.label(end)}.")
    state.swap(at, end)
    state.marks = (*state.marks[-3:], (at, end))


def extra(state: State) -> Option:
    return partial(Choice, "customer", "Report a customer", then=partial(report, state), tone=Tone.QUIET)


def report(state: State) -> Menu:
    """A real customer minds no Lock and no distance."""
    tokens, customer = state.shelf.tokens, f"{who(state.host)} reports: a customer"

    def movable(at: int) -> bool:
        unit = state.units[at]
        return at >= len(state.shelf.rack) and not (unit and unit.box.kind is Kind.LARGE)

    def what(at: int) -> Menu:
        ends = [
            end
            for end in range(len(tokens))
            if end != at and movable(at) and movable(end) and state.fit(at, end)
        ]
        each = [
            partial(Choice, tokens[e], state.label(e), play=partial(_move, state, at, e, customer))
            for e in ends
        ]
        options = [
            partial(
                Choice,
                "bought",
                "Bought it",
                "it is gone for good",
                play=partial(_buy, state, at, customer),
                tone=Tone.RISKY,
            ),
            partial(
                Choice,
                "moved",
                "Moved it",
                then=lambda: Menu("To which space?", each, always_ask=True, on_map=True),
            )
            if ends
            else partial(Choice, "moved", "Moved it", blocked="it can change places with no other"),
        ]
        return Menu(f"What did the customer do with {state.label(at)}?", options, always_ask=True)

    boxes = [at for at, unit in enumerate(state.units) if unit]
    options = [partial(Choice, tokens[at], state.label(at), then=partial(what, at)) for at in boxes]
    return Menu("As the host, report which box a customer took.", options, on_map=True)
