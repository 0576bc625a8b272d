"""A whole purchase at once: the usual mixes as buttons, and any other by one form."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import count, listing
from engines.games.empires.effects import Ware
from engines.games.empires.phases import amount_forms
from engines.games.empires.units import counted_token

_MIXES = 3
Mix = Sequence[int]  # throwers, sluggers and plans


class Offer(NamedTuple):
    popularity: int
    prices: Mapping[Ware, int]
    limits: Mapping[Ware, int]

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


def words(mix: Mix) -> list[str]:
    return [count(number, ware) for number, ware in zip(mix, Ware, strict=True) if number]


def best(offer: Offer) -> list[Mix]:
    return [mix for mix in offer.usual()[:_MIXES] if any(mix)]


def mixes(look: Callable[[], Offer]) -> list[Shortcut]:
    return [Shortcut(", ".join(words(mix)), tuple(map(counted_token, mix, Ware))) for mix in best(look())]


def last_word(look: Callable[[], Offer]) -> str:
    """The label of the only answer of a player who can buy nothing. Empty for anyone else."""
    return "" if any(map(look().most, Ware)) else "finish"


def waste(look: Callable[[], Offer], mix: Mix) -> str:
    offer = look()
    more = listing((f"a {ware}" for ware in offer.could_add(mix)), "or", "")
    return more and f"You lose the {offer.left(mix)} popularity that is left, which would buy {more}."


def form(look: Callable[[], Offer]) -> Form | None:
    offer = look()
    usual = dict(zip(Ware, offer.usual()[0], strict=True))
    costs = {counted_token(n, w): n * offer.prices[w] for w in Ware for n in range(offer.most(w) + 1)}

    def answer(ware: Ware, number: int) -> Answer:
        token = counted_token(number, ware)
        return Answer(
            count(number, ware) + (f": {costs[token]} popularity" if number else ""),
            (token,),
            usual=number == usual[ware],
        )

    def objection(picked: Sequence[Answer]) -> str:
        cost = sum(costs[token] for each in picked for token in each.tokens)
        return (
            f"That costs {cost} popularity, and you have {offer.popularity}."
            if cost > offer.popularity
            else ""
        )

    fields = [
        Field(
            f"{ware.capitalize()}s at {offer.prices[ware]}, of your {offer.popularity} popularity",
            [answer(ware, number) for number in range(offer.most(ware) + 1)],
        )
        for ware in Ware
    ]
    return amount_forms.form("Another mix", (), fields, objection)
