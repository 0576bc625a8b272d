"""Shots from high ground (PGE-10)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.phases.combat import dice, shot_words, story
from engines.games.empires.state import ATTACKER, DEFENDER, Fight, Roll, Stage, State


def load(state: State, seat: int) -> None:
    """Counts the seat's shots as the turn begins, since only units that were there then may bombard."""
    state.shots, high = {}, state.ground.high
    for place in state.empires[seat].territories:
        if place in high:
            state.shots[place] = min(most_shots(state, seat), state.active[place].ranged)


def most_shots(state: State, seat: int) -> int:
    """How many units may shoot from one high ground."""
    return state.pack.numbers.shots + state.powers(seat).shots


def add_shooters(state: State, seat: int, more: int) -> None:
    """Adds shots, after a card has let that many more bombard from each high ground."""
    most = most_shots(state, seat)
    for source in state.shots:
        ranged = state.active[source].ranged
        if state.edition.extra_shots_unchecked:
            state.shots[source] += min(more, max(0, ranged - state.pack.numbers.shots))
        elif source in state.ground.high and source not in state.silenced:
            state.shots[source] += min(most, ranged) - min(most - more, ranged)


def targets(state: State, source: int) -> list[int]:
    spared = state.off_limits(state.turn)
    return [
        place
        for place in state.ground.near[source]
        if state.owners[place] != state.turn
        and any(state.active[place])
        and state.ground[place].kind is not Kind.TREE
        and place not in spared
    ]


def sources(state: State) -> list[int]:
    """The places that have a shot left, and something to shoot at."""
    return [place for place, left in sorted(state.shots.items()) if left and targets(state, place)]


def has_target(state: State) -> bool:
    """Whether a card's shots, which need no high ground, would have anything to hit."""
    return any(targets(state, source) for source in state.territories(state.turn))


def shots_left(state: State) -> int:
    return sum(state.shots[source] for source in sources(state))


def best_shots(state: State) -> list[tuple[int, int]]:
    """A source for each target: first those that the side's armies are likeliest to attack."""
    shots = {place: source for source in reversed(sources(state)) for place in targets(state, source)}
    places = sorted(shots, key=lambda place: (place != KIDOPOLIS, sum(state.active[place])))
    return [(shots[place], place) for place in places]


def option(state: State) -> Choice:
    tokens, ready = state.ground.tokens, sources(state)
    if not ready:
        return LazyChoice("bombard", shot_words.no_target, blocked=True)

    def target(source: int, place: int) -> Choice:
        return LazyChoice(
            tokens[place], shot_words.target, state, place, play=partial(aim, state, source, place)
        )

    def at_what(source: int) -> Menu:
        return LazyMenu(Each(partial(target, source), targets(state, source)), shot_words.ask_at_what, source)

    def shooters(source: int) -> Choice:
        return LazyChoice(tokens[source], shot_words.shooters, state, source, then=partial(at_what, source))

    def from_where() -> Menu:
        return LazyMenu(Each(shooters, ready), shot_words.ask_from_where)

    return LazyChoice("bombard", shot_words.shooting, then=from_where)


def aim(state: State, source: int, place: int, referee: Referee) -> None:
    state.shots[source] -= 1
    state.fight, state.waiting = Fight(place, battle=False, source=source), []
    state.trace(state.turn, (place,), shot=True)
    if not referee.silent:
        referee.tell(story.aimed(state, source, place), routine=True)


def shoot(state: State, fight: Fight, referee: Referee) -> None:
    throw = dice.bombarding(state, state.turn)
    rolls, hits = throw.roll(1, referee.chance)
    fight.rolls = (Roll(ATTACKER, True, tuple(rolls), throw.stun, throw.knockout),)
    fight.hits[DEFENDER], fight.stage = hits, Stage.DONE
    if not referee.silent:
        referee.tell(story.shot(state, fight), routine=True)
