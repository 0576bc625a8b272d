"""Handing out the points of a Focus, or taking those of an Intimidate (PMB-13, PMB-25)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from engines.core.choices import Choice, Each, Menu, Presume, Tone
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.unlisted import number_among, with_unlisted
from engines.core.words import count, listing, who
from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.phases import box_choices, contests, descriptions
from engines.games.playmobattle.phases.moving import Spend
from engines.games.playmobattle.phases.question_subjects import Splitting, Supplying
from engines.games.playmobattle.state import Mark, Phase, Sharing, State, Unit

_USES = (("Collect", "Manipulate"), ("Guard", "Strike"), ("Move", "Evade"), ("Focus", "Intimidate"))
TOKENS = tuple(stat.name.lower() for stat in STATS)
_MOST_IN_A_FIELD = 25
_LISTED = 150  # of the largest amounts, and of the smallest. Green boxes can pile up points without end


def focus(state: State, at: int, points: int, spend: Spend, *, last: bool) -> Menu:
    owner = state[at].owner
    others = state.adjacent(at) if state[at].box.colour is Colour.GREEN else []
    if state.edition.focus_skips_neutrals:
        others = [other for other in others if state[other].owner is not None]
    if not others:
        return split(state, Splitting(at, at, points, 1), spend, last=last)
    others.sort(key=lambda other: state[other].owner != owner)

    def option(to: int) -> Choice:
        def warning() -> str:
            if state[to].owner == owner:
                return ""
            return f"That strengthens {descriptions.whose(state, to)}, which is not yours."

        return box_choices.by_space(
            state,
            to,
            partial(descriptions.with_power, state, to),
            then=partial(split, state, Splitting(at, to, points, 1), spend, last=last, picked=True),
            outcome="itself" if to == at else "yours" if state[to].owner == owner else "not yours",
            warning=warning,
        )

    return Menu(
        lambda: f"Which box gets up to {count(points, 'point')}?",
        Each(option, (at, *others)),
        about=Supplying(at, points),
    )


def most(state: State, about: Splitting, stat: Stat) -> int:
    """The most points by which the statistic can change, since no statistic goes below 0."""
    return about.points if about.sign > 0 else min(about.points, state[about.to].stat(stat))


def uses(state: State, about: Splitting, stat: Stat) -> tuple[str, ...]:
    """The actions that the change can still bear on. A Focus is itself most boxes' only Tactical action."""
    spent = (
        about.at == about.to and state.phase is Phase.ACTIONS and state[about.to].box.kind is not Kind.LARGE
    )
    fixed = stat is Stat.INFLUENCE and state[about.to].box.colour is Colour.PINK
    return _USES[stat][spent or fixed :]


def split(state: State, about: Splitting, spend: Spend, *, last: bool, picked: bool = False) -> Menu:
    """The menu that shares points among a box's statistics.

    `last`: the unit has no action left after this one. `picked`: the box was chosen from several.
    """
    at, to, points, sign, _ = about
    unit, way = state[to], "raise" if sign > 0 else "lower"

    def change(stat: Stat, number: int, referee: Referee) -> None:
        def words() -> str:
            which = (
                f"its {stat.word}"
                if at == to or sign < 0
                else f"the {stat.word} of {descriptions.whose(state, to)}"
            )
            if state.sharing:
                which = f"the {stat.word} of {state.shelf.names[to]}"
            before = unit.stat(stat)
            return f"{which} {'rises' if sign > 0 else 'falls'} from {before} to {before + sign * number}"

        spend(referee, words)
        state.units[to] = state[to].changed(stat, sign * number)
        state.marks.append(Mark(at, to))
        more = number < points and (sign > 0 or any(map(state[to].stat, STATS)))
        state.sharing = Sharing(points - number, None if sign > 0 else to) if more else None

    def amount(stat: Stat, number: int) -> Choice:
        token = str(number)
        return Choice(
            token,
            token,
            play=partial(change, stat, number),
            outcome=partial(_shift, unit, stat, sign * number),
        )

    def how_many(stat: Stat) -> Menu:
        numbers = range(most(state, about, stat), 0, -1)
        too_many = numbers.start > 2 * _LISTED
        listed = [*numbers[:_LISTED], *numbers[-_LISTED:]] if too_many else numbers
        hint = " Type any amount that is not listed." if too_many else ""

        def find(token: str) -> Choice | None:
            return amount(stat, number) if (number := number_among(token, numbers)) else None

        return with_unlisted(
            Menu(
                lambda: f"By how much do you {way} {stat.word}?{hint}",
                Each(partial(amount, stat), listed),
                about=Splitting(at, to, points, sign, stat),
            ),
            find,
        )

    def option(stat: Stat) -> Choice:
        return Choice(
            TOKENS[stat],
            stat.word,
            lambda: f"for {listing(uses(state, about, stat))}, and to resist",
            partial(how_many, stat),
            presume=Presume.FIRST,
            outcome=lambda: _shift(unit, stat, sign * most(state, about, stat)),
        )

    stats = STATS if sign > 0 else [stat for stat in STATS if unit.stat(stat)]
    asked = Menu(
        lambda: f"Which statistic of {state.shelf.names[to]} do you {way} for this round?",
        Each(option, stats),
        otherwise="One by one…",
        about=about,
    )
    if points > 1:
        asked.shortcuts = partial(_all_on_one, state, about, stats)
        # A form would skip the warning against strengthening another's box.
        if sign < 0 or unit.owner == state[at].owner:
            asked.form = partial(_form, state, about, stats, last, picked)
    return asked


