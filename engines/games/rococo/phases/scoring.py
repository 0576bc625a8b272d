"""Final scoring (ROC-23 to ROC-30)."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engines.core.messages import Message, Text
from engines.core.results import Line, Result, places_by
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.pack import Numbers
from engines.games.rococo.phases.counting import measure
from engines.games.rococo.state import State

ROYAL_HALL = 0
Merits = Sequence[tuple[int, ...]]  # for each seat, a count followed by its tie-breaks
Podium = tuple[list[int], list[int]]  # the seats that are paid first place, and second
_NOBODY: Podium = ([], [])


class TieBreak(Enum):
    THIMBLES = auto()
    MUSICIAN = auto()
    DEAREST = auto()

    @property
    def verdict(self) -> Text:
        return {
            TieBreak.THIMBLES: Message("Thimbles win the tie."),
            TieBreak.MUSICIAN: Message("The musician wins the tie."),
            TieBreak.DEAREST: Message("The dearest firework wins the tie."),
        }[self]


HALL_TIES, FIREWORK_TIES = (TieBreak.THIMBLES, TieBreak.MUSICIAN), (TieBreak.DEAREST,)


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
    (Message("Livre"), "two-coins"),
    (Message("Crowns"), "crown"),
    (Message("Queen's Favor"), "handheld-fan"),
    (Message("Hall majorities"), "theater-curtains"),
    (Message("Most fireworks"), "firework-rocket"),
    (Message("Balcony"), "sparkles"),
    (Message("Statue sets"), "stone-bust"),
    (Message("Garments"), "ample-dress"),
    (Message("Decorations"), "violin"),
    (Message("All Halls"), "fleur-de-lys"),
    (Message("Card bonuses"), "top-hat"),
)
_NOTE = Message("Balcony is what fireworks add to garments. A tie goes to the most Livre left over.")


def podium(merits: Merits) -> Podium:
    """The seats that are paid for first and for second place. A place needs a count of at least one."""
    paid: Podium = ([], [])
    for seat, place in enumerate(places_by(merits)):
        if merits[seat][0] and (place == 1 or (place == 2 and len(merits) > 2)):
            paid[place - 1].append(seat)
    return paid


def hall_merits(state: State, hall: int) -> Merits:
    spaces, musician, merits = state.side.halls[hall].spaces, state.patrons[hall], []
    for seat, shop in enumerate(state.shops):
        garments = thimbles = 0
        for guest in shop.guests:
            if guest.hall == hall:
                garments, thimbles = garments + 1, thimbles + spaces[guest.space].thimble
        merits.append((garments, thimbles, musician == seat))
    return merits


def firework_merits(state: State) -> Merits:
    merits = [(0, 0)] * len(state.shops)
    for number, site in state.side.numbered[Ornament.FIREWORK]:
        if (seat := state.patrons[number]) is not None:
            fireworks, dearest = merits[seat]
            merits[seat] = fireworks + 1, max(dearest, site.cost)
    return merits


def hall_podium(state: State, hall: int) -> Podium:
    return podium(hall_merits(state, hall))


def firework_podium(state: State) -> Podium:
    return podium(firework_merits(state))


def tie_break(merits: Merits, seat: int, breaks: Sequence[TieBreak]) -> TieBreak | None:
    """Which of the `breaks` puts the seat ahead of the nearest rival with the same count, if there is one."""
    own = merits[seat]
    beaten = [other for other in merits if other[0] == own[0] and other < own]
    if not beaten:
        return None
    return next(name for name, a, b in zip(breaks, own[1:], max(beaten)[1:], strict=True) if a != b)


def prize(places: Podium, prizes: tuple[int, int], seat: int) -> int:
    return prizes[0] if seat in places[0] else prizes[1] if seat in places[1] else 0


def balcony_gain(prestige: Iterable[int], multipliers: Iterable[int]) -> int:
    """What fireworks add to the Royal Hall's garments. The best garment goes on the best firework."""
    pairs = zip(sorted(prestige, reverse=True), sorted(multipliers, reverse=True), strict=False)
    return sum(points * (multiplier - 1) for points, multiplier in pairs)


