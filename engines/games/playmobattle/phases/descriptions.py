"""Boxes and colours in words."""

from engines.core.words import who
from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.state import State, Unit

# In play a box's colour is called by its power's name, since colours stand for players there.
POWERS = {
    Colour.RED: "Authority",
    Colour.ORANGE: "Fortification",
    Colour.YELLOW: "Mobility",
    Colour.GREEN: "Logistics",
    Colour.PURPLE: "Ferocity",
    Colour.PINK: "Resources",
    Colour.GREY: "Infrastructure",
    Colour.BLUE: "Solidarity",
}
KINDS = {
    Kind.SPECIAL: "Special: next to all, but any enemy can destroy it",
    Kind.LARGE: "Large: next to all beneath it, with extra actions",
}


def statistics(own: Unit) -> str:
    return ", ".join(f"{stat.word} {own.stat(stat)}" for stat in Stat)


def unit(own: Unit) -> str:
    traits = [
        POWERS[own.box.colour],
        own.box.kind.capitalize() if own.box.kind is not Kind.USUAL else "",
        "Locked" if own.locked else "",
    ]
    return f"{statistics(own)}; {own.hit_points} HP; {', '.join(filter(None, traits))}"


def with_power(state: State, at: int) -> str:
    """A box's figures and power, for a list's description, which holds 100 characters."""
    own = state[at]
    does = power(state.pack.numbers, own.box.colour)
    if own.box.kind is Kind.SPECIAL:
        does = f". {does[0].upper()}{does[1:]}" if has_its_power(own) else ""
        return f"{own.hit_points} HP. Any enemy can destroy it. {statistics(own)}{does}"
    kind = ", Large: next to all beneath it" if own.box.kind is Kind.LARGE else ""
    return f"{own.hit_points} HP{kind}. {statistics(own)}. {POWERS[own.box.colour]}: {does}"


def has_its_power(own: Unit) -> bool:
    """Whether the box's power is of any use. Solidarity does nothing for a Special, which falls without a Test."""
    return not (own.box.kind is Kind.SPECIAL and own.box.colour is Colour.BLUE)


def allegiance(own: Unit, seat: int | None) -> str:
    return "yours" if own.owner == seat else "neutral" if own.owner is None else "an enemy’s"


def whose(state: State, at: int, beside: int | None = None) -> str:
    """The box with its owner's name, unless that is the seat `beside` which it is named."""
    owner = own.owner if (own := state.units[at]) else None
    return state.label(at) if owner is None or owner == beside else f"{who(owner)}’s {state.label(at)}"


def power(numbers: Numbers, colour: Colour) -> str:
    """What the colour does, in the few plain words that a card has room for."""
    return {
        Colour.RED: "can push Locked boxes",
        Colour.ORANGE: "Locked, extra action",
        Colour.YELLOW: "can attack 2 away",
        Colour.GREEN: "can boost neighbours",
        Colour.PURPLE: f"Combat {numbers.ferocity} to hit or resist",
        Colour.PINK: f"earns ${numbers.resources} a time",
        Colour.GREY: "cheaper neighbours",
        Colour.BLUE: "harder to attack",
    }[colour]


def colours(numbers: Numbers) -> dict[Colour, tuple[str, str]]:
    """The name of each colour's power, and its rule."""
    rules = {
        Colour.RED: "May Evade Locked boxes, and destroys one by Locking it again.",
        Colour.ORANGE: "Always Locked. Its Fortify Locks or unlocks an adjacent friend.",
        Colour.YELLOW: "Its Reach action lets it Attack two spaces away this turn.",
        Colour.GREEN: "Its Focus may also go to adjacent boxes, whoever owns them.",
        Colour.PURPLE: f"Counts as Combat {numbers.ferocity} in Tests, but not for damage.",
        Colour.PINK: f"Its Collect earns ${numbers.resources}, whatever its Influence.",
        Colour.GREY: "Boxes next to it cost its owner $1 less for each point of its Influence.",
        Colour.BLUE: "Attacks on it are 1 harder, and 1 more for each adjacent friend.",
    }
    return {colour: (POWERS[colour], rule) for colour, rule in rules.items()}
