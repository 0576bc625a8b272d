"""Shots from high ground (PGE-10)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.forms import Shortcut
from engines.core.words import count, sentence
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Kind
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.question_subjects import Scene, Shot
from engines.games.empires.state import ATTACKER, DEFENDER, Fight, Roll, Stage, State


def load(state: State, seat: int) -> None:
    """Counts the seat's shots as the turn begins, since only units that were there then may bombard."""
    most = state.pack.numbers.shots + state.powers(seat).shots
    high = state.ground.high.intersection(state.territories(seat))
    state.shots = {place: min(most, state.active[place].ranged) for place in sorted(high)}


def add_shooters(state: State, seat: int, more: int) -> None:
    """Adds shots, after a card has let that many more bombard from each high ground."""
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


def sources(state: State) -> list[int]:
    """The places that have a shot left, and something to shoot at."""
    return [place for place, left in sorted(state.shots.items()) if left and targets(state, place)]


def scoring_chance(state: State) -> str:
    throw = dice.bombarding(state, state.turn)
    return f"{throw.faces + 1 - throw.knockout} in {throw.faces} to score"


def _chances(state: State, place: int) -> str:
    """A shot's chances, for a button. A stun is left out where only leaders stand."""
    throw, squad = dice.bombarding(state, state.turn), state.active[place]
    stuns = (throw.knockout - throw.stun) * (sum(squad) > squad.leaders)
    knockouts = throw.faces + 1 - throw.knockout
    return (f"{stuns}/{throw.faces} stun, " if stuns else "") + f"{knockouts}/{throw.faces} score"


def shots_left(state: State) -> str:
    return f"{count(sum(state.shots[source] for source in sources(state)), 'shot')} left"


def shortcuts(state: State) -> list[Shortcut]:
    """A button for each target: first those that the side's armies are likeliest to attack."""
    tokens, names = state.ground.tokens, state.ground.layout.names
    shots = {place: source for source in reversed(sources(state)) for place in targets(state, source)}
    return [
        Shortcut(
            f"Shoot at {names[place]}",
            ("bombard", tokens[shots[place]], tokens[place]),
            _chances(state, place),
        )
        for place in sorted(shots, key=lambda place: (place != KIDOPOLIS, sum(state.active[place])))
    ]


def option(state: State) -> Choice:
    ground, ready = state.ground, sources(state)
    if not ready:
        return Choice(
            "bombard",
            "Shoot at…",
            blocked="no target next to you is out of the trees and unpatrolled",
        )

    def target(source: int, place: int) -> Choice:
        detail, play = state.active[place].__str__, partial(aim, state, source, place)
        return Choice(ground.tokens[place], ground.labels[place], detail, play=play)

    def at(source: int) -> Menu:
        options = [partial(target, source, place) for place in targets(state, source)]
        return Menu(
            lambda: f"What do you shoot at? It is {scoring_chance(state)}.", options, about=Shot(source)
        )

    def shooters(source: int) -> Choice:
        left = count(state.shots[source], "shot")
        return Choice(ground.tokens[source], ground.labels[source], then=partial(at, source), outcome=left)

    return Choice(
        "bombard",
        "Shoot at…",
        "free shots, only before you march",
        lambda: Menu("Where do you shoot from?", [partial(shooters, p) for p in ready], about=Scene.SHOOTERS),
    )


def aim(state: State, source: int, place: int, referee: Referee) -> None:
    state.shots[source] -= 1
    state.fight, state.waiting = Fight(place, battle=False, source=source), []
    state.trace(state.turn, place, shot=True)
    labels = state.ground.labels
    referee.tell(
        lambda: sentence(f"{state.name(state.turn)} aims at {labels[place]} from {labels[source]}"),
        routine=True,
    )


def shoot(state: State, fight: Fight, referee: Referee) -> None:
    throw = dice.bombarding(state, state.turn)
    rolls, hits = throw.roll(1, referee.chance)
    fight.rolls = (Roll(ATTACKER, True, tuple(rolls), throw.stun, throw.knockout),)
    fight.hits[DEFENDER], fight.stage = hits, Stage.DONE
    if referee.silent:
        return
    name, where = state.name(state.turn), state.ground.layout.names[fight.place]
    if any(hits):
        referee.tell(f"🎲 {sentence(throw.told(name, rolls, hits))}", routine=True)
    else:
        referee.tell(sentence(f"{name} shoots at {where} and misses ({rolls[0]}, needs {throw.stun}+)"))
