"""The numbers on buttons, each with the way to find it in the state after the move."""

from collections.abc import Callable, Sequence

from engines.core.claims import Claim, gained, spent
from engines.games.wroth.state import PLACES, Army, State


def corra_gained(number: int, state: State, seat: int, paid: int = 0) -> Claim:
    start = state.armies[seat].corra - paid
    return Claim(number, lambda after: after.armies[seat].corra - start)


def corra_paid(number: int, state: State, seat: int, refund: int = 0) -> Claim:
    """`refund` is what a card gives back in the same move."""
    start = state.armies[seat].corra + refund
    return Claim(number, lambda after: start - after.armies[seat].corra)


def dice_spent(number: int, state: State, seat: int) -> Claim:
    return spent(number, lambda now: len(now.armies[seat].dice) + bool(now.armies[seat].eye), state)


def deployed(number: int, state: State, seat: int) -> Claim:
    return spent(number, lambda now: now.armies[seat].reserve, state)


def arriving(number: int, state: State, seat: int, region: int) -> Claim:
    return gained(number, lambda now: now.armies[seat].troops[region], state)


def basics_leaving(number: int, state: State, seat: int, place: int) -> Claim:
    return spent(number, lambda now: now.armies[seat].basics(place), state)


def marching(number: int, state: State, seats: Sequence[int]) -> Claim:
    """So many troops of those armies leave the place where they are."""
    before = {seat: state.armies[seat].troops[:] for seat in seats}
    return Claim(
        number,
        lambda after: sum(max(0, before[s][p] - after.armies[s].troops[p]) for s in seats for p in PLACES),
    )


def drawn_on(state: State, seat: int, stock: Callable[[Army], int]) -> Claim:
    """The size of a stock that the move takes troops from: those that stay, and those that go."""
    earlier = len(state.marks)
    return Claim(
        stock(state.armies[seat]), lambda after: stock(after.armies[seat]) + after.marks[earlier].amount
    )


def damage_dealt(number: int, state: State, victims: Sequence[int]) -> Claim:
    return _lost(
        number, state, victims, lambda army: sum(army.troops) + sum(p.vitality - 1 for p in army.pieces)
    )


def fallen(number: int, state: State, victim: int) -> Claim:
    return _lost(number, state, [victim], lambda army: sum(army.troops))


def basics_fallen(number: int, state: State, victim: int) -> Claim:
    return _lost(number, state, [victim], lambda army: sum(army.troops) - len(army.pieces))


def _lost(number: int, state: State, victims: Sequence[int], count: Callable[[Army], int]) -> Claim:
    """What the victims lose, apart from the troops that a falling elite leaves them."""
    earlier = len(state.marks)

    def left(now: State) -> int:
        arrivals = [mark.amount for mark in now.marks[earlier:] if not mark.hit and mark.seat in victims]
        return sum(count(now.armies[victim]) for victim in victims) - sum(arrivals)

    return spent(number, left, state)
