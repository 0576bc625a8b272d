"""How the computer judges a position, in hit points, and which moves it looks at."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from engines.core.choices import Choice, Path
from engines.core.walking import all_moves
from engines.games.playmobattle.pack import Box, Colour, Kind, Stat
from engines.games.playmobattle.phases import contests, flow, prices, turns
from engines.games.playmobattle.state import Phase, State

_STUDIED, _WAYS = 2, 3  # units whose every kind of action is looked at, and ways of each


def evaluate(state: State, seat: int) -> float:
    if state.phase is Phase.OVER:
        return 1000.0 * (flow.result(state).places[seat] == 1)
    later, acting = state.last_round - state.round, state.phase in (Phase.LOCKED, Phase.ACTIONS)
    for_sale = sum(unit.box.price for unit in state.units if unit and unit.owner is None)
    # Money is worth what it can still buy. In the last recruitment, money left unspent is nearly worthless.
    rate = min(0.75, 0.2 + 0.5 * for_sale / (1 + sum(state.money))) if later or acting else 0.05
    worth = [rate * money for money in state.money]
    rounds, resources = min(later, 5), state.pack.numbers.resources
    for unit in state.units:
        if unit and (owner := unit.owner) is not None:
            price, output, kept = _prospects(unit.box, unit.given_lock, resources, bool(later), acting)
            left = price - unit.damage
            value = left + 2 + rounds * output * min(1.0, 0.5 + left / 30)
            if acting:
                value += 0.1 * unit.changes[1] + 0.04 * (
                    sum(unit.changes) + unit.guarded * (unit.guard - unit.stat(Stat.COMBAT))
                )
                value += 0.6 * output * (owner != seat and not unit.marked)
            worth[owner] += value * kept
    own = worth.pop(seat) + _still_to_come(state, rate)
    return own - 0.5 * max(worth) - 0.4 * sum(worth) / len(worth)


@lru_cache(maxsize=4096)
def _prospects(
    box: Box, given_lock: bool, resources: int, later: bool, acting: bool
) -> tuple[int, float, float]:
    """Its price, what it brings in a round, and the chance that its owner keeps it."""
    takings = resources if box.colour is Colour.PINK else box.stats[Stat.INFLUENCE]
    actions = 1 + (given_lock or box.always_locked) + (box.kind is Kind.LARGE)
    output = 0.3 * takings * actions + 0.25 * box.stats[Stat.COMBAT] + 0.05 * box.stats[Stat.WILLPOWER]
    frail = box.kind is Kind.SPECIAL and (later or acting)
    return box.price, output, (0.25 if frail else 1) * (0.8 if box.sale and later else 1)


def _still_to_come(state: State, rate: float) -> float:
    """Most of what the acting unit's other action should bring, so that a Focus before a Strike is seen."""
    turn = state.turn
    if turn is None or (unit := state.units[turn.at]) is None or unit.owner is None:
        return 0.0
    value = 0.85 * rate * state.takings(turn.at) * turn.tactics
    if turn.attack:
        beaten = (
            o
            for o in contests.foes(state, turn.at, turn.far)
            if contests.margin(state, turn.at, o, Stat.COMBAT) > 0
        )
        value += 0.4 * max((min(unit.stat(Stat.COMBAT), state[o].hit_points + 4) for o in beaten), default=0)
    return value


def shortlist(state: State, seat: int) -> list[Path] | None:
    tokens = state.shelf.tokens
    if state.phase in (Phase.OPENING, Phase.RECRUITMENT):
        offers = prices.affordable(state, seat).items()
        return [
            *((tokens[at],) if state[at].owner is None else (tokens[at], str(cost)) for at, cost in offers),
            ("pass",),
        ]
    menu = turns.menu(state, seat)
    if state.sharing:
        return None
    foes = {tokens[at] for at, unit in enumerate(state.units) if unit and unit.owner not in (None, seat)}
    if state.turn:
        return _ways((), menu.answers(), foes)
    choices, places = list(menu.answers()), state.shelf.places
    # The hardest hitters go first, before they can be stopped.
    units = sorted(choices[:-1], key=lambda choice: -state[places[choice.token]].stat(Stat.COMBAT))[:_STUDIED]
    paths = [
        path for unit in units if unit.then for path in _ways((unit.token,), unit.then().answers(), foes)
    ]
    return [*paths, (choices[-1].token,)]


def _ways(stem: Path, actions: Iterable[Choice], foes: set[str]) -> list[Path]:
    paths: list[Path] = []
    for action in actions:
        if action.then is None:
            paths.append((*stem, action.token))
            continue
        answers = list(islice(action.then().answers(), 8))
        if action.token == "evade":
            answers = [answer for answer in answers if answer.token in foes]
        if action.token == "move":
            answers = [answer for answer in answers if answer.then] or answers
        for answer in answers[: 8 if action.token == "strike" else _WAYS]:
            rest = next(all_moves(answer.then())).path if answer.then else ()
            paths.append((*stem, action.token, answer.token, *rest))
    return paths
