"""All of a side's perks, added up."""

from dataclasses import dataclass
from functools import lru_cache, reduce

from engines.games.empires.effects import Boost, Perk, Ware
from engines.games.empires.pack import Card, Decree, Minor, Side
from engines.games.empires.units import Squad


@dataclass(frozen=True, slots=True, eq=False)
class Powers:
    perks: tuple[Perk, ...]  # for battles, where each holds only in its own case
    aim: int
    shots: int
    speed: int
    income: int
    limits: int
    wades: bool
    sneaks: bool
    cheaper: tuple[Ware, ...]  # once for each discount
    free: Squad


@lru_cache(maxsize=1024)
def powers_of(
    side: Side, awake: bool, boosts: tuple[Card, ...], minor: Minor | None, decree: Decree | None
) -> Powers:
    perks = (
        side.ability,
        *(card.does.boost for card in boosts if type(card.does) is Boost),
        *([side.after] if awake else []),
        *([minor.ability] if minor else []),
        *([decree.boost] if decree else []),
    )
    return Powers(
        perks,
        aim=sum(perk.aim for perk in perks),
        shots=sum(perk.shots for perk in perks),
        speed=sum(perk.speed for perk in perks),
        income=sum(perk.income for perk in perks),
        limits=sum(perk.limits for perk in perks),
        wades=any(perk.wades for perk in perks),
        sneaks=any(perk.sneaks for perk in perks),
        cheaper=tuple(perk.cheaper for perk in perks if perk.cheaper),
        free=reduce(Squad.plus, (perk.free for perk in perks)),
    )
