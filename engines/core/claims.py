"""The numbers in a choice's words, with a way to check them. The contract plays the choice to see that they hold."""

from collections.abc import Callable
from typing import Any, Self

from engines.core.messages import Value, parts_of


class Claim(int):
    """A number that playing the choice makes true, as in "keep 3".

    `measure` finds it in the state straight after the move, before `proceed`. It is given a copy, which it may play
    on. A choice that leads to further questions must make it true with at least one of their answers.
    """

    measure: Callable[[Any], int]

    def __new__(cls, number: int, measure: Callable[[Any], int]) -> Self:
        claim = super().__new__(cls, number)
        claim.measure = measure
        return claim

    def __reduce__(self) -> tuple[Any, ...]:
        return int, (int(self),)


class Estimate(int):
    """A number in an outcome that no one move settles, such as odds, or what a later roll or rival decides."""


def gained(number: int, measure: Callable[[Any], int], before: Any) -> Claim:
    """The claim that the move raises what `measure` finds by that number, from what it is in the state `before`."""
    start = measure(before)
    return Claim(number, lambda after: measure(after) - start)


def spent(number: int, measure: Callable[[Any], int], before: Any) -> Claim:
    """The claim that the move lowers what `measure` finds by that number."""
    start = measure(before)
    return Claim(number, lambda after: start - measure(after))


def numbers_in(text: Value) -> list[int]:
    return [part for part in parts_of(text) if isinstance(part, int)]
