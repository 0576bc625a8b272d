"""The four Attacks, and Topple (PMB-9 to PMB-13, PMB-18)."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume, any_open
from engines.core.events import Referee
from engines.core.words import count, spell
from engines.games.playmobattle import describing, moving, picking, prospects, sharing
from engines.games.playmobattle.contests import contest, foes, force, in_reach, margin, resistance
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.state import Change, Mark, State, Turn, Unit
from engines.games.playmobattle.subjects import Attacking, Moving, Splitting, Toppling

_COMBAT = Stat.COMBAT  # looking a member up in its class is slow
NAMES = {
    Stat.COMBAT: "Strike",
    Stat.INFLUENCE: "Manipulate",
    Stat.AGILITY: "Evade",
    Stat.WILLPOWER: "Intimidate",
}
TOPPLE = "Topple"
HARMFUL = (NAMES[Stat.COMBAT], TOPPLE)  # the Attacks that cost an enemy hit points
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
    victim = state[target]
    if stat is Stat.AGILITY and (why := immovable(state, at, target)):
        return why
    if (lead := margin(state, at, target, stat)) <= 0:
        own = force(state, state[at], stat)
        return f"{stat.word} {own} is not above {own - lead}"
    if stat is Stat.INFLUENCE and victim.marked:
        return "it has had its go already"
    return "it has no points to lose" if stat is Stat.WILLPOWER and not any(map(victim.stat, STATS)) else ""


def options(state: State, turn: Turn, spend: Spend) -> list[Option]:
    at, far = turn.at, turn.far
    found, first = foes(state, at, far), len(state.shelf.rack)
    rack = bisect_left(found, first)
    specials, enemies = found[:rack], found[rack:]
    # PMB-9: Evade may aim at any unit on the shelves. The enemies come first.
    others = () if state.edition.evades_enemies_only else in_reach(state, at, far)
    hostile = set(enemies)
    anyone = enemies + [o for o in others if o >= first and state.units[o] and o not in hostile]
    if not (found or anyone):
        return []
    targets = (enemies, enemies, anyone, enemies)  # by statistic
    kinds: list[Option] = [partial(_kind, state, turn, s, targets[s], spend) for s in NAMES if targets[s]]
    if specials:
        kinds.append(partial(_toppling, state, at, specials, spend))
    return kinds


def _kind(state: State, turn: Turn, stat: Stat, boxes: list[int], spend: Spend) -> Choice:
    name, unit = NAMES[stat], state[turn.at]
    own = force(state, unit, stat)
    each = [partial(_on, state, turn, other, stat, spend, len(boxes)) for other in boxes]
    if not any_open(
        option for option, o in zip(each, boxes, strict=True) if resistance(state, o, stat) < own
    ):

        def why() -> str:
            now = spell(each[0]().blocked) if len(each) == 1 else ""
            if stat is _COMBAT and (blow := prospects.best_blow(state, turn.at, turn)):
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
        return Menu(f"Which box do you {name}?", each, always_ask=True, about=Attacking(turn.at, stat))

    return Choice(TOKENS[stat], name, detail, which, presume=Presume.ONLY, outcome=outcome)


def _toppling(state: State, at: int, specials: list[int], spend: Spend) -> Choice:
    def topple(target: int, referee: Referee) -> None:
        victim = state[target]
        spend(
            referee,
            lambda: f"topples {describing.whose(state, target)}, which is destroyed and turns neutral",
        )
        state.units[target] = Unit(victim.box)
        state.marks.append(Mark(at, target, Change.DESTROYED))

    def loss(target: int) -> str:
        return f"{state[target].hit_points} HP lost"

    def option(target: int) -> Choice:
        return picking.by_space(state, target, play=partial(topple, target), outcome=partial(loss, target))

    return Choice(
        "topple",
        TOPPLE,
        "Attack: an enemy loses a Special; it always works",
        lambda: Menu(
            "Which Special do you Topple?", [partial(option, o) for o in specials], about=Toppling(at)
        ),
        outcome=lambda: f"{state.shelf.names[specials[0]]} falls" if len(specials) == 1 else "a Special",
    )


def _on(state: State, turn: Turn, target: int, stat: Stat, spend: Spend, among: int) -> Choice:
    if why := obstacle(state, turn.at, target, stat):
        return picking.by_space(state, target, blocked=why)
    if stat is Stat.AGILITY:
        steps = margin(state, turn.at, target, stat)
        if not moving.can_be_evaded(state, target, steps, among):
            return picking.by_space(state, target, blocked=f"it fits nowhere {steps} away")
    return _ATTACKS[stat](state, turn, target, spend)


def _manipulate(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    test = partial(contest, state, turn.at, target, Stat.INFLUENCE)

    def play(referee: Referee) -> None:
        spend(referee, lambda: f"manipulates {describing.whose(state, target)}: {test()}, so it loses its go")
        state.units[target] = state[target].with_mark(free=False)
        state.marks.append(Mark(turn.at, target))

    return picking.by_space(state, target, test, play=play, outcome="loses its go")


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
        return f"strikes {describing.whose(state, target)}: {test()}, and {points} damage {fate}"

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

    return picking.by_space(state, target, test, play=play, outcome=outcome)


def _evade(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    steps, owner = margin(state, turn.at, target, Stat.AGILITY), state[turn.at].owner
    test = partial(contest, state, turn.at, target, Stat.AGILITY)

    def evading(referee: Referee, words: Callable[[], str]) -> None:
        def pushing() -> str:
            return f"evades {describing.whose(state, target, owner)}: {test()}, so it {words()}"

        spend(referee, pushing)
        state.marks.append(Mark(turn.at, target))

    def where() -> Menu:
        about = Moving(target, steps, turn.at)
        prompt = f"Where do you push {state.shelf.names[target]}? It swaps with the box there."
        ends = moving.destinations(state, about, evading)
        if not any_open(ends):
            ends.append(partial(moving.staying, evading))
        return Menu(prompt, ends, always_ask=True, about=about)

    def outcome() -> str:
        return f"{count(steps, 'space')}, {describing.allegiance(state[target], owner)}"

    return picking.by_space(state, target, test, then=where, outcome=outcome)


def _intimidate(state: State, turn: Turn, target: int, spend: Spend) -> Choice:
    points = state[turn.at].stat(Stat.WILLPOWER)
    test = partial(contest, state, turn.at, target, Stat.WILLPOWER)

    def intimidating(referee: Referee, words: Callable[[], str]) -> None:
        spend(referee, lambda: f"intimidates {describing.whose(state, target)}: {test()}, so {words()}")

    def which() -> Menu:
        return sharing.split(
            state, Splitting(turn.at, target, points, -1), intimidating, last=not turn.tactics
        )

    return picking.by_space(state, target, test, then=which, outcome=lambda: f"−{count(points, 'point')}")


_ATTACKS = (_manipulate, _strike, _evade, _intimidate)  # by statistic
