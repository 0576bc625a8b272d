"""Choosing a march, and making it (PGE-13)."""

from __future__ import annotations

from functools import cache, lru_cache, partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.empires.phases import picking
from engines.games.empires.phases.marching import forecasts, march_words
from engines.games.empires.phases.marching.routes import Marches, Way
from engines.games.empires.phases.question_subjects import Party
from engines.games.empires.state import State
from engines.games.empires.units import CHEAPEST_FIRST, Squad


def option(state: State, source: int) -> Choice:
    """The choice that moves the army in that place."""
    marches, token = Marches(state), state.ground.tokens[source]
    if not marches.can_leave(source):
        return LazyChoice(token, march_words.hemmed_in, state, source, blocked=True)
    return LazyChoice(token, march_words.army, marches, source, then=partial(_where, marches, source))


def _where(marches: Marches, source: int) -> Menu:
    state, ready = marches.state, marches.ready(source)
    near, far, in_view, _ = marches.reach(source, ready)

    def option(place: int) -> Choice:
        token, way = state.ground.tokens[place], near.get(place) or far.get(place)
        if way is None:
            return LazyChoice(token, march_words.obstacle, marches, source, place, blocked=True)
        able = ready if place in near else marches.able(source, everyone=False)
        return LazyChoice(
            token, march_words.destination, state, way, able, then=partial(_who, state, way, able)
        )

    return LazyMenu(Each(option, in_view), march_words.ask_where, marches, source)


def _who(state: State, way: Way, able: Squad) -> Menu:
    battle = forecasts.is_defended(state, way[-1])

    def option(size: str) -> Choice:
        if size == "some":
            return picking.some(Party(way[0], way[-1], able), partial(_picked, state, way, battle))
        squad = share(able, size)
        return LazyChoice(
            size, march_words.share, state, way, able, size, squad, play=partial(march, state, way, squad)
        )

    options = Each(option, _answers(sum(able)))
    return LazyMenu(options, march_words.ask_who, state, way, able, always_ask=battle)


def _picked(state: State, way: Way, battle: bool, last: picking.Amount, squad: Squad) -> Choice:
    """An attack by hand-picked units is confirmed, with its odds."""
    play = partial(march, state, way, squad)
    if not battle:
        return LazyChoice(last.token, march_words.picked, state, way, last, squad, play=play)

    def confirm() -> Choice:
        return LazyChoice("confirm", march_words.attack, state, way, squad, play=play)

    def confirmation() -> Menu:
        return LazyMenu([confirm], march_words.ask_to_attack, state, way, squad, always_ask=True)

    return LazyChoice(last.token, picking.describe, last, then=confirmation)


@cache
def _answers(size: int) -> tuple[str, ...]:
    """The tokens for who goes, of an army of that size."""
    return ("all", "half", "one", "some") if size > 3 else ("all", "one", "some") if size > 1 else ("all",)


def shares(able: Squad) -> list[str]:
    return [token for token in _answers(sum(able)) if token != "some"]


@lru_cache(maxsize=1024)
def share(able: Squad, size: str) -> Squad:
    if size == "half":
        return Squad(able[0] // 2, able[1] // 2, (able[2] + 1) // 2, (able[3] + 1) // 2)
    return able if size == "all" else able.first(1, CHEAPEST_FIRST)


def march(state: State, way: Way, squad: Squad, referee: Referee) -> None:
    source, place = way[0], way[-1]
    state.active[source] = state.active[source].minus(squad)
    state.enter(state.turn, place, squad)
    state.moved[place] = state.moved[place].plus(squad) if place in state.moved else squad
    state.trace(state.turn, way)
    if not referee.silent:
        referee.tell(march_words.marched(state, way, squad), routine=True)
