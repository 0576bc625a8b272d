"""Counting what bonuses and crowns pay for."""

from collections.abc import Callable
from functools import partial

from engines.games.rococo.kinds import Colour, Measure
from engines.games.rococo.state import State


def measure(state: State, seat: int, what: Measure) -> int:
    return _COUNTS[what](state, seat)


def _of_colour(colour: Colour, state: State, seat: int) -> int:
    return [guest.garment.colour for guest in state.shops[seat].guests].count(colour)


def _thimbles(state: State, seat: int) -> int:
    return sum(state.side.halls[guest.hall].spaces[guest.space].thimble for guest in state.shops[seat].guests)


def _couples(state: State, seat: int) -> int:
    styles = [guest.garment.style for guest in state.shops[seat].guests]
    return min(styles.count("gown"), styles.count("coat"))


_COUNTS: dict[Measure, Callable[[State, int], int]] = {
    Measure.GARMENTS: lambda state, seat: len(state.shops[seat].guests),
    **{Measure(colour): partial(_of_colour, colour) for colour in Colour},
    Measure.COLOURS: lambda state, seat: len({guest.garment.colour for guest in state.shops[seat].guests}),
    Measure.HALLS: lambda state, seat: len({guest.hall for guest in state.shops[seat].guests}),
    Measure.THIMBLES: _thimbles,
    Measure.COUPLES: _couples,
    Measure.DECORATIONS: lambda state, seat: state.patrons.count(seat),
    Measure.STAFF: lambda state, seat: len(state.shops[seat].staff),
    Measure.NOTIONS: lambda state, seat: min(state.shops[seat].thread, state.shops[seat].lace),
}
