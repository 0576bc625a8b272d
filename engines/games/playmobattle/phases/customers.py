"""Customers, simulated or real (PMB-21)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import who
from engines.games.playmobattle.pack import Kind
from engines.games.playmobattle.phases import box_choices, descriptions, moving
from engines.games.playmobattle.phases.question_subjects import Reporting
from engines.games.playmobattle.shelf import Shelf
from engines.games.playmobattle.state import Change, Mark, State


def visit(state: State, referee: Referee) -> None:
    """Plays the simulated customers. Each picks up any box, and buys it or puts it back next door."""
    chance, buyers = referee.chance, state.pack.numbers.buyers_in_six
    needed = "none buys" if not buyers else "1 buys" if buyers == 1 else f"1 to {buyers} buys"
    referee.explain("customers")
    for _ in range(state.pack.numbers.customers):
        if not (boxes := [at for at, unit in enumerate(state.units) if unit]):
            return
        at = chance.pick(boxes)
        ends = [
            end for end in state.shelf.near[at] if not state[at].locked and moving.can_swap(state, at, end)
        ]
        roll = chance.below(6) + 1
        customer = f"A customer rolls {roll} ({needed}) and"
        if roll <= buyers:
            _buy(state, at, customer, referee)
        elif ends:
            _move(state, at, chance.pick(ends), customer, referee)
        else:
            referee.tell(
                f"{customer} puts {descriptions.whose(state, at)} back, since it cannot move.", routine=True
            )


def _buy(state: State, at: int, customer: str, referee: Referee) -> None:
    loss = "" if state[at].owner is None else f", with its {state[at].hit_points} HP"
    referee.tell(f"{customer} buys {descriptions.whose(state, at)}. It is gone for good{loss}.")
    state.sold, state.units[at] = (*state.sold, state[at].box), None
    state.marks.append(Mark(at, at, Change.SOLD))
    if at in state.shelf.large:
        state.shelf = Shelf(state.shelf.spaces, tuple(top for top in state.shelf.large if top != at))
    if state.sharing and state.sharing.target == at:
        state.sharing = None


def _move(state: State, at: int, end: int, customer: str, referee: Referee) -> None:
    box, names = descriptions.whose(state, at), state.shelf.names
    if state.units[end]:
        referee.tell(f"{customer} swaps {box} with {descriptions.whose(state, end)}.")
    else:
        referee.tell(f"{customer} moves {box} to the empty space {names[end]}.")
    state.swap(at, end)


def extra(state: State) -> Option:
    return partial(Choice, "customer", "Report a customer", then=partial(report, state), tone=Tone.QUIET)


def report(state: State) -> Menu:
    """The menu that reports what a real customer did. They mind no Lock and no distance."""
    tokens, customer = state.shelf.tokens, f"{who(state.host)} reports that a customer"

    def movable(at: int) -> bool:
        unit = state.units[at]
        return at >= len(state.shelf.rack) and not (unit and unit.box.kind is Kind.LARGE)

    def what(at: int) -> Menu:
        ends = [
            end
            for end in range(len(tokens))
            if end != at and movable(at) and movable(end) and state.fit(at, end)
        ]
        each = [partial(place, at, end) for end in ends]
        bought = partial(
            Choice,
            "bought",
            "Bought it",
            play=partial(_buy, state, at, customer),
            outcome="gone for good",
            warning=lambda: f"That takes {descriptions.whose(state, at)} out of the game for good.",
        )
        where = partial(Menu, "To which space did it go?", each, always_ask=True, about=Reporting(at, True))
        moved = (
            partial(Choice, "moved", "Moved it", then=where)
            if ends
            else partial(Choice, "moved", "Moved it", blocked="it can change places with no other")
        )
        prompt = f"What did the customer do with {state.label(at)}?"
        return Menu(prompt, [bought, moved], always_ask=True, about=Reporting(at))

    def place(at: int, end: int) -> Choice:
        there = partial(descriptions.whose, state, end)
        return box_choices.by_space(state, end, there, play=partial(_move, state, at, end, customer))

    boxes = [at for at, unit in enumerate(state.units) if unit]
    options = [partial(box_choices.by_name, state, at, then=partial(what, at)) for at in boxes]
    return Menu("Which box did a real customer take?", options, about=Reporting())
