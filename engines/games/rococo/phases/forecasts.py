"""What a garment, a decoration or an employee would add to a seat's prestige, if the game ended then."""

from dataclasses import replace
from typing import NamedTuple

from engines.core.words import listing
from engines.games.rococo.pack import Employee, Garment, Ornament
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Guest, State

# By the lines of a score.
_SOURCES = {
    "garments": "garment",
    "decorations": "decoration",
    "halls": "majority",
    "fireworks": "majority",
    "balcony": "balcony",
    "statues": "statue set",
    "all_halls": "All Halls",
    "crowns": "crown",
    "bonuses": "reward",
    "livre": "purse",
}


class Forecast(NamedTuple):
    parts: tuple[tuple[int, str], ...]  # prestige, and where it comes from
    leads: bool = False  # in the majority that the move counts for
    tie_break: str = ""  # what wins it a tie there
    replaces: int = 0  # the prestige of the garment whose place on the balcony it takes

    @property
    def total(self) -> int:
        return sum(points for points, _ in self.parts)

    def told(self, contest: str, *, by_itself: bool = False) -> str:
        """The piece's own prestige and what else it adds, in words for an event. All Halls has an event of its own."""
        own = sum(points for points, source in self.parts if source in ("garment", "decoration"))
        tie = f" ({self.tie_break} won the tie)" if self.tie_break else ""
        reasons = {
            "majority": f"now {'leading' if self.leads else 'being second in'} {contest}{tie}",
            "balcony": "the balcony"
            + (f" (replacing a garment worth {self.replaces})" if self.replaces else ""),
            "statue set": "statues",
            "crown": "a crown",
            "reward": "the space",
            "purse": "the Livre left",
        }
        others = [(points, reasons[source]) for points, source in self.parts if source in reasons]
        more = listing((f"{n} for {why}" for n, why in others if n > 0), empty="")
        less = listing((f"{-n} for {why}" for n, why in others if n < 0), empty="")
        prestige = f"{own} prestige by itself" if by_itself else f"{own} prestige"
        return f"{prestige}{more and f', plus {more}'}{less and f', less {less}'}"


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


def _contested(gain: Forecast, merits: scoring.Merits, seat: int, breaks: tuple[str, ...]) -> Forecast:
    if all(source != "majority" for _, source in gain.parts):
        return gain
    return gain._replace(leads=merits[seat] == max(merits), tie_break=scoring.tie_break(merits, seat, breaks))


def _placed(before: State, after: State, seat: int, price: int) -> Forecast:
    after.shops[seat].livre -= price
    after.shops[seat].tokens -= 1
    if scoring.earns_all_halls(after, seat):
        after.all_halls.append(seat)
    return _difference(before, after, seat)


def _difference(before: State, after: State, seat: int) -> Forecast:
    old, new = (scoring.score_of(state, seat)._asdict() for state in (before, after))
    if not scoring.counts_livre(before):
        new["livre"] = old["livre"]
    return Forecast(
        tuple((new[key] - old[key], word) for key, word in _SOURCES.items() if new[key] != old[key])
    )
