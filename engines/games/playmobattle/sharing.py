"""Handing out the points of a Focus, or taking those of an Intimidate (PMB-13, PMB-25)."""

from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.core.words import who
from engines.games.playmobattle import describing
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import STATS, Colour, Stat
from engines.games.playmobattle.state import Sharing, State, Unit

_USES = {
    Stat.INFLUENCE: "for Collect and Manipulate",
    Stat.COMBAT: "for Strike and Guard",
    Stat.AGILITY: "for Move and Evade",
    Stat.WILLPOWER: "for Focus and Intimidate",
}


def focus(state: State, at: int, points: int, spend: Spend) -> Menu:
    owner = state[at].owner
    others = state.adjacent(at) if state[at].box.colour is Colour.GREEN else []
    if state.edition.focus_skips_neutrals:
        others = [other for other in others if state[other].owner is not None]
    others.sort(key=lambda other: state[other].owner != owner)
    if not others:
        return _stats(state, at, points, 1, spend)
    options = [
        partial(
            Choice,
            state.shelf.tokens[to],
            state.label(to),
            "" if state[to].owner == owner else describing.allegiance(state[to], owner),
            partial(_stats, state, to, points, 1, spend),
        )
        for to in (at, *others)
    ]
    return Menu(
        f"A green box can raise its neighbours too. Which gets up to {points} points?", options, on_map=True
    )


def intimidate(state: State, target: int, points: int, spend: Spend) -> Menu:
    return _stats(state, target, points, -1, spend)


def _stats(state: State, to: int, points: int, sign: int, spend: Spend) -> Menu:
    unit, way = state[to], "Raise" if sign > 0 else "Lower"

    def change(stat: Stat, number: int, referee: Referee) -> None:
        verb = "raises" if sign > 0 else "lowers"
        spend(
            referee,
            lambda: f"{verb} the {stat.word} of {state.label(to)} to {unit.stat(stat) + sign * number}",
        )
        changes, now = list(unit.changes), state[to]
        changes[stat] += sign * number
        state.units[to] = Unit(*now[:8], tuple(changes), *now[9:])
        more = number < points and (sign > 0 or any(map(state[to].stat, STATS)))
        state.sharing = Sharing(points - number, None if sign > 0 else to) if more else None

    def amount(stat: Stat, number: int) -> Choice:
        return Choice(str(number), str(number), play=partial(change, stat, number))

    def how_many(stat: Stat) -> Menu:
        numbers = range(points if sign > 0 else min(points, unit.stat(stat)), 0, -1)
        return Menu(
            lambda: f"{way} {stat.word} by how much?",
            [partial(amount, stat, number) for number in numbers],
        )

    def option(stat: Stat) -> Choice:
        return Choice(
            stat.name.lower(),
            stat.word,
            lambda: f"now {unit.stat(stat)}; {_USES[stat]}",
            partial(how_many, stat),
            presume=Presume.FIRST,
        )

    options = [partial(option, stat) for stat in STATS if sign > 0 or unit.stat(stat)]

    def prompt() -> str:
        return f"{way} which statistic of {state.label(to)}, by up to {points} for this round?"

    return Menu(prompt, options, otherwise="Split the points…")


def goes_on(state: State, seat: int) -> Menu:
    def spend(referee: Referee, words: Callable[[], str]) -> None:
        referee.tell(lambda: f"{who(seat)} also {words()}.")

    def stop(referee: Referee) -> None:
        state.sharing = None

    assert state.sharing
    assert state.turn
    points, target = state.sharing
    asked = (
        focus(state, state.turn.at, points, spend)
        if target is None
        else intimidate(state, target, points, spend)
    )
    done: Option = partial(Choice, "done", "Done", play=stop, tone=Tone.QUIET)
    asked.options = [*asked.options, done]
    return asked
