"""Dice and draws. Decks and bags have no order: what comes next is decided when it is revealed."""

import hashlib
import hmac
import math
import random
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from math import floor
from typing import TypeVar

T = TypeVar("T")


class Chance(ABC):
    @abstractmethod
    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, each equally likely."""

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def draw(self, bag: list[T]) -> T:
        """Takes one item out of the bag."""
        return bag.pop(self.below(len(bag)))


class FastChance(Chance):
    """Chance for simulations and computer players. A seed gives the same sequence in every process."""

    def __init__(self, seed: int | str) -> None:
        self._seed = seed

    @cached_property
    def _random(self) -> Callable[[], float]:
        # Seeding costs as much as a move, and most imagined moves draw nothing.
        return random.Random(self._seed).random

    def below(self, limit: int) -> int:
        return floor(self._random() * limit)

    def draw(self, bag: list[T]) -> T:
        return bag.pop(floor(self._random() * len(bag)))


class SealedChance(Chance):
    """Chance for live tables: anyone who is given the seed afterwards can recompute every outcome.

    Draw number `n`, counted from 0, is HMAC-SHA256 with the seed as key over `n` as 8 big-endian bytes,
    read as a big-endian number, modulo the limit. With 256 bits the modulo's bias is beyond measure.
    """

    def __init__(self, seed: bytes, drawn: int = 0) -> None:
        self._seed = seed
        self.drawn = drawn
        self.outcomes: list[tuple[int, int]] = []

    def below(self, limit: int) -> int:
        digest = hmac.digest(self._seed, self.drawn.to_bytes(8, "big"), "sha256")
        outcome = int.from_bytes(digest, "big") % limit
        self.drawn += 1
        self.outcomes.append((limit, outcome))
        return outcome


def log_odds(chance: float) -> float:
    """The log-odds of a probability, smoothed so that 0 and 1 give finite results.

    >>> log_odds(0.5), round(log_odds(1))
    (0.0, 7)
    """
    return math.log((chance + 0.001) / (1 - chance + 0.001))


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def seal(seed: bytes) -> str:
    """The seed's hash. It is published before the game, to prove afterwards that the seed never changed."""
    return hashlib.sha256(seed).hexdigest()
