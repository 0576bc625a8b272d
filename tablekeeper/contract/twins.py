"""Pairs of true states that some seats have no way to tell apart. They are found by play, without `game.secrets`.

Two answers to a secret menu make such a pair, and so do two outcomes of a draw that only one seat learns of, if the
others are told the same in both.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, fields
from functools import cache, partial
from itertools import combinations

from engines.core.chance import Chance, FastChance
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.walking import Step
from tablekeeper.contract.positions import positions

_TRIES_OF_A_MENU, _ANSWERS = 2, 4


@dataclass(frozen=True)
class Twins:
    cause: str
    states: tuple
    watchers: tuple  # None is a spectator


class _Nudged(Chance):
    """The same outcomes every time, but for the one with this number."""

    def __init__(self, nudged=None):
        self._chance, self._nudged, self.drawn = FastChance(0), nudged, 0

    def below(self, limit):
        outcome = self._chance.below(limit) + (self.drawn == self._nudged)
        self.drawn += 1
        return outcome % limit


@dataclass(frozen=True)
class _World:
    state: object
    events: list
    drawn: int

    def told(self, seat):
        return [event for event in self.events if event.reaches(seat)]


def _after(happen, nudged=None):
    referee = Referee(_Nudged(nudged))
    return _World(happen(referee), referee.events, referee.chance.drawn)


def _playing(game, state, seat, path, referee):
    copy = state.clone()
    game.play(copy, Step(game.menu(copy, seat)).follow(path), referee)
    return copy


def _any_path(asked, chance):
    """Unlike a computer's move, it may go through the extras."""
    step = Step(asked)
    while not step.whole:
        step = step.take(chance.pick(step.menu.open_choices()))
    return step.path


def _learned_in_private(game, world, seat):
    asked = game.menu(world.state, seat)
    shown = [asked.prompt, *(choice.token for choice in asked.choices())] if asked and asked.secret else []
    return [event for event in world.events if event.only_for == seat], shown


def _alike(game, cause, one, other, watchers):
    """The two as twins, for those of the watchers who were told the same."""
    if one.state == other.state or one.told(None) != other.told(None):
        return
    if all(getattr(one.state, name) == getattr(other.state, name) for name in game.face_up):
        unaware = tuple(seat for seat in watchers if one.told(seat) == other.told(seat))
        yield Twins(cause, (one.state, other.state), unaware)


def _all_but(owner, setup):
    return [seat for seat in (None, *range(setup.players)) if seat != owner]


def _by_draws(game, setup, happen, usual):
    for number in range(usual.drawn):
        other = _after(happen, number)
        if usual.told(None) == other.told(None):
            for seat in range(setup.players):
                if _learned_in_private(game, usual, seat) != _learned_in_private(game, other, seat):
                    yield from _alike(game, "a private draw", usual, other, _all_but(seat, setup))


def _from(game, setup, state, chance, tried):
    for seat in range(setup.players):
        if asked := game.menu(state, seat):
            tried[shape := (seat, *(choice.token for choice in asked.choices()))] += 1
            wanted = (
                _ANSWERS if asked.secret and tried[shape] <= _TRIES_OF_A_MENU else seat in game.due(state)
            )
            paths = dict.fromkeys(_any_path(asked, chance) for _ in range(wanted))
            plays = {path: partial(_playing, game, state, seat, path) for path in paths}
            worlds = {path: _after(play) for path, play in plays.items()}
            for one, other in combinations(worlds, 2):
                yield from _alike(
                    game, f"{one} or {other}", worlds[one], worlds[other], _all_but(seat, setup)
                )
            for path, play in plays.items():
                yield from _by_draws(game, setup, play, worlds[path])


def _rare_positions(game, setup):
    """Those with a secret that seeded play does not reach."""
    if game.key == "wroth":
        duel = positions(game, setup)[-1].clone()
        duel.phase, duel.contenders, duel.waiting = type(duel.phase).DUEL, (0, 1), [0, 1]
        yield duel


def _differences(one, other):
    """The fields that differ, of the state and of the parts that it has a list of."""
    for field in fields(one):
        ours, theirs = getattr(one, field.name), getattr(other, field.name)
        if (
            ours != theirs
            and isinstance(ours, list)
            and all(hasattr(part, "clone") for part in ours + theirs)
        ):
            yield from (name for pair in zip(ours, theirs, strict=False) for name in _differences(*pair))
        elif ours != theirs:
            yield field.name


@cache
def twins(game, setup):
    """Grouped by what they differ in."""
    start, chance, tried = partial(game.start, game.house_pack, setup), FastChance(9), Counter()
    pairs, found = list(_by_draws(game, setup, start, _after(start))), defaultdict(list)
    for state in (*positions(game, setup), *_rare_positions(game, setup)):
        pairs += _from(game, setup, state, chance, tried)
    for pair in pairs:
        found[frozenset(_differences(*pair.states))].append(pair)
    return found


def played_on(game, pair, moves):
    """The twins, and what they become by the same moves, until the table is told of a difference."""
    chance = FastChance(1)
    yield pair
    for _ in range(moves):
        if not (due := game.due(pair.states[0])):
            return
        path = _any_path(game.menu(pair.states[0], due[0]), chance)
        try:
            worlds = [_after(partial(_playing, game, state, due[0], path)) for state in pair.states]
        except Refusal:  # the move takes the very secret
            return
        if (pair := next(_alike(game, pair.cause, *worlds, pair.watchers), None)) is None:
            return
        yield pair
