"""What a garment, a decoration or an employee would add to a seat's prestige, if the game ended then."""

from dataclasses import replace
from typing import NamedTuple

from engines.games.rococo import scoring
from engines.games.rococo.pack import Employee, Garment
from engines.games.rococo.state import Guest, State

# By the lines of a score. Livre is left out, since a price is shown beside every forecast.
_SOURCES = {
    "garments": "garment",
    "decorations": "decoration",
    "halls": "majority",
    "fireworks": "majority",
    "balcony": "balcony",
    "statues": "statue set",
    "all_halls": "All Halls",
    "crowns": "crown",
}


class Forecast(NamedTuple):
    parts: tuple[tuple[int, str], ...]  # prestige, and where it comes from

    @property
    def total(self) -> int:
        return sum(points for points, _ in self.parts)


def of_renting(state: State, seat: int, garment: Garment, hall: int, space: int) -> Forecast:
    after = state.clone()
    after.shops[seat].guests.append(Guest(garment, hall, space))
    after.shops[seat].gain(garment.notions, -1)
    after.shops[seat].gain(state.side.halls[hall].spaces[space].reward)
    return _placed(state, after, seat)


def of_funding(state: State, seat: int, site: int) -> Forecast:
    after = state.clone()
    after.patrons[site] = seat
    return _placed(state, after, seat)


def of_hiring(state: State, seat: int, card: Employee) -> Forecast:
    after = state.clone()
    after.shops[seat].handed.append(card)
    return _difference(state, after, seat)


def of_deputing(state: State, seat: int, card: Employee) -> Forecast:
    after, shop = state.clone(), state.shops[seat]
    staying = [other for other in shop.staff if other is not card]
    after.shops[seat] = replace(shop, supply=staying, picked=[], handed=[], discards=[])
    return _difference(state, after, seat)


def _placed(before: State, after: State, seat: int) -> Forecast:
    after.shops[seat].tokens -= 1
    if scoring.earns_all_halls(after, seat):
        after.all_halls.append(seat)
    return _difference(before, after, seat)


def _difference(before: State, after: State, seat: int) -> Forecast:
    old, new = (scoring.score_of(state, seat)._asdict() for state in (before, after))
    return Forecast(
        tuple((new[key] - old[key], word) for key, word in _SOURCES.items() if new[key] != old[key])
    )
