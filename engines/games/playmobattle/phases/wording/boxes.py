"""Boxes, their powers and their Tests in words."""

from collections.abc import Callable

from engines.core.choices import Description
from engines.core.messages import Joined, LazyText, Listing, Message, Text, Value, Wordings
from engines.core.words import who
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.phases import contests
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Unit

KINDS = {
    Kind.SPECIAL: Message("Special: next to all, but any enemy can destroy it"),
    Kind.LARGE: Message("Large: next to all beneath it, with extra actions"),
}
_ITS_POWER = Message("its power")
_KINDS_IN_SHORT = {
    Kind.SPECIAL: Message("Any enemy can destroy it"),
    Kind.LARGE: Message("Next to all beneath it"),
}


def by_space(
    state: State,
    at: int,
    detail: LazyText = "",
    *,
    outcome: LazyText = "",
    reason: LazyText = "",
    warning: LazyText = "",
    promise: Callable[[State], bool] | None = None,
) -> Description:
    """A choice that is labelled “B3”. Its box's name may still be typed."""
    name, called = state.shelf.names[at], (state.label(at),)
    return Description(name, detail, outcome, reason, warning, also_called=called, promise=promise)


def by_name(
    state: State, at: int, detail: LazyText = "", *, outcome: LazyText = "", reason: LazyText = ""
) -> Description:
    """A choice that is labelled “B3 Tin Butler” where there is room."""
    return Description(Wordings(state.label(at), state.shelf.names[at]), detail, outcome, reason)


def whose(state: State, at: int, beside: int | None = None) -> Text:
    """The box with its owner's name, unless that is the seat `beside` which it is named."""
    owner = unit.owner if (unit := state.units[at]) else None
    if owner is None or owner == beside:
        return state.label(at)
    return Message("{player}’s {box}", player=who(owner), box=state.label(at))


def actor(state: State, at: int) -> Text:
    """The box that is acting, in short."""
    return Message("{player}’s {box}", player=who(state.order[0]), box=state.shelf.names[at])


def with_power(state: State, at: int) -> Text:
    return Joined([words.hit_points(state[at].hit_points), abilities(state, at)], " · ")


def abilities(state: State, at: int) -> Text:
    """A box's kind, power and figures, for a list's description, which holds 100 characters."""
    unit = state[at]
    figures = Listing([words.figure(stat, unit.stat(stat)) for stat in Stat], "commas")
    does = power(state.pack.numbers, unit.box.colour) if has_its_power(unit) else ""
    return Joined([_KINDS_IN_SHORT.get(unit.box.kind, ""), does, figures], " · ")


def has_its_power(unit: Unit) -> bool:
    """Whether the box's power is of any use. Solidarity does nothing for a Special, which falls without a Test."""
    return not (unit.box.kind is Kind.SPECIAL and unit.box.colour is Colour.BLUE)


def power(numbers: Numbers, colour: Colour) -> Text:
    """What the colour does, in a few plain words."""
    if colour is Colour.PURPLE:
        return Message("Combat {n} to hit or defend", n=numbers.ferocity)
    if colour is Colour.PINK:
        return Message("earns ${n} a time", n=numbers.resources)
    return _FIXED_POWERS[colour]


_FIXED_POWERS = {
    Colour.RED: Message("can push Locked boxes"),
    Colour.ORANGE: Message("Locked, extra action"),
    Colour.YELLOW: Message("can attack 2 away"),
    Colour.GREEN: Message("can boost neighbours"),
    Colour.GREY: Message("discount on neighbours"),
    Colour.BLUE: Message("harder to attack"),
}


def power_rules(numbers: Numbers) -> dict[Colour, Text]:
    return {
        Colour.RED: Message("May Evade Locked boxes, and destroys one by Locking it again."),
        Colour.ORANGE: Message("Always Locked. Its Fortify Locks or unlocks an adjacent friend."),
        Colour.YELLOW: Message("Its Reach action lets it Attack two spaces away this turn."),
        Colour.GREEN: Message("Its Focus may also go to adjacent boxes, whoever owns them."),
        Colour.PURPLE: Message("Counts as Combat {n} in Tests, but not for damage.", n=numbers.ferocity),
        Colour.PINK: Message("Its Collect earns ${n}, whatever its Influence.", n=numbers.resources),
        Colour.GREY: Message("Boxes next to it cost its owner $1 less for each point of its Influence."),
        Colour.BLUE: Message("Attacks on it are 1 harder, and 1 more for each adjacent friend."),
    }


def contest(state: State, at: int, target: int, stat: Stat) -> Text:
    """The Test with its causes, such as “Combat 8 (earlier Focus) beats 2 (guarded)”."""
    unit = state[at]
    force = contests.force(state, unit, stat)
    own = _with_cause(force, _changed_by(unit, stat) if force == unit.stat(stat) else _ITS_POWER)
    needed = _resistance(state, target, stat)
    if contests.margin(state, at, target, stat) > 0:
        return Message("{statistic} {own} beats {needed}", statistic=stat.word, own=own, needed=needed)
    return Message("{statistic} {own} is not above {needed}", statistic=stat.word, own=own, needed=needed)


def _resistance(state: State, at: int, stat: Stat) -> Value:
    needed, plain = contests.resistance(state, at, stat), contests.basis(state, at, stat)
    if needed != plain:
        return Message("{n} ({plain} + its power)", n=needed, plain=plain)
    return _with_cause(needed, basis(state, at, stat) or _changed_by(state[at], stat))


def _with_cause(number: int, why: Text) -> Value:
    return Message("{n} ({why})", n=number, why=why) if why else number


def _changed_by(unit: Unit, stat: Stat) -> Text:
    if not unit.changes[stat]:
        return ""
    return Message("earlier Focus") if unit.changes[stat] > 0 else Message("intimidated")


def basis(state: State, at: int, stat: Stat) -> Text:
    """Why the box does not resist with its own statistic, if so."""
    unit, plain = state[at], contests.basis(state, at, stat)
    if stat is Stat.COMBAT and unit.guarded and plain == unit.guard:
        return Message("guarded")
    return "" if plain == unit.stat(stat) else _ITS_POWER
