"""The vocabulary of employee bonuses. A card's text is made from its effect, so the two cannot disagree."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from pydantic import Field

from engines.core.packs import Amount, Positive, Record
from engines.core.words import count, listing


class Goods(Record):
    livre: Amount = 0
    thread: Amount = 0
    lace: Amount = 0
    prestige: Amount = 0

    def present(self) -> Iterator[tuple[str, int]]:
        amounts = (self.livre, self.thread, self.lace, self.prestige)
        return (
            pair for pair in zip(("livre", "thread", "lace", "prestige"), amounts, strict=True) if pair[1]
        )

    def __bool__(self) -> bool:
        return bool(self.livre or self.thread or self.lace or self.prestige)

    def times(self, factor: int) -> str:
        """So many times these goods, in words."""
        return _words(self.livre * factor, self.thread * factor, self.lace * factor, self.prestige * factor)

    def __str__(self) -> str:
        return _words(self.livre, self.thread, self.lace, self.prestige)


@lru_cache(maxsize=512)
def _words(*amounts: int) -> str:
    kinds = ("Livre", "thread", "lace", "prestige")
    return listing(f"{amount} {kind}" for amount, kind in zip(amounts, kinds, strict=True) if amount)


def _sum(parts: list[Goods]) -> Goods:
    return Goods.model_construct(None, **{k: sum(getattr(p, k) for p in parts) for k in Goods.model_fields})


class Measure(StrEnum):
    """Something that a shop has a number of."""

    GARMENTS = "garments"
    YELLOW = "yellow"
    GREEN = "green"
    RED = "red"
    BLUE = "blue"
    COLOURS = "colours"
    HALLS = "halls"
    THIMBLES = "thimbles"
    COUPLES = "couples"
    DECORATIONS = "decorations"
    STAFF = "staff"
    NOTIONS = "notions"

    def counted(self, every: int) -> str:
        singular, plural = _MEASURES.get(self, (f"rented {self} garment", ""))
        return count(every, singular, plural).removeprefix("1 ")

    def tally(self, number: int) -> str:
        """That number of the measure in words, as the table is told it of any player."""
        singular, plural = _TALLIES.get(self) or _MEASURES.get(self, (f"rented {self} garment", ""))
        return count(number, singular, plural)


_MEASURES = {
    Measure.GARMENTS: ("rented garment", ""),
    Measure.COLOURS: ("colour that you have rented", "colours that you have rented"),
    Measure.HALLS: ("hall with a garment of yours", "halls with a garment of yours"),
    Measure.THIMBLES: ("garment on a thimble space", "garments on thimble spaces"),
    Measure.COUPLES: ("rented pair of gown and coat", "rented pairs of gown and coat"),
    Measure.DECORATIONS: ("decoration of yours", "decorations of yours"),
    Measure.STAFF: ("employee of yours", "employees of yours"),
    Measure.NOTIONS: ("pair of thread and lace", "pairs of thread and lace"),
}
_TALLIES = {
    Measure.COLOURS: ("colour of rented garment", "colours of rented garments"),
    Measure.HALLS: ("hall with a garment", "halls with a garment"),
    Measure.DECORATIONS: ("decoration", ""),
    Measure.STAFF: ("employee", ""),
}


class Gain(Record):
    gain: Goods
    per: Measure | None = None
    every: Positive = 1

    def __str__(self) -> str:
        return f"Gain {self.gain}{f' per {self.per.counted(self.every)}' if self.per else ''}."


class Offer(Record):
    pay: Goods = Goods()
    get: Goods

    @cached_property
    def label(self) -> str:
        return f"{self.get} for {self.pay}" if self.pay else str(self.get)


class Trade(Record):
    trade: Annotated[tuple[Offer, ...], Field(min_length=1, max_length=3)]
    times: Annotated[int, Field(ge=1, le=5)] = 1

    @cached_property
    def deals(self) -> list[Offer]:
        """Every different sum of up to `times` offers."""
        mixes = (m for n in range(self.times) for m in combinations_with_replacement(self.trade, n + 1))
        sums = (Offer(pay=_sum([o.pay for o in mix]), get=_sum([o.get for o in mix])) for mix in mixes)
        return list(dict.fromkeys(sums))

    def __str__(self) -> str:
        deals = [f"pay {o.pay} for {o.get}" if o.pay else f"gain {o.get}" for o in self.trade]
        if len({offer.pay for offer in self.trade}) == 1:
            deals[1:] = [str(offer.get) for offer in self.trade[1:]]
        text = listing(deals, "or") + (f", up to {self.times} times" if self.times > 1 else "")
        return f"{text[0].upper()}{text[1:]}."


class Extra(Record):
    """One more action, whatever the card's rank."""

    action: Literal["acquire", "tailor", "fund", "hire"]
    discount: Amount = 0

    def __str__(self) -> str:
        deed = {
            "acquire": "Acquire a tile",
            "tailor": "Tailor a garment",
            "fund": "Fund a decoration",
            "hire": "Hire an employee",
        }[self.action]
        return f"{deed}{f' for {self.discount} Livre less' if self.discount else ''}."


class BlindDraw(Record):
    draw_tiles: Annotated[int, Field(ge=1, le=3)]

    def __str__(self) -> str:
        return f"Draw {count(self.draw_tiles, 'tile')} from the bag as silk."


class SellSilk(Record):
    per_bale: Goods

    def __str__(self) -> str:
        return f"Discard a silk tile for {self.per_bale} per bale."


Bonus = Gain | Trade | Extra | BlindDraw | SellSilk


class Crown(Record):
    """Scores once, at the end."""

    prestige: Positive
    per: Measure
    every: Positive = 1

    def __str__(self) -> str:
        return f"At the end: {self.prestige} prestige per {self.per.counted(self.every)}."
