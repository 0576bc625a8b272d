"""The vocabulary of employee bonuses. A card's text is made from its effect, so the two cannot disagree."""

from functools import cached_property
from itertools import combinations_with_replacement
from typing import Annotated, Literal

from pydantic import Field

from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.packs import Amount, Positive, Record
from engines.games.rococo import words
from engines.games.rococo.kinds import Good, Measure


class Goods(Record):
    livre: Amount = 0
    thread: Amount = 0
    lace: Amount = 0
    prestige: Amount = 0

    def present(self, times: int = 1) -> list[tuple[Good, int]]:
        amounts = (self.livre, self.thread, self.lace, self.prestige)
        return [(good, amount * times) for good, amount in zip(Good, amounts, strict=True) if amount]

    def __bool__(self) -> bool:
        return bool(self.livre or self.thread or self.lace or self.prestige)

    @property
    def text(self) -> Text:
        return words.materials(self.present()) or Message("nothing")


def _sum(parts: list[Goods]) -> Goods:
    return Goods.model_construct(None, **{k: sum(getattr(p, k) for p in parts) for k in Goods.model_fields})


class Gain(Record):
    gain: Goods
    per: Measure | None = None
    every: Positive = 1

    @property
    def text(self) -> Text:
        if not self.per:
            return Message("Gain {goods}.", goods=self.gain.text)
        return Message(
            "Gain {goods} per {things}.", goods=self.gain.text, things=words.rate(self.per, self.every)
        )


class Offer(Record):
    pay: Goods = Goods()
    get: Goods

    @property
    def text(self) -> Text:
        return (
            Message("{goods} for {price}", goods=self.get.text, price=self.pay.text)
            if self.pay
            else self.get.text
        )


class Trade(Record):
    trade: Annotated[tuple[Offer, ...], Field(min_length=1, max_length=3)]
    times: Annotated[int, Field(ge=1, le=5)] = 1

    @cached_property
    def deals(self) -> list[Offer]:
        """Every different sum of up to `times` offers."""
        mixes = (m for n in range(self.times) for m in combinations_with_replacement(self.trade, n + 1))
        sums = (Offer(pay=_sum([o.pay for o in mix]), get=_sum([o.get for o in mix])) for mix in mixes)
        return list(dict.fromkeys(sums))

    @property
    def text(self) -> Text:
        repeats = Plural("Up to {n} time.", "Up to {n} times.", self.times) if self.times > 1 else ""
        return Joined([self._terms(), repeats])

    def _terms(self) -> Text:
        prices, gains = dict.fromkeys(o.pay for o in self.trade), dict.fromkeys(o.get for o in self.trade)
        goods = Listing([each.text for each in gains], "or")
        if not any(prices):
            return Message("Gain {goods}.", goods=goods)
        if all(prices) and (len(prices) == 1 or len(gains) == 1):
            return Message(
                "Pay {price} for {goods}.", price=Listing([p.text for p in prices], "or"), goods=goods
            )
        return Message("Take {offers}.", offers=Listing([offer.text for offer in self.trade], "or"))


class Extra(Record):
    """One more action, whatever the card's rank."""

    action: Literal["acquire", "tailor", "fund", "hire"]
    discount: Amount = 0

    @property
    def text(self) -> Text:
        less = words.livre(self.discount)
        usual, cheaper = {
            "acquire": (
                Message("Acquire a tile at its price."),
                Message("Acquire a tile for {livre} less.", livre=less),
            ),
            "tailor": (
                Message("Tailor a garment at its price."),
                Message("Tailor a garment for {livre} less.", livre=less),
            ),
            "fund": (
                Message("Fund a decoration at its price."),
                Message("Fund a decoration for {livre} less.", livre=less),
            ),
            "hire": (
                Message("Hire an employee at their price."),
                Message("Hire an employee for {livre} less.", livre=less),
            ),
        }[self.action]
        return cheaper if self.discount else usual


class BlindDraw(Record):
    draw_tiles: Annotated[int, Field(ge=1, le=3)]

    @property
    def text(self) -> Text:
        return Message("Draw {tiles} from the bag as silk.", tiles=words.tiles(self.draw_tiles))


class SellSilk(Record):
    per_bale: Goods

    @property
    def text(self) -> Text:
        return Message("Discard a silk tile for {goods} per bale.", goods=self.per_bale.text)


Bonus = Gain | Trade | Extra | BlindDraw | SellSilk


class Crown(Record):
    """Scores once, at the end."""

    prestige: Positive
    per: Measure
    every: Positive = 1

    @property
    def text(self) -> Text:
        return Message(
            "At the end: {prestige} per {things}.",
            prestige=words.prestige(self.prestige),
            things=words.rate(self.per, self.every),
        )
