"""Counting what bonuses and crowns pay for."""

from engines.games.rococo.effects import Measure
from engines.games.rococo.state import State


def measure(state: State, seat: int, what: Measure) -> int:
    shop = state.shops[seat]
    guests = shop.guests
    match what:
        case Measure.GARMENTS:
            return len(guests)
        case Measure.YELLOW | Measure.GREEN | Measure.RED | Measure.BLUE:
            return sum(guest.garment.colour.value == what.value for guest in guests)
        case Measure.COLOURS:
            return len({guest.garment.colour for guest in guests})
        case Measure.HALLS:
            return len({guest.hall for guest in guests})
        case Measure.THIMBLES:
            return sum(state.side.halls[guest.hall].spaces[guest.space].thimble for guest in guests)
        case Measure.COUPLES:
            gowns = sum(guest.garment.style == "gown" for guest in guests)
            return min(gowns, len(guests) - gowns)
        case Measure.DECORATIONS:
            return state.patrons.count(seat)
        case Measure.STAFF:
            return len(shop.staff)
        case Measure.NOTIONS:
            return min(shop.thread, shop.lace)