def statue_points(colours: Iterable[Colour], statues: int, numbers: Numbers) -> int:
    """What the statues score.

    Each colour can serve each statue once, and the sets are kept even so that no cap is hit needlessly.
    """
    if not statues:
        return 0
    worn = list(colours)
    each, spare = divmod(sum([min(statues, worn.count(colour)) for colour in set(worn)]), statues)
    sizes = [each + 1] * spare + [each] * (statues - spare)
    return sum(min(numbers.statue_most, size * numbers.statue_per_colour) for size in sizes)


def halls_reached(state: State, seat: int) -> int:
    """In how many halls the seat has a garment or the musician."""
    halls = {guest.hall for guest in state.shops[seat].guests}
    for hall in range(len(state.side.halls)):
        if state.patrons[hall] == seat:
            halls.add(hall)
    return len(halls)


def earns_all_halls(state: State, seat: int) -> bool:
    """Whether the seat earns All Halls now: once, while there is a space and a token to put on it (ROC-21)."""
    if seat in state.all_halls or len(state.all_halls) == len(state.side.all_halls):
        return False
    return bool(state.shops[seat].tokens) and halls_reached(state, seat) == len(state.side.halls)


def scores(state: State) -> list[Score]:
    halls = [hall_podium(state, hall) for hall in range(len(state.side.halls))]
    fireworks = firework_podium(state)
    return [score(state, seat, halls, fireworks) for seat in range(len(state.shops))]


def score_of(state: State, seat: int) -> Score:
    """The seat's score. Only the majorities that the seat takes part in are worked out."""
    entered = {guest.hall for guest in state.shops[seat].guests}
    halls = [
        hall_podium(state, hall) if hall in entered else _NOBODY for hall in range(len(state.side.halls))
    ]
    return score(state, seat, halls, firework_podium(state))


def score(state: State, seat: int, halls: Sequence[Podium], fireworks: Podium) -> Score:
    shop, side, numbers = state.shops[seat], state.side, state.pack.numbers
    crowns = [card.crown for card in shop.staff if card.crown]
    royal = [guest.garment.prestige for guest in shop.guests if guest.hall == ROYAL_HALL]
    colours = (guest.garment.colour for guest in shop.guests)
    multipliers = [site.multiplier for site in state.funded(seat, Ornament.FIREWORK)]
    return Score(
        livre=shop.livre // numbers.livre_per_prestige,
        crowns=sum(crown.prestige * (measure(state, seat, crown.per) // crown.every) for crown in crowns),
        favor=numbers.favor_prestige if state.favor == seat else 0,
        halls=sum([prize(halls[number], hall.prizes, seat) for number, hall in enumerate(side.halls)]),
        fireworks=prize(fireworks, side.firework_prizes, seat),
        balcony=balcony_gain(royal, multipliers) if royal and multipliers else 0,
        statues=statue_points(colours, len(state.funded(seat, Ornament.STATUE)), numbers),
        garments=sum([guest.garment.prestige for guest in shop.guests]),
        decorations=sum(
            [side.sites[n][1].prestige for n, owner in enumerate(state.patrons) if owner == seat]
        ),
        all_halls=side.all_halls[state.all_halls.index(seat)] if seat in state.all_halls else 0,
        bonuses=shop.prestige,
    )


def counts_livre(state: State) -> bool:
    """Whether the score that is shown counts Livre and the Favor.

    Until the last round, Livre is there to be spent and the Favor goes back, so neither is shown as prestige.
    """
    return state.round >= state.pack.numbers.rounds


def shown_score(state: State, seat: int) -> Score:
    """The seat's part of the `standing`."""
    return _shown(state, score_of(state, seat))


def _shown(state: State, sheet: Score) -> Score:
    return sheet if counts_livre(state) else sheet._replace(livre=0, favor=0)


def standing(state: State) -> Result:
    """The score that players are shown during the game. In the last round it is the `result`."""
    if counts_livre(state):
        return result(state)
    return _summed([_shown(state, sheet) for sheet in scores(state)], [0] * len(state.shops))


def result(state: State) -> Result:
    left = [shop.livre % state.pack.numbers.livre_per_prestige for shop in state.shops]
    return _summed(scores(state), left)


def _summed(sheets: Sequence[Score], left: Sequence[int]) -> Result:
    totals, columns = tuple(map(sum, sheets)), zip(*sheets, strict=True)
    lines = tuple(Line(label, figures, icon) for (label, icon), figures in zip(_ROWS, columns, strict=True))
    return Result(totals, places_by(list(zip(totals, left, strict=True))), lines, _NOTE)
