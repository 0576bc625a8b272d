"""Units and colours in words."""

from engines.games.playmobattle.pack import Colour, Kind, Numbers, Stat
from engines.games.playmobattle.state import Unit


def unit(own: Unit) -> str:
    stats = " ".join(f"{stat.word[:3]} {own.stat(stat)}" for stat in Stat)
    traits = [
        own.box.colour,
        own.box.kind.capitalize() * (own.box.kind is not Kind.USUAL),
        "Locked" * own.locked,
    ]
    return f"{stats}; {own.hit_points} HP; {', '.join(filter(None, traits))}"


def allegiance(own: Unit, seat: int | None) -> str:
    return "yours" if own.owner == seat else "neutral" if own.owner is None else "an enemy’s"


def colours(numbers: Numbers) -> dict[Colour, tuple[str, str]]:
    """Each colour's name and power."""
    return {
        Colour.RED: ("Authority", "May Evade Locked units, and destroys one by Locking it again."),
        Colour.ORANGE: ("Fortification", "Always Locked. Tactical: Lock or unlock an adjacent friend."),
        Colour.YELLOW: ("Mobility", "Tactical: Attack two spaces away this turn."),
        Colour.GREEN: ("Logistics", "Its Focus may also go to adjacent units, whoever owns them."),
        Colour.PURPLE: ("Ferocity", f"Counts as Combat {numbers.ferocity} in Tests."),
        Colour.PINK: ("Resources", f"Collect earns ${numbers.resources}."),
        Colour.GREY: ("Infrastructure", "Boxes next to it cost you its Influence less."),
        Colour.BLUE: ("Solidarity", "Attacks on it are 1 harder, and 1 more for each adjacent friend."),
    }