def _shift(unit: Unit, stat: Stat, by: int) -> str:
    return f"{unit.stat(stat)} → {unit.stat(stat) + by}"


def _all_on_one(state: State, about: Splitting, stats: Sequence[Stat]) -> list[Shortcut]:
    amounts = {stat: most(state, about, stat) for stat in stats}
    return [
        Shortcut(stat.word, (TOKENS[stat], str(number)), _shift(state[about.to], stat, about.sign * number))
        for stat, number in amounts.items()
    ]


def _opened(state: State, about: Splitting, stat: Stat, number: int) -> str:
    """The Tests that this many points would win, and one fewer would not."""
    at, to, _, sign, _ = about
    names, fewer, after = state.shelf.names, state.clone(), state.clone()
    fewer.units[to] = state[to].changed(stat, sign * (number - 1))
    after.units[to] = state[to].changed(stat, sign * number)

    def turns(attacker: int, target: int) -> bool:
        return (
            contests.margin(fewer, attacker, target, stat)
            <= 0
            < contests.margin(after, attacker, target, stat)
        )

    if sign > 0:
        beaten = [
            names[foe] for foe in contests.foes(state, to) if foe >= len(state.shelf.rack) and turns(to, foe)
        ]
        return f"beats {listing(beaten[:3])}" if beaten else ""
    own = [
        o for o in state.adjacent(to) if o != at and state[o].owner == state[at].owner and not state[o].marked
    ]
    winners = [names[o] for o in own if turns(o, to)]
    return f"{listing(winners[:3])} can beat it" if winners else ""


def _parts(state: State, about: Splitting, stats: Sequence[Stat]) -> list[Answer]:
    """The form's answers, each an amount of one statistic.

    The amounts that turn a Test come first. Where a list cannot hold all the others, it keeps the smallest.
    """
    unit, sign = state[about.to], about.sign
    opened = {
        (stat, number): _opened(state, about, stat, number)
        for stat in stats
        for number in range(1, min(most(state, about, stat), about.points - 1, _MOST_IN_A_FIELD) + 1)
    }
    kept = sorted(opened, key=lambda part: (not opened[part], part[1]))[:_MOST_IN_A_FIELD]

    def answer(stat: Stat, number: int) -> Answer:
        change = f"{stat.word} {'+' if sign > 0 else '−'}{number}, to {unit.stat(stat) + sign * number}"
        return Answer(": ".join(filter(None, (change, opened[stat, number]))), (TOKENS[stat], str(number)))

    return [answer(*part) for part in sorted(kept, key=lambda part: (not opened[part], part))]


def _form(state: State, about: Splitting, stats: Sequence[Stat], last: bool, picked: bool) -> Form:
    points, title = about.points, f"Split the {about.points} points…"

    def objection(answers: Sequence[Answer]) -> str:
        if len({answer.tokens[0] for answer in answers}) < len(answers):
            return "Pick one amount for each statistic."
        parts = [answer.tokens[1] for answer in answers]
        total = sum(map(int, parts))
        return (
            f"That is {' + '.join(parts)} = {total} points, and you have {points}." if total > points else ""
        )

    return Form(
        title,
        [Field(title, _parts(state, about, stats), most=min(points, len(stats)))],
        separate=True,
        again=(state.shelf.tokens[about.to],) if picked else (),
        # Once the points are spent, “done” ends the whole activation, and would throw away the other action.
        closing=("done",) if last else (),
        objection=objection,
    )


def goes_on(state: State, seat: int) -> Menu:
    assert state.sharing
    assert state.turn
    (points, target), turn = state.sharing, state.turn
    action, last = "Focus" if target is None else "Intimidate", not (turn.tactics or turn.attack)

    def spend(referee: Referee, words: Callable[[], str]) -> None:
        referee.tell(lambda: f"By {who(seat)}’s {action}, {words()}.", routine=target is None)

    def stop(referee: Referee) -> None:
        state.sharing = None

    def done() -> Choice:
        return Choice(
            "done", "Done", play=stop, tone=Tone.QUIET, passes=True, outcome=f"drop {count(points, 'point')}"
        )

    if target is None:
        asked = focus(state, turn.at, points, spend, last=last)
    else:
        asked = split(state, Splitting(turn.at, target, points, -1), spend, last=last)
    asked.options = [*asked.options, done]
    return asked
