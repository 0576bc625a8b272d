"""The four Attacks, and Topple (PMB-9 to PMB-13, PMB-18)."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Each, Menu, Option, Presume, any_open
from engines.core.events import Referee
from engines.core.words import count
from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.phases import box_choices, descriptions, forecasts, moving, point_sharing
from engines.games.playmobattle.phases.contests import contest, foes, force, in_reach, margin, resistance
from engines.games.playmobattle.phases.moving import Spend
from engines.games.playmobattle.phases.question_subjects import Attacking, Moving, Splitting, Toppling
from engines.games.playmobattle.state import Change, Mark, State, Turn, Unit

_INFLUENCE, _COMBAT, _AGILITY, _WILLPOWER = STATS  # looking up an enum's member is slow
NAMES = {
    Stat.COMBAT: "Strike",
    Stat.INFLUENCE: "Manipulate",
    Stat.AGILITY: "Evade",
    Stat.WILLPOWER: "Intimidate",
}
TOPPLE = "Topple"
HARMFUL = (NAMES[Stat.COMBAT], TOPPLE)  # the Attacks that cost an enemy hit points
_QUICKEST_FIRST = (_INFLUENCE, _COMBAT, _WILLPOWER, _AGILITY)  # to tell whether it works
TOKENS = ("manipulate", "strike", "evade", "intimidate")  # by statistic


def wins(state: State, at: int, far: bool = False) -> dict[str, list[int]]:
    """The enemies that each Attack would work on, by its name."""
    near, rack = foes(state, at, far), len(state.shelf.rack)
    beaten = {
        name: [foe for foe in near if foe >= rack and not obstacle(state, at, foe, stat)]
        for stat, name in NAMES.items()
    } | {TOPPLE: [foe for foe in near if foe < rack]}
    return {name: targets for name, targets in beaten.items() if targets}


def immovable(state: State, at: int, target: int) -> str:
    """Why a Lock rules out an Evade, if one does."""
    unit, victim = state[at], state[target]
    if unit.locked or victim.box.kind is Kind.LARGE:
        return "a Locked box cannot Evade" if unit.locked else "a Large box is never moved"
    return "it is Locked" if victim.locked and unit.box.colour is not Colour.RED else ""


def obstacle(state: State, at: int, target: int, stat: Stat) -> str:
    if stat is _AGILITY and (why := immovable(state, at, target)):
        return why
    own, needed = force(state, state[at], stat), resistance(state, target, stat)
    if own <= needed:
        return f"{stat.word} {own} is not above {needed}"
    victim = state[target]
    if stat is _INFLUENCE and victim.marked:
        return "it has had its go already"
    return "it has no points to lose" if stat is _WILLPOWER and not any(map(victim.stat, STATS)) else ""


def _refusal(state: State, at: int, target: int, stat: Stat, among: int) -> str:
    """The obstacle, or else that an Evade has nowhere to push its target."""
    if (why := obstacle(state, at, target, stat)) or stat is not _AGILITY:
        return why
    steps = margin(state, at, target, stat)
    return "" if moving.can_be_evaded(state, target, steps, among) else f"it fits nowhere {steps} away"


def _enemies(state: State, turn: Turn) -> tuple[list[int], list[int]]:
    """The enemies in reach: those on the rack, and those on the shelves."""
    found = foes(state, turn.at, turn.far)
    rack = bisect_left(found, len(state.shelf.rack))
    return found[:rack], found[rack:]


def _targets(state: State, turn: Turn, stat: Stat, enemies: list[int]) -> list[int]:
    """PMB-9: Evade may aim at any unit on the shelves. The enemies come first."""
    if stat is not _AGILITY or state.edition.evades_enemies_only:
        return enemies
    units, first, hostile = state.units, len(state.shelf.rack), set(enemies)
    others = in_reach(state, turn.at, turn.far)
    return enemies + [o for o in others if o >= first and units[o] and o not in hostile]


def _works(state: State, at: int, stat: Stat, boxes: list[int]) -> bool:
    own = force(state, state[at], stat)
    for target in boxes:
        if resistance(state, target, stat) < own and not _refusal(state, at, target, stat, len(boxes)):
            return True
    return False


def can_attack(state: State, turn: Turn) -> bool:
    """Whether any of the `options` is open."""
    specials, enemies = _enemies(state, turn)
    if specials:
        return True
    for stat in _QUICKEST_FIRST:
        if (boxes := _targets(state, turn, stat, enemies)) and _works(state, turn.at, stat, boxes):
            return True
    return False


def options(state: State, turn: Turn, spend: Spend) -> list[Option]:
    specials, enemies = _enemies(state, turn)
    stats = NAMES if enemies else [_AGILITY] if _targets(state, turn, _AGILITY, enemies) else []
    kinds: list[Option] = [partial(_kind, state, turn, stat, enemies, spend) for stat in stats]
    if specials:
        kinds.append(partial(_toppling, state, turn.at, specials, spend))
    return kinds


def _kind(state: State, turn: Turn, stat: Stat, enemies: list[int], spend: Spend) -> Choice:
    name, unit, boxes = NAMES[stat], state[turn.at], _targets(state, turn, stat, enemies)
    if not _works(state, turn.at, stat, boxes):

        def why() -> str:
            now = _refusal(state, turn.at, boxes[0], stat, 1) if len(boxes) == 1 else ""
            if stat is _COMBAT and (blow := forecasts.best_blow(state, turn.at, turn)):
                return f"{now and f'{now}, but '}it works on {state.shelf.names[blow.target]}{blow.when}"
            return now or "it would work on no neighbour"

        return Choice(TOKENS[stat], name, blocked=why)

    def detail() -> str:
        does = (
            "an enemy box loses its go this round",
            f"an enemy box loses {count(unit.stat(stat), 'hit point')}",
            "push a neighbour as many spaces as you win the Test by",
            f"lower an enemy’s statistics by {unit.stat(stat)} in all, for this round",
        )
        return f"Attack: {does[stat]}"

    def outcome() -> str:
        return ("end a go", f"{unit.stat(stat)} damage", "push a box", f"−{unit.stat(stat)}")[stat]

    def which() -> Menu:
        each = Each(partial(_on, state, turn, stat, spend, len(boxes)), boxes)
        return Menu(f"Which box do you {name}?", each, always_ask=True, about=Attacking(turn.at, stat))

    return Choice(TOKENS[stat], name, detail, which, presume=Presume.ONLY, outcome=outcome)


def _toppling(state: State, at: int, specials: list[int], spend: Spend) -> Choice:
    def topple(target: int, referee: Referee) -> None:
        victim = state[target]
        spend(
            referee,
            lambda: f"topples {descriptions.whose(state, target)}, which is destroyed and turns neutral",
        )
        state.units[target] = Unit(victim.box)
        state.marks.append(Mark(at, target, Change.DESTROYED))

    def loss(target: int) -> str:
        return f"{state[target].hit_points} HP lost"

    def option(target: int) -> Choice:
        return box_choices.by_space(
            state, target, play=partial(topple, target), outcome=partial(loss, target)
        )

    return Choice(
        "topple",
        TOPPLE,
        "Attack: an enemy loses a Special; it always works",
        lambda: Menu("Which Special do you Topple?", Each(option, specials), about=Toppling(at)),
        outcome=lambda: f"{state.shelf.names[specials[0]]} falls" if len(specials) == 1 else "a Special",
    )


def _on(state: State, turn: Turn, stat: Stat, spend: Spend, among: int, target: int) -> Choice:
    if why := _refusal(state, turn.at, target, stat, among):
        return box_choices.by_space(state, target, blocked=why)
    return _ATTACKS[stat](state, turn, target, spend)


def _manipulate(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    test = partial(contest, state, turn.at, target, _INFLUENCE)

    def play(referee: Referee) -> None:
        spend(
            referee, lambda: f"manipulates {descriptions.whose(state, target)}: {test()}, so it loses its go"
        )
        state.units[target] = state[target].with_mark(free=False)
        state.marks.append(Mark(turn.at, target))

    return box_choices.by_space(state, target, test, play=play, outcome="loses its go")


def _strike(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    victim, points = state[target], state[turn.at].stat(_COMBAT)
    test, left = partial(contest, state, turn.at, target, _COMBAT), victim.hit_points - points

    def words() -> str:
        before = victim.hit_points
        fate = (
            f"leaves {left} of its {before} HP"
            if left > 0
            else f"takes its last {before} HP. It is destroyed and turns neutral"
        )
        return f"strikes {descriptions.whose(state, target)}: {test()}, and {points} damage {fate}"

    def play(referee: Referee) -> None:
        if left <= 0:
            referee.explain("destroyed")
        spend(referee, words)
        state.units[target] = victim._replace(damage=victim.damage + points) if left > 0 else Unit(victim.box)
        state.marks.append(Mark(turn.at, target, Change.DAMAGED if left > 0 else Change.DESTROYED, points))

    def outcome() -> str:
        return (
            f"takes {points} of {victim.hit_points} HP"
            if left > 0
            else f"destroys it, {victim.hit_points} HP"
        )

    return box_choices.by_space(state, target, test, play=play, outcome=outcome)


def _evade(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    steps, owner = margin(state, turn.at, target, _AGILITY), state[turn.at].owner
    test = partial(contest, state, turn.at, target, _AGILITY)

    def evading(referee: Referee, words: Callable[[], str]) -> None:
        def pushing() -> str:
            return f"evades {descriptions.whose(state, target, owner)}: {test()}, so it {words()}"

        spend(referee, pushing)
        state.marks.append(Mark(turn.at, target))

    def where() -> Menu:
        about = Moving(target, steps, turn.at)
        prompt = f"Where do you push {state.shelf.names[target]}? It swaps with the box there."
        ends = moving.destinations(state, about, evading)
        if not any_open(ends):
            ends = [*ends, partial(moving.staying, evading)]
        return Menu(prompt, ends, always_ask=True, about=about)

    def outcome() -> str:
        return f"{count(steps, 'space')}, {descriptions.allegiance(state[target], owner)}"

    return box_choices.by_space(state, target, test, then=where, outcome=outcome)


def _intimidate(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    points = state[turn.at].stat(_WILLPOWER)
    test = partial(contest, state, turn.at, target, _WILLPOWER)

    def intimidating(referee: Referee, words: Callable[[], str]) -> None:
        spend(referee, lambda: f"intimidates {descriptions.whose(state, target)}: {test()}, so {words()}")

    def which() -> Menu:
        return point_sharing.split(
            state, Splitting(turn.at, target, points, -1), intimidating, last=not turn.tactics
        )

    return box_choices.by_space(state, target, test, then=which, outcome=lambda: f"−{count(points, 'point')}")


_ATTACKS = (_manipulate, _strike, _evade, _intimidate)  # by statistic
