"""What a garment, a decoration or an employee would add to a seat's prestige, if the game ended then."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from engines.core.messages import Joined, Listing, Message, Text
from engines.games.rococo import words
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.pack import Employee, Garment
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Guest, State


class Source(StrEnum):
    GARMENT = "garment"
    DECORATION = "decoration"
    MAJORITY = "majority"
    BALCONY = "balcony"
    STATUES = "statue set"
    ALL_HALLS = "all halls"
    CROWN = "crown"
    REWARD = "reward"
    PURSE = "purse"


NOT_BANKED = Message("Rivals can take a majority away.")
_REASONS = {
    Source.GARMENT: Message("the garment"),
    Source.DECORATION: Message("the decoration"),
    Source.BALCONY: Message("a firework’s multiplier"),
    Source.STATUES: Message("statue sets"),
    Source.ALL_HALLS: Message("All Halls"),
    Source.CROWN: Message("crowns"),
    Source.REWARD: Message("the space’s reward"),
    Source.PURSE: Message("the Livre left"),
}


class Forecast(NamedTuple):
    parts: tuple[tuple[int, Source], ...]  # prestige, and where it comes from
    first: bool = False  # in the majority that the move counts for
    shared: bool = False  # whether a rival has the same place there
    tie_break: scoring.TieBreak | None = None  # what wins it a tie there
    replaces: int = 0  # the prestige of the garment whose place on the balcony it takes

    @property
    def total(self) -> int:
        return sum(points for points, _ in self.parts)

    @property
    def wins_a_place(self) -> bool:
        return any(source is Source.MAJORITY for _, source in self.parts)

    def without(self, source: Source) -> "Forecast":
        return self._replace(parts=tuple(part for part in self.parts if part[1] is not source))

    @property
    def terms(self) -> Text:
        """Such as "2 for the garment and 4 for the majority"."""
        reasons = {**_REASONS, Source.MAJORITY: self._place()}
        return Listing(_term(n, reasons[source]) for n, source in self.parts)

    def _place(self) -> Text:
        if self.first:
            return Message("a shared majority") if self.shared else Message("the majority")
        return Message("a shared second place") if self.shared else Message("second place")

    @property
    def arithmetic(self) -> Text:
        """How the total comes about, in sentences. It is empty if there is nothing to add up."""
        if len(self.parts) < 2:
            return ""
        sentences: list[Text] = [Message("That is {terms}.", terms=self.terms)]
        if self.tie_break:
            sentences.append(self.tie_break.verdict)
        if self.replaces:
            worth = words.prestige(self.replaces)
            sentences.append(
                Message("It takes over the firework of a garment worth {prestige}.", prestige=worth)
            )
        return Joined(sentences)


def _term(points: int, reason: Text) -> Text:
    if points < 0:
        return Message("{n:+} for {reason}", n=points, reason=reason)
    return Message("{n} for {reason}", n=points, reason=reason)


def of_renting(state: State, seat: int, garment: Garment, hall: int, space: int, price: int) -> Forecast:
    after = state.clone()
    after.shops[seat].guests.append(Guest(garment, hall, space))
    after.shops[seat].gain(garment.notions, -1)
    after.shops[seat].gain(state.side.halls[hall].spaces[space].reward)
    gain = _placed(state, after, seat, price)
    if hall == scoring.ROYAL_HALL:
        gain = gain._replace(replaces=_replaced(state, seat, garment))
    return _contested(gain, scoring.hall_merits(after, hall), seat, scoring.HALL_TIES)


def _replaced(state: State, seat: int, garment: Garment) -> int:
    """The prestige of the garment that this one would replace on the balcony, or 0.

    Once every firework has a garment, a better one pushes the weakest off the balcony.
    """
    royal = [guest.garment.prestige for guest in state.shops[seat].guests if guest.hall == scoring.ROYAL_HALL]
    fireworks = len(state.funded(seat, Ornament.FIREWORK))
    weakest = sorted(royal)[-fireworks] if 0 < fireworks <= len(royal) else 0
    return weakest if weakest < garment.prestige else 0


def of_funding(state: State, seat: int, site: int, discount: int) -> Forecast:
    after, (kind, space) = state.clone(), state.side.sites[site]
    after.patrons[site] = seat
    gain = _placed(state, after, seat, max(0, space.cost - discount))
    if kind is Ornament.MUSICIAN:
        return _contested(gain, scoring.hall_merits(after, site), seat, scoring.HALL_TIES)
    return _contested(gain, scoring.firework_merits(after), seat, scoring.FIREWORK_TIES)


def of_hiring(state: State, seat: int, card: Employee) -> Forecast:
    after = state.clone()
    after.shops[seat].handed.append(card)
    return _difference(state, after, seat)


def of_deputing(state: State, seat: int, card: Employee) -> Forecast:
    after, shop = state.clone(), state.shops[seat]
    staying = [other for other in shop.staff if other is not card]
    after.shops[seat] = replace(shop, supply=staying, picked=[], handed=[], discards=[])
    return _difference(state, after, seat)


def _contested(
    gain: Forecast, merits: scoring.Merits, seat: int, breaks: tuple[scoring.TieBreak, ...]
) -> Forecast:
    if not gain.wins_a_place:
        return gain
    return gain._replace(
        first=merits[seat] == max(merits),
        shared=merits.count(merits[seat]) > 1,
        tie_break=scoring.tie_break(merits, seat, breaks),
    )


def _placed(before: State, after: State, seat: int, price: int) -> Forecast:
    after.shops[seat].livre -= price
    after.shops[seat].tokens -= 1
    if scoring.earns_all_halls(after, seat):
        after.all_halls.append(seat)
    return _difference(before, after, seat)


def _difference(before: State, after: State, seat: int) -> Forecast:
    old, new = scoring.shown_score(before, seat), scoring.shown_score(after, seat)
    parts = (
        (new.garments - old.garments, Source.GARMENT),
        (new.decorations - old.decorations, Source.DECORATION),
        (new.halls + new.fireworks - old.halls - old.fireworks, Source.MAJORITY),
        (new.balcony - old.balcony, Source.BALCONY),
        (new.statues - old.statues, Source.STATUES),
        (new.all_halls - old.all_halls, Source.ALL_HALLS),
        (new.crowns - old.crowns, Source.CROWN),
        (new.bonuses - old.bonuses, Source.REWARD),
        (new.livre - old.livre, Source.PURSE),
    )
    return Forecast(tuple(part for part in parts if part[0]))
