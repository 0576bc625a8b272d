"""Handing out the points of a Focus, or taking those of an Intimidate (PMB-13, PMB-25)."""

from collections.abc import Callable, Sequence
from functools import partial

from engines.core.choices import Choice, Menu, Presume, Tone
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Shortcut
from engines.core.words import count, listing, who
from engines.games.playmobattle import describing, picking
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.state import Mark, Phase, Sharing, State, Unit
from engines.games.playmobattle.subjects import Splitting, Supplying

_USES = (("Collect", "Manipulate"), ("Guard", "Strike"), ("Move", "Evade"), ("Focus", "Intimidate"))
TOKENS = tuple(stat.name.lower() for stat in STATS)
_MOST_IN_A_FIELD = 24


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
            return f"That strengthens {describing.whose(state, to)}, which is not yours."

        return picking.by_space(
            state,
            to,
            partial(describing.with_power, state, to),
            then=partial(split, state, Splitting(at, to, points, 1), spend, last=last, picked=True),
            outcome="itself" if to == at else describing.allegiance(state[to], owner),
            warning=warning,
        )

    return Menu(
        lambda: f"Which box gets up to {count(points, 'point')}?",
        [partial(option, to) for to in (at, *others)],
        about=Supplying(at, points),
    )


def most(state: State, about: Splitting, stat: Stat) -> int:
    """No statistic goes below 0."""
    return about.points if about.sign > 0 else min(about.points, state[about.to].stat(stat))


def uses(state: State, about: Splitting, stat: Stat) -> tuple[str, ...]:
    """The actions that the change can still bear on. A Focus is itself most boxes' only Tactical action."""
    spent = (
        about.at == about.to and state.phase is Phase.ACTIONS and state[about.to].box.kind is not Kind.LARGE
    )
    fixed = stat is Stat.INFLUENCE and state[about.to].box.colour is Colour.PINK
    return _USES[stat][spent or fixed :]


def split(state: State, about: Splitting, spend: Spend, *, last: bool, picked: bool = False) -> Menu:
    """`last`: the unit has no action left after this one. `picked`: the box was chosen from several."""
    at, to, points, sign, _ = about
    unit, way = state[to], "raise" if sign > 0 else "lower"

    def change(stat: Stat, number: int, referee: Referee) -> None:
        def words() -> str:
            which = (
                f"its {stat.word}"
                if at == to or sign < 0
                else f"the {stat.word} of {describing.whose(state, to)}"
            )
            if state.sharing:
                which = f"the {stat.word} of {state.shelf.names[to]}"
            before = unit.stat(stat)
            return f"{which} {'rises' if sign > 0 else 'falls'} from {before} to {before + sign * number}"

        spend(referee, words)
        changes, now = list(unit.changes), state[to]
        changes[stat] += sign * number
        state.units[to] = Unit(*now[:8], tuple(changes), *now[9:])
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
        return Menu(
            lambda: f"By how much do you {way} {stat.word}?",
            [partial(amount, stat, number) for number in range(most(state, about, stat), 0, -1)],
            about=Splitting(at, to, points, sign, stat),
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
        [partial(option, stat) for stat in stats],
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


def _form(state: State, about: Splitting, stats: Sequence[Stat], last: bool, picked: bool) -> Form:
    unit, points, sign = state[about.to], about.points, about.sign

    def field(stat: Stat) -> Field:
        numbers = range(1, min(_MOST_IN_A_FIELD, most(state, about, stat)) + 1)
        answers = [
            Answer(f"{'+' if sign > 0 else '−'}{n}, to {unit.stat(stat) + sign * n}", (TOKENS[stat], str(n)))
            for n in numbers
        ]
        return Field(
            f"{stat.word}, now {unit.stat(stat)}", [Answer("No change", usual=True), *answers], least=0
        )

    def objection(answers: Sequence[Answer]) -> str:
        parts = [answer.tokens[1] for answer in answers if answer.tokens]
        total = sum(map(int, parts))
        return f"That is {' + '.join(parts)} = {total} points, and you have {points}." * (total > points)

    return Form(
        f"Split {points} points",
        [field(stat) for stat in stats],
        separate=True,
        again=(state.shelf.tokens[about.to],) * picked,
        # Once the points are spent, “done” ends the whole activation, and would throw away the other action.
        closing=("done",) * last,
        replaces=True,
        objection=objection,
    )


def goes_on(state: State, seat: int) -> Menu:
    assert state.sharing
    assert state.turn
    (points, target), turn = state.sharing, state.turn
    action, last = "Focus" if target is None else "Intimidate", not (turn.tactics or turn.attack)

    def spend(referee: Referee, words: Callable[[], str]) -> None:
        referee.tell(lambda: f"By {who(seat)}’s {action}, {words()}.")

    def stop(referee: Referee) -> None:
        state.sharing = None

    def done() -> Choice:
        return Choice("done", "Done", play=stop, tone=Tone.QUIET, outcome=f"drop {count(points, 'point')}")

    if target is None:
        asked = focus(state, turn.at, points, spend, last=last)
    else:
        asked = split(state, Splitting(turn.at, target, points, -1), spend, last=last)
    asked.options = [*asked.options, done]
    return asked
