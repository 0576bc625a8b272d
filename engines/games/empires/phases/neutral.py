"""The neutral Empire of the two-player game (PGE-35). It refills its guards, and then follows a card."""

from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import March
from engines.games.empires.phases.combat import bombarding
from engines.games.empires.phases.marching import moving
from engines.games.empires.phases.marching.routes import Marches, sources
from engines.games.empires.state import Phase, Source, State
from engines.games.empires.units import CHEAPEST_FIRST, Squad

_FOOT = Squad(sluggers=1)  # it marches at the pace of a slugger


def recruit(state: State, referee: Referee) -> None:
    seat, neutral = state.players, state.pack.neutral
    for place in (KIDOPOLIS, *state.ground.layout.inner):
        if state.owners[place] == seat:
            wanted = (neutral.guard if place else neutral.start)._replace(leaders=0)
            state.muster(seat, place, wanted.minus(wanted.within(state.active[place])))
    if len(state.decrees) == len(neutral.cards):
        state.decrees = ()
    decree = referee.chance.pick([card for card in neutral.cards if card not in state.decrees])
    state.decrees += (decree,)
    if not referee.silent:
        empire = state.name(seat)
        referee.log(Message("The {empire} refills its guards.", empire=empire))
        if _shows_at_once(state):
            referee.tell(_card(state), vital=bool(decree.points))
        else:
            referee.log(Message("The {empire} draws {card}.", empire=empire, card=decree))
    state.score(seat, Source.CARDS, decree.points)
    if own := state.territories(seat):
        state.muster(seat, max(own, key=lambda place: sum(state.active[place])), decree.muster)


def _shows_at_once(state: State) -> bool:
    """Whether its card changes the score or the map as it is drawn."""
    decree = state.decrees[-1]
    return bool(decree.points) or any(decree.muster)


def tell_card(state: State, referee: Referee) -> None:
    """Its card is news as its turn begins. One that scores or adds units was told as it did so."""
    if not _shows_at_once(state):
        referee.tell(_card(state))


def _card(state: State) -> Text:
    decree = state.decrees[-1]
    played = Message("The {empire} plays {card}.", empire=state.name(state.players), card=decree)
    return Joined([played, decree.effect])


def load(state: State) -> None:
    """Gives the neutral Empire its shots, from where it has the largest force to shoot at."""
    armed = [place for place in state.territories(state.turn) if state.active[place].ranged]
    shots = [(sum(state.active[at]), -source) for source in armed for at in bombarding.targets(state, source)]
    state.shots = {-max(shots)[1]: state.decrees[-1].volley} if shots else {}


def act(state: State, referee: Referee) -> None:
    """Its next shot, or else its march."""
    for source, left in state.shots.items():
        if left and (targets := bombarding.targets(state, source)):
            bombarding.aim(state, source, max(targets, key=lambda place: sum(state.active[place])), referee)
            return
    state.phase, state.shots = Phase.FIGHT, {}
    marches = Marches(state)
    spare = {source: squad for source in sources(state) if any(squad := _spare(state.active[source]))}
    routes = {source: marches.reach(source, _FOOT).near for source in spare}
    target = _target(state, sorted({place for found in routes.values() for place in found}))
    if target is None and state.decrees[-1].march and not referee.silent:
        referee.tell(
            Message("The {empire} has no target in reach, and stays.", empire=state.name(state.turn))
        )
    for source, found in routes.items():
        if target in found:
            moving.march(state, found[target], spare[source], referee)


def _spare(squad: Squad) -> Squad:
    basics = squad._replace(leaders=0)
    return basics.minus(basics.first(1, CHEAPEST_FIRST))


def _target(state: State, places: list[int]) -> int | None:
    march, owners = state.decrees[-1].march, state.owners
    if march is March.UNCLAIMED:
        free = [place for place in places if owners[place] is None]
        return max(free, key=lambda place: state.ground[place].popularity, default=None)
    points = [empire.points for empire in state.empires[: state.players]]
    foes = [
        seat for seat, own in enumerate(points) if march and (march is not March.LEADER or own == max(points))
    ]
    inward = march is March.INNERMOST
    return min(
        (place for place in places if owners[place] in foes),
        key=lambda place: (inward * state.ground.layout.depth(place), sum(state.active[place])),
        default=None,
    )
