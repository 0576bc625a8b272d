"""Final scoring (ROC-23 to ROC-30)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engines.core.results import Line, Result, places_by
from engines.games.rococo.measures import measure
from engines.games.rococo.pack import Colour, Numbers, Ornament
from engines.games.rococo.state import State

ROYAL_HALL = 0
HALL_TIES, FIREWORK_TIES = ("thimbles", "the musician"), ("the dearest",)
Merits = Sequence[tuple[int, ...]]  # for each seat, a count followed by its tie-breaks
Podium = tuple[list[int], list[int]]  # the seats that are paid first place, and second


class Score(NamedTuple):
    livre: int
    crowns: int
    favor: int
    halls: int
    fireworks: int
    balcony: int
    statues: int
    garments: int
    decorations: int
    all_halls: int
    bonuses: int


_ROWS = (
    ("Livre", "two-coins"),
    ("Crowns", "crown"),
    ("Queen's Favor", "handheld-fan"),
    ("Hall majorities", "theater-curtains"),
    ("Most fireworks", "firework-rocket"),
    ("Balcony", "sparkles"),
    ("Statue sets", "stone-bust"),
    ("Garments", "ample-dress"),
    ("Decorations", "violin"),
    ("All Halls", "fleur-de-lys"),
    ("Card bonuses", "top-hat"),
)


def podium(merits: Merits) -> Podium:
    """A place needs a count of at least one."""
    places = places_by(merits)
    first, second = ([s for s, own in enumerate(places) if own == place and merits[s][0]] for place in (1, 2))
    return first, second if len(merits) > 2 else []


def hall_merits(state: State, hall: int) -> Merits:
    spaces, merits = state.side.halls[hall].spaces, []
    for seat, shop in enumerate(state.shops):
        thimbles = [spaces[guest.space].thimble for guest in shop.guests if guest.hall == hall]
        merits.append((len(thimbles), sum(thimbles), state.patrons[hall] == seat))
    return merits


def firework_merits(state: State) -> Merits:
    costs = (
        [site.cost for site in state.funded(seat, Ornament.FIREWORK)] for seat in range(len(state.shops))
    )
    return [(len(own), max(own, default=0)) for own in costs]


def hall_podium(state: State, hall: int) -> Podium:
    return podium(hall_merits(state, hall))


def firework_podium(state: State) -> Podium:
    return podium(firework_merits(state))


def tie_break(merits: Merits, seat: int, breaks: Sequence[str]) -> str:
    """Which of the `breaks` puts the seat ahead of the nearest rival with the same count, if there is one."""
    own = merits[seat]
    beaten = [other for other in merits if other[0] == own[0] and other < own]
    if not beaten:
        return ""
    return next(name for name, a, b in zip(breaks, own[1:], max(beaten)[1:], strict=True) if a != b)


def prize(places: Podium, prizes: tuple[int, int], seat: int) -> int:
    return prizes[0] if seat in places[0] else prizes[1] if seat in places[1] else 0


def balcony_gain(prestige: Iterable[int], multipliers: Iterable[int]) -> int:
    """What fireworks add to the Royal Hall's garments. The best garment goes on the best firework."""
    pairs = zip(sorted(prestige, reverse=True), sorted(multipliers, reverse=True), strict=False)
    return sum(points * (multiplier - 1) for points, multiplier in pairs)


def statue_points(colours: Iterable[Colour], statues: int, numbers: Numbers) -> int:
    """Each colour can serve each statue once, and the sets are kept even so that no cap is hit needlessly."""
    if not statues:
        return 0
    each, spare = divmod(sum(min(statues, garments) for garments in Counter(colours).values()), statues)
    sizes = [each + 1] * spare + [each] * (statues - spare)
    return sum(min(numbers.statue_most, size * numbers.statue_per_colour) for size in sizes)


def halls_reached(state: State, seat: int) -> int:
    """In how many halls the seat has a garment or the musician."""
    musicians = {hall for hall in state.side.numbers[Ornament.MUSICIAN] if state.patrons[hall] == seat}
    return len(musicians.union(guest.hall for guest in state.shops[seat].guests))


def earns_all_halls(state: State, seat: int) -> bool:
    """ROC-21: once, while there is a space and a token to put on it."""
    if seat in state.all_halls or len(state.all_halls) == len(state.side.all_halls):
        return False
    return bool(state.shops[seat].tokens) and halls_reached(state, seat) == len(state.side.halls)


def scores(state: State) -> list[Score]:
    halls = [hall_podium(state, hall) for hall in range(len(state.side.halls))]
    fireworks = firework_podium(state)
    return [score(state, seat, halls, fireworks) for seat in range(len(state.shops))]


def score_of(state: State, seat: int) -> Score:
    halls = [hall_podium(state, hall) for hall in range(len(state.side.halls))]
    return score(state, seat, halls, firework_podium(state))


def score(state: State, seat: int, halls: Sequence[Podium], fireworks: Podium) -> Score:
    shop, side, numbers = state.shops[seat], state.side, state.pack.numbers
    crowns = [card.crown for card in shop.staff if card.crown]
    royal = [guest.garment.prestige for guest in shop.guests if guest.hall == ROYAL_HALL]
    colours = [guest.garment.colour for guest in shop.guests]
    return Score(
        livre=shop.livre // numbers.livre_per_prestige,
        crowns=sum(crown.prestige * (measure(state, seat, crown.per) // crown.every) for crown in crowns),
        favor=numbers.favor_prestige if state.favor == seat else 0,
        halls=sum(prize(places, hall.prizes, seat) for places, hall in zip(halls, side.halls, strict=True)),
        fireworks=prize(fireworks, side.firework_prizes, seat),
        balcony=balcony_gain(royal, (site.multiplier for site in state.funded(seat, Ornament.FIREWORK))),
        statues=statue_points(colours, len(state.funded(seat, Ornament.STATUE)), numbers),
        garments=sum(guest.garment.prestige for guest in shop.guests),
        decorations=sum(
            site.prestige for (_, site), owner in zip(side.sites, state.patrons, strict=True) if owner == seat
        ),
        all_halls=side.all_halls[state.all_halls.index(seat)] if seat in state.all_halls else 0,
        bonuses=shop.prestige,
    )


def counts_livre(state: State) -> bool:
    """Until the last round, Livre is there to be spent and the Favor goes back, so neither is shown as prestige."""
    return state.round >= state.pack.numbers.rounds


def standing(state: State) -> Result:
    """The score that players are shown during the game. In the last round it is the `result`."""
    if counts_livre(state):
        return result(state)
    return _summed([sheet._replace(livre=0, favor=0) for sheet in scores(state)], [0] * len(state.shops))


def result(state: State) -> Result:
    left = [shop.livre % state.pack.numbers.livre_per_prestige for shop in state.shops]
    return _summed(scores(state), left)


def _summed(sheets: Sequence[Score], left: Sequence[int]) -> Result:
    totals, columns = tuple(map(sum, sheets)), zip(*sheets, strict=True)
    lines = tuple(Line(label, figures, icon) for (label, icon), figures in zip(_ROWS, columns, strict=True))
    note = "Balcony is what fireworks add to garments. A tie goes to the most Livre left over."
    return Result(totals, places_by(list(zip(totals, left, strict=True))), lines, note)
