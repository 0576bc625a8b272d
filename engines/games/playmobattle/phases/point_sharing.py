"""Handing out the points of a Focus, or taking those of an Intimidate (PMB-13, PMB-25)."""

from functools import partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.core.unlisted import number_among, with_unlisted
from engines.games.playmobattle.pack import STATS, Colour, Stat
from engines.games.playmobattle.phases.question_subjects import STAT_TOKENS, Splitting
from engines.games.playmobattle.phases.wording import points as wording
from engines.games.playmobattle.state import Mark, Sharing, State
from engines.games.playmobattle.units import Turn

_GREEN = Colour.GREEN  # looking up an enum's member is slow
_LISTED = 150  # of the largest amounts, and of the smallest. Green boxes can pile up points without end


def focus(state: State, turn: Turn, points: int) -> Menu:
    at, unit = turn.at, state[turn.at]
    others = state.adjacent(at) if unit.box.colour is _GREEN else []
    if state.edition.focus_skips_neutrals:
        others = [other for other in others if state[other].owner is not None]
    if not others:
        return split(state, turn, Splitting(at, at, points, 1))
    others.sort(key=lambda other: state[other].owner != unit.owner)
    options = Each(partial(_recipient, state, turn, points), (at, *others))
    return LazyMenu(options, wording.ask_recipient, at, points)


def _recipient(state: State, turn: Turn, points: int, to: int) -> Choice:
    which = partial(split, state, turn, Splitting(turn.at, to, points, 1), picked=True)
    return LazyChoice(state.shelf.tokens[to], wording.recipient, state, turn.at, to, then=which)


def split(state: State, turn: Turn, about: Splitting, *, picked: bool = False) -> Menu:
    """The menu that shares points among a box's statistics. `picked`: the box was chosen from several."""
    unit = state[about.to]
    stats = STATS if about.sign > 0 else [stat for stat in STATS if unit.stat(stat)]
    options = Each(partial(_statistic, state, turn, about), stats)
    return LazyMenu(options, wording.ask_statistic, state, about, stats, picked)


def _statistic(state: State, turn: Turn, about: Splitting, stat: Stat) -> Choice:
    how_many = partial(_amount_menu, state, turn, about, stat)
    return LazyChoice(STAT_TOKENS[stat], wording.statistic, state, about, stat, then=how_many)


def _amount_menu(state: State, turn: Turn, about: Splitting, stat: Stat) -> Menu:
    most = about.most(state, stat)
    numbers, too_many = range(most, 0, -1), most > 2 * _LISTED
    options = Each(
        partial(_amount, state, turn, about, stat),
        [*numbers[:_LISTED], *numbers[-_LISTED:]] if too_many else numbers,
    )

    def find(token: str) -> Choice | None:
        return options.build(number) if (number := number_among(token, numbers)) else None

    return with_unlisted(LazyMenu(options, wording.ask_amount, about, stat, too_many), find)


def _amount(state: State, turn: Turn, about: Splitting, stat: Stat, number: int) -> Choice:
    play = partial(_change, state, turn, about, stat, number)
    return LazyChoice(str(number), wording.amount, state, about, stat, number, play=play)


def _change(state: State, turn: Turn, about: Splitting, stat: Stat, number: int, referee: Referee) -> None:
    at, to, points, sign, _ = about
    if not referee.silent:
        wording.tell_of_change(state, about, stat, number, referee)
    if not state.sharing:
        state.spend(turn, attack=sign < 0)
    state.units[to] = changed = state[to].changed(stat, sign * number)
    state.marks.append(Mark(at, to))
    more = number < points and (sign > 0 or changed.points)
    state.sharing = Sharing(points - number, None if sign > 0 else to) if more else None


def goes_on(state: State, turn: Turn, sharing: Sharing) -> Menu:
    """The menu for the points that are left over, which may be dropped."""
    points, target = sharing
    if target is None:
        return _or_drop(state, points, focus(state, turn, points))
    return _or_drop(state, points, split(state, turn, Splitting(turn.at, target, points, -1)))


def _or_drop(state: State, points: int, asked: Menu) -> Menu:
    asked.options = [*asked.options, partial(_dropping, state, points)]
    return asked


def _dropping(state: State, points: int) -> Choice:
    return LazyChoice("done", wording.dropping, state, points, play=partial(_drop, state), passes=True)


def _drop(state: State, referee: Referee) -> None:
    state.sharing = None
