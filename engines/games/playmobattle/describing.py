"""Boxes and colours in words."""

from engines.core.words import who
from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.state import State, Unit

KINDS = {
    Kind.SPECIAL: "Special: next to all, but any attack topples it",
    Kind.LARGE: "Large: Locked, with two Tactical actions",
}


def statistics(own: Unit) -> str:
    return " ".join(f"{stat.word[:3]} {own.stat(stat)}" for stat in Stat)


def unit(own: Unit) -> str:
    traits = [
        own.box.colour,
        own.box.kind.capitalize() * (own.box.kind is not Kind.USUAL),
        "Locked" * own.locked,
    ]
    return f"{statistics(own)}; {own.hit_points} HP; {', '.join(filter(None, traits))}"


def with_power(state: State, at: int) -> str:
    """For a list's description, which holds 100 characters."""
    own = state[at]
    kind = f", {own.box.kind.capitalize()}" * (own.box.kind is not Kind.USUAL)
    return f"{own.hit_points} HP{kind}. {statistics(own)}. {power(state.pack.numbers, own.box.colour)}"


def allegiance(own: Unit, seat: int | None) -> str:
    return "yours" if own.owner == seat else "neutral" if own.owner is None else "an enemy’s"


def whose(state: State, at: int, beside: int | None = None) -> str:
    """The box with its owner's name, unless that is the seat `beside` which it is named."""
    owner = own.owner if (own := state.units[at]) else None
    return state.label(at) if owner is None or owner == beside else f"{who(owner)}’s {state.label(at)}"


def power(numbers: Numbers, colour: Colour) -> str:
    """The colour and what it does, in the few words that a card has room for."""
    does = {
        Colour.RED: "Evades Locked boxes",
        Colour.ORANGE: "always Locked",
        Colour.YELLOW: "can attack 2 away",
        Colour.GREEN: "shares its Focus",
        Colour.PURPLE: f"Combat {numbers.ferocity} in Tests",
        Colour.PINK: f"Collect earns ${numbers.resources}",
        Colour.GREY: "cheaper neighbours",
        Colour.BLUE: "harder to attack",
    }
    return f"{colour.capitalize()}: {does[colour]}"


def colours(numbers: Numbers) -> dict[Colour, tuple[str, str]]:
    """Each colour's name and power."""
    return {
        Colour.RED: ("Authority", "May Evade Locked boxes, and destroys one by Locking it again."),
        Colour.ORANGE: (
            "Fortification",
            "Always Locked. Its Fortify action Locks or unlocks an adjacent friend.",
        ),
        Colour.YELLOW: ("Mobility", "Its Reach action lets it Attack two spaces away this turn."),
        Colour.GREEN: ("Logistics", "Its Focus may also go to adjacent boxes, whoever owns them."),
        Colour.PURPLE: ("Ferocity", f"Counts as Combat {numbers.ferocity} in Tests, but not for damage."),
        Colour.PINK: ("Resources", f"Its Collect earns ${numbers.resources}, whatever its Influence."),
        Colour.GREY: (
            "Infrastructure",
            "Boxes next to it cost its owner $1 less for each point of its Influence.",
        ),
        Colour.BLUE: ("Solidarity", "Attacks on it are 1 harder, and 1 more for each adjacent friend."),
    }
