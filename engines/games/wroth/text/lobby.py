"""What the lobby offers. Every game's setup is checked against it, so it is built once for a pack's factions."""

from functools import lru_cache

from engines.core.messages import Joined, Message, name_of
from engines.core.setup import Setting, Value
from engines.games.wroth.pack import Faction
from engines.games.wroth.phases import rounds


@lru_cache(maxsize=8)
def mode(factions: tuple[Faction, ...]) -> Setting:
    scenarios = [
        Value(
            scenario.id,
            Message("Together: {scenario}", scenario=scenario),
            Joined([faction, scenario.aim()], " · "),
            unrated=True,
        )
        for faction in factions
        for scenario in faction.scenarios
    ]
    return Setting(
        rounds.MODE,
        Message("Mode"),
        (
            Value(rounds.VERSUS, Message("Against each other"), Message("Alone, you get a random scenario")),
            Value(rounds.ANY_SCENARIO, Message("Together: a random scenario"), unrated=True),
            *scenarios,
        ),
    )


@lru_cache(maxsize=8)
def picks(factions: tuple[Faction, ...]) -> tuple[Value, ...]:
    return tuple(Value(faction.id, name_of(faction), faction.motto) for faction in factions)
