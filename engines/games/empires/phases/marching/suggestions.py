"""The likeliest marches, as buttons.

They are ranked by a rule of thumb over public facts: what the place is worth, and whether it is nearer the centre.
"""

from itertools import islice
from typing import NamedTuple

from engines.core.chance import FastChance
from engines.core.claims import Claim, gained, spent
from engines.core.events import Referee
from engines.core.forms import Shortcut, Tokens
from engines.core.messages import Listing, Message, Plural, Text, Wordings
from engines.games.empires import words
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.phases.combat import conquest, dice, odds
from engines.games.empires.phases.marching import forecasts
from engines.games.empires.phases.marching.routes import Marches, sources
from engines.games.empires.state import State
from engines.games.empires.units import Squad, Unit


class March(NamedTuple):
    merit: float
    source: int
    place: int
    squad: Squad
    size: Tokens = ("all",)

    def tokens(self, state: State) -> Tokens:
        return state.ground.tokens[self.source], state.ground.tokens[self.place], *self.size

    def risks(self, state: State) -> Text:
        return forecasts.risks(state, self.source, self.place, self.squad)


def _merit(state: State, source: int, place: int, squad: Squad, *, alone: bool = False) -> float:
    """How good the march looks. `alone` leaves out the armies that have been sent there in this turn."""
    seat, ground = state.turn, state.ground
    inward = ground.layout.depth(source) - ground.layout.depth(place)
    merit = 0.1 * inward * sum(squad) - 2 * (source == KIDOPOLIS)
    if state.owners[place] == seat:
        return merit + 0.2 * any(state.owners[other] != seat for other in ground.ways[place])
    tile = ground[place]
    worth = 0.6 + 0.2 * tile.popularity + 0.25 * (tile.kind in (Kind.TREE, Kind.PLAYGROUND))
    worth += conquest.worth(state, seat, place) + 1.5 * (place == KIDOPOLIS)
    if not (foes := sum(state.active[place])):
        return merit + worth * (alone or place not in state.invaders)
    own = sum(squad if alone else forecasts.force(state, place, squad)) ** 3 * 0.6 ** dice.defence(
        state, place
    )
    share = own / (own + foes**3)
    return merit + share * worth - 1.5 * (1 - share)


def ranked(state: State, source: int) -> list[March]:
    """A march to each place in reach with all who can get there, the likeliest first."""
    marches = Marches(state)
    near, far = marches.targets(source)
    squads = {place: marches.able(source, place in near) for place in sorted(far | near)}
    found = [
        March(_merit(state, source, place, squad), source, place, squad) for place, squad in squads.items()
    ]
    return sorted(found, key=lambda march: -march.merit)


def is_free(state: State, march: March) -> bool:
    """Whether one unit would be enough to take the place."""
    return state.owners[march.place] != state.turn and not forecasts.is_defended(state, march.place)


def destinations(state: State, source: int) -> list[Shortcut]:
    """A button for each place, which says who goes and at what odds. A settled march has its own."""
    ready, found = Marches(state).ready(source), []
    for march in sorted(ranked(state, source), key=lambda march: march.squad != ready):
        if not forecasts.is_settled(state, march.place, march.squad):
            place, size = state.ground.layout.names[march.place], going(state, source, march.squad)
            label = Wordings(
                Message("{units:capital} to {place}", units=party(state, march), place=place),
                Message("{n} to {place}", n=size, place=place),
            )
            prospect = forecasts.prospect(state, march.place, march.squad)
            found.append(Shortcut(label, march.tokens(state)[1:], prospect))
    return found


def likeliest(state: State, most: int) -> list[Shortcut]:
    """Buttons for the best marches of whole armies: each army's first, and then their seconds."""
    marches, found = Marches(state), list[tuple[int, March]]()
    for source in sources(state):
        whole = [march for march in ranked(state, source) if march.squad == marches.ready(source)]
        good = (march for march in _steady(state, whole) if march.merit > 0 and not _is_rash(state, march))
        found += enumerate(islice(good, most))
    found.sort(key=lambda pair: (pair[0], -pair[1].merit))
    return [_button(state, march) for _, march in found[:most]]


def _is_rash(state: State, march: March) -> bool:
    """Whether it is an attack that will probably be lost."""
    attackers = forecasts.force(state, march.place, march.squad)
    return forecasts.is_defended(state, march.place) and odds.are_poor(state, march.place, attackers)


def _steady(state: State, marches: list[March]) -> list[March]:
    """An army's marches in a steady order.

    An army's first suggestion stays what it was before the others marched, unless one took that free place.
    """
    alone = [m._replace(merit=_merit(state, m.source, m.place, m.squad, alone=True)) for m in marches]
    first = max(alone, key=lambda march: march.merit, default=None)
    if first is None or first.merit <= 0 or (is_free(state, first) and first.place in state.invaders):
        return marches
    return [first, *(march for march in marches if march.place != first.place)]


def _button(state: State, march: March) -> Shortcut:
    """A march's button, with its odds and any danger to the home. One with neither says what it gains."""
    source, place = (state.ground.layout.names[each] for each in (march.source, march.place))
    label = Wordings(
        Message("{units:capital}, {source} → {place}", units=party(state, march), source=source, place=place),
        f"{source} → {place}",
    )
    prospect = forecasts.prospect(state, march.place, march.squad)
    remarks = [prospect] if prospect else []
    if forecasts.empties_home(state, march.source, march.squad) and forecasts.raiders(state):
        remarks.append(Message("risks home"))
    return Shortcut(label, march.tokens(state), Listing(remarks, "commas") or prize(state, march.place))


def going(state: State, source: int, squad: Squad) -> Claim:
    """How many units leave the place."""
    return spent(sum(squad), lambda now: sum(now.active[source]), state)


def party(state: State, march: March) -> Text:
    """Who goes, in two or three words: “all 7”, “2 leaders”, “3 of 7”."""
    squad, ready = march.squad, sum(Marches(state).ready(march.source))
    size = going(state, march.source, squad)
    if size == ready > 1:
        return Message("all {n}", n=size)
    if size == max(squad):
        return words.of_kind(Unit(squad.index(size)), size)
    return Message("{n} of {all}", n=size, all=ready)


def prize(state: State, place: int) -> Text:
    """What a march to an undefended place adds, in two words. A second march there adds nothing."""
    if state.owners[place] == state.turn or place in state.invaders or forecasts.is_defended(state, place):
        return ""
    if points := conquest.worth(state, state.turn, place):
        return Message("scores {n}", n=gained(points, _points_once_taken, state))
    if pays := state.ground[place].popularity:
        return Plural("+{n} popularity", "+{n} popularity", gained(pays, _pay_once_taken, state))
    return ""


def once_taken(state: State) -> State:
    """The state as it will be once the side to move has taken the undefended places that it has marched to."""
    after = state.clone()
    conquest.occupy(after, Referee(FastChance(0), silent=True))
    return after


def _points_once_taken(state: State) -> int:
    return once_taken(state).empires[state.turn].points


def _pay_once_taken(state: State) -> int:
    return sum(state.ground[place].popularity for place in once_taken(state).territories(state.turn))
