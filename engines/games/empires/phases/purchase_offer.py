"""What a player can buy, and the mixes that spend their popularity best."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engines.games.empires.effects import Ware

_MIXES = 3
Mix = Sequence[int]  # throwers, sluggers and plans


class Offer(NamedTuple):
    popularity: int
    prices: Mapping[Ware, int]
    limits: Mapping[Ware, int]
    ordered: Mix | None = None  # what has been bought already, and may still be changed

    def most(self, ware: Ware, bought: Mix = ()) -> int:
        return min(self.limits[ware], self.left(bought) // self.prices[ware])

    def left(self, mix: Mix) -> int:
        return self.popularity - sum(n * self.prices[ware] for n, ware in zip(mix, Ware, strict=False))

    def could_add(self, mix: Mix) -> list[Ware]:
        left = self.left(mix)
        return [w for n, w in zip(mix, Ware, strict=True) if n < self.limits[w] and self.prices[w] <= left]

    def usual(self) -> list[Mix]:
        """The mixes that leave nothing more to buy: the least waste first, then the most units."""
        found: list[Mix] = []
        for throwers in range(self.most(Ware.THROWER) + 1):
            for sluggers in range(self.most(Ware.SLUGGER, [throwers]) + 1):
                found.append((throwers, sluggers, self.most(Ware.PLAN, [throwers, sluggers])))
        full = [mix for mix in found if not self.could_add(mix)]
        return sorted(full, key=lambda mix: (self.left(mix) + mix[2], -mix[0] - mix[1], -mix[0]))

    def best(self) -> list[Mix]:
        """The few mixes with units to suggest. None once there is an order, to which they would seem to add."""
        return [] if self.ordered else [mix for mix in self.usual()[:_MIXES] if any(mix[:2])]
