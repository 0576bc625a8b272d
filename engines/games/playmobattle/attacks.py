"""Tests, and the four Attacks (PMB-9 to PMB-13, PMB-18, PMB-26, PMB-29)."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume, any_open
from engines.core.events import Referee
from engines.core.words import count, spell
from engines.games.playmobattle import describing, moving, sharing
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import STATS, Colour, Kind, Stat
from engines.games.playmobattle.state import State, Unit

# Looking a member up in its class is slow, and these are asked for in every Test.
_COMBAT, _PURPLE, _BLUE = Stat.COMBAT, Colour.PURPLE, Colour.BLUE
NAMES = {
    Stat.COMBAT: "Strike",
    Stat.INFLUENCE: "Manipulate",
    Stat.AGILITY: "Evade",
    Stat.WILLPOWER: "Intimidate",
}
_TOKENS = ("manipulate", "strike", "evade", "intimidate")  # by statistic


def _in_reach(state: State, at: int, far: bool) -> Sequence[int]:
    around, others = state.shelf.around, state.shelf.adjacent[at]
    return sorted({*others, *(two for one in around[at] for two in around[one])} - {at}) if far else others


def foes(state: State, at: int, far: bool = False) -> list[int]:
    units, friendly = state.units, (None, state[at].owner)
    return [o for o in _in_reach(state, at, far) if (unit := units[o]) and unit.owner not in friendly]


def force(state: State, unit: Unit, stat: Stat) -> int:
    fierce = stat is _COMBAT and unit.box.colour is _PURPLE
    return state.pack.numbers.ferocity if fierce else unit.stat(stat)


def defence(state: State, unit: Unit) -> int:
    """The Combat that it resists with. A Guard's takes the place of its own, and of Ferocity."""
    if unit.guarded and not state.edition.guard_only_raises:
        return unit.guard
    return max(force(state, unit, _COMBAT), unit.guard)


def resistance(state: State, at: int, stat: Stat) -> int:
    unit = state[at]
    value = defence(state, unit) if stat is _COMBAT else unit.stat(stat)
    if unit.box.colour is _BLUE:
        friends = () if unit.owner is None else state.adjacent(at)
        value += 1 + sum(state[other].owner == unit.owner for other in friends)
    return value


def margin(state: State, at: int, target: int, stat: Stat) -> int:
    """The Test is won if this is above 0."""
    return force(state, state[at], stat) - resistance(state, target, stat)


def obstacle(state: State, at: int, target: int, stat: Stat) -> str:
    unit, victim = state[at], state[target]
    if stat is Stat.AGILITY:
        if unit.locked or victim.box.kind is Kind.LARGE:
            return "a Locked unit cannot Evade" if unit.locked else "a Large unit is never moved"
        if victim.locked and unit.box.colour is not Colour.RED:
            return "it is Locked"
    if (lead := margin(state, at, target, stat)) <= 0:
        own = force(state, unit, stat)
        return f"{stat.word} {own} is not above {own - lead}"
    if stat is Stat.INFLUENCE and victim.marked:
        return "it has a marker already"
    return "it has no points to lose" if stat is Stat.WILLPOWER and not any(map(victim.stat, STATS)) else ""


def options(state: State, at: int, far: bool, spend: Callable[[str, int], Spend]) -> list[Option]:
    """`spend` gives the price of the named action on a target."""
    found, first = foes(state, at, far), len(state.shelf.rack)
    rack = bisect_left(found, first)
    specials, enemies = found[:rack], found[rack:]
    # PMB-9: Evade may aim at any unit on the shelves. The enemies come first.
    others = () if state.edition.evades_enemies_only else _in_reach(state, at, far)
    anyone = enemies + [o for o in others if o >= first and state.units[o] and o not in enemies]
    if not (found or anyone):
        return []
    targets = (enemies, enemies, anyone, enemies)  # by statistic

    def kind(stat: Stat) -> Choice:
        boxes = targets[stat]
        name, own = NAMES[stat], force(state, state[at], stat)
        each = [partial(_on, state, at, other, stat, spend) for other in boxes]
        beaten = (option for option, o in zip(each, boxes, strict=True) if resistance(state, o, stat) < own)
        if not any_open(beaten):
            return Choice(
                _TOKENS[stat],
                name,
                blocked=(lambda: spell(each[0]().blocked))
                if len(each) == 1
                else "it would work on no neighbour",
            )

        def detail() -> str:
            points = state[at].stat(stat)
            does = (
                "an enemy box loses its go this round",
                f"{points} damage",
                f"push {'an enemy' if boxes == enemies else 'a neighbour'} to another space",
                f"lower an enemy’s statistics by {points} this round",
            )
            return f"Attack: {does[stat]}"

        return Choice(
            _TOKENS[stat],
            name,
            detail,
            lambda: Menu(f"{name} which?", each, always_ask=True, on_map=True),
            presume=Presume.ONLY,
        )

    def topple(target: int, referee: Referee) -> None:
        spend("Topple", target)(
            referee, lambda: f"knocks {state.label(target)} off the rack, and it turns neutral"
        )
        state.units[target] = Unit(state[target].box)

    def toppling() -> Choice:
        each = [
            partial(Choice, state.shelf.tokens[o], state.label(o), play=partial(topple, o)) for o in specials
        ]
        return Choice(
            "topple",
            "Topple",
            "Attack: an enemy loses a Special; it always works",
            lambda: Menu("Topple which Special?", each),
        )

    return [*(partial(kind, stat) for stat in NAMES if targets[stat]), *([toppling] if specials else [])]


def _on(state: State, at: int, target: int, stat: Stat, spend_on: Callable[[str, int], Spend]) -> Choice:
    token, label, victim = state.shelf.tokens[target], state.label(target), state[target]
    if why := obstacle(state, at, target, stat):
        return Choice(token, label, blocked=why)
    spend, points = spend_on(NAMES[stat], target), state[at].stat(stat)
    if stat is Stat.WILLPOWER:
        return Choice(token, label, then=partial(sharing.intimidate, state, target, points, spend))
    if stat is Stat.AGILITY:
        steps = margin(state, at, target, stat)
        if not moving.can_be_evaded(state, target, steps):
            return Choice(token, label, blocked=f"it fits nowhere {steps} away")

        def where() -> Menu:
            prompt = f"Push {label} where? It changes places with the box there, and both must fit."
            ends = moving.destinations(state, target, steps, spend, exactly=True)
            return Menu(prompt, ends, always_ask=True, on_map=True)

        def detail() -> str:
            return f"{describing.allegiance(victim, state[at].owner)}; goes {count(steps, 'space')}"

        return Choice(token, label, detail, where)
    left = victim.hit_points - points

    def play(referee: Referee) -> None:
        if stat is Stat.INFLUENCE:
            spend(referee, lambda: f"puts a marker on {label}")
            state.units[target] = victim._replace(marked=True)
        else:
            spend(
                referee,
                lambda: f"hits {label} for {points}, {f'leaving {left}' if left > 0 else 'and destroys it'}",
            )
            state.units[target] = (
                victim._replace(damage=victim.damage + points) if left > 0 else Unit(victim.box)
            )

    return Choice(
        token,
        label,
        "" if stat is Stat.INFLUENCE else f"leaves {left} HP" if left > 0 else "destroys it",
        play=play,
    )
