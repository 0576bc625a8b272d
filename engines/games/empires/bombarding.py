"""Shots from high ground (PGE-10)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.words import count, sentence
from engines.games.empires import dice
from engines.games.empires.pack import Kind
from engines.games.empires.state import DEFENDER, Fight, Stage, State


def load(state: State, seat: int) -> None:
    """Counted as the turn begins, since only units that were there then may bombard."""
    most = state.pack.numbers.shots + state.powers(seat).shots
    high = state.ground.high.intersection(state.territories(seat))
    state.shots = {place: min(most, state.active[place].ranged) for place in sorted(high)}


def add_shooters(state: State, seat: int, more: int) -> None:
    """A card has just let that many more bombard from each high ground."""
    most = state.pack.numbers.shots + state.powers(seat).shots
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


def option(state: State) -> Choice:
    ground, sources = (
        state.ground,
        [p for p, left in sorted(state.shots.items()) if left and targets(state, p)],
    )
    if not sources:
        return Choice(
            "bombard", "Bombard", blocked="no target next to you is out of the trees and unpatrolled"
        )

    def at(source: int) -> Menu:
        options = [
            partial(
                Choice,
                ground.tokens[p],
                ground.labels[p],
                partial(str, state.active[p]),
                play=partial(aim, state, source, p),
            )
            for p in targets(state, source)
        ]
        throw = dice.bombarding(state, state.turn)
        prompt = (
            f"A d8 stuns from {throw.stun}, and knocks out and scores from {throw.knockout}. Shoot at what?"
        )
        return Menu(prompt, options, on_map=True)

    options = [
        partial(
            Choice,
            ground.tokens[p],
            ground.labels[p],
            f"{count(state.shots[p], 'shot')} left",
            partial(at, p),
        )
        for p in sources
    ]
    return Choice(
        "bombard",
        "Bombard",
        "free shots, only before you move",
        lambda: Menu("From where?", options, on_map=True),
    )


def aim(state: State, source: int, place: int, referee: Referee) -> None:
    state.shots[source] -= 1
    state.fight, state.waiting = Fight(place, battle=False, source=source), []
    state.trace(state.turn, place)
    labels = state.ground.labels
    referee.tell(lambda: sentence(f"{state.name(state.turn)} bombards {labels[place]} from {labels[source]}"))


def shoot(state: State, fight: Fight, referee: Referee) -> None:
    [roll], hits = dice.bombarding(state, state.turn).roll(1, referee.chance)
    fight.hits[DEFENDER], fight.stage = hits, Stage.DONE
    referee.tell(f"🎲 {roll}: {'a knockout' if hits.knockouts else 'a stun' if hits.stuns else 'a miss'}.")
