"""Simple ideas, played to win, that the computer should not lose to. `bench.strength --scripts` plays them.

A script decides what its idea is about. Everything else it leaves to the game's own evaluation, as `normal` does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.game import AnyGame, View
from engines.core.walking import Step
from engines.games.empires import state as empires
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.peloponnes import state as peloponnes
from engines.games.playmobattle import state as playmobattle
from engines.games.playmobattle.pack import Stat
from engines.games.rococo import state as rococo
from engines.games.wroth import state as wroth
from engines.games.wroth.computer import evaluation as wroth_evaluation
from engines.games.wroth.pack import SHORES
from engines.players.base import Player
from engines.players.rehearsal import Rehearsal

_MOST_MOVES, _NEVER = 120, -1000.0
# From the state before a move and after it, the seat and the move: what the script adds to the evaluation.
Taste = Callable[[Any, Any, int, Path], float]


@dataclass
class Script:
    taste: Taste

    def choose(self, game: AnyGame, menu: Menu, look: Callable[[], View[Any]], chance: Chance) -> Step:
        view = look()
        seat, state, luck = view.seat or 0, game.imagine(view, chance), chance.below(2**30)
        rehearsal = Rehearsal(game, state.clone(), seat)

        def worth(path: Path) -> float:
            return rehearsal.after(
                path, luck, lambda after: game.evaluate(after, seat) + self.taste(state, after, seat, path)
            )

        return Step(menu).follow(max(rehearsal.candidates(_MOST_MOVES, chance), key=worth))


def _late_exodus(before: wroth.State, after: wroth.State, seat: int, path: Path) -> float:
    """Builds up on the shores, and spends the round's last turn on an exodus with just enough troops."""
    army, now = before.armies[seat], after.armies[seat]
    if before.phase is not wroth.Phase.ACTIONS or before.leaving is not None or before.spent:
        return 0
    landed = wroth_evaluation.after_exodus(before, seat, SHORES)
    regions = sum(new > old for new, old in zip(landed, army.troops, strict=True))
    if len(army.dice) > 1:
        return 3 * (now.troops[SHORES] - army.troops[SHORES]) + _NEVER * (
            now.eye != army.eye or path[0] == "exodus"
        )
    from_the_shores = path[0] == "exodus" and now.troops[SHORES] < army.troops[SHORES]
    return 20 * from_the_shores * (regions >= 2)


def _elites(before: wroth.State, after: wroth.State, seat: int, path: Path) -> float:
    """Buys every elite that it can, and keeps them on the island."""
    return sum(0.5 * p.kind.cost + p.kind.star * bool(p.region) for p in after.armies[seat].pieces)


def _raider(before: wroth.State, after: wroth.State, seat: int, path: Path) -> float:
    """Thins out the enemy, whose fallen troops do not come back."""
    return -0.8 * sum(sum(after.armies[other].troops) for other in after.enemies(seat))


def _march(before: empires.State, path: Path) -> tuple[int, int] | None:
    tokens = before.ground.tokens
    marching = before.asked is empires.Ask.TURN and path[0] in tokens
    return (tokens.index(path[0]), tokens.index(path[1])) if marching else None


def _land_grab(before: empires.State, after: empires.State, seat: int, path: Path) -> float:
    """One unit into each empty territory, and attacks only at two to one."""
    if (march := _march(before, path)) is None or before.owners[march[1]] == seat:
        return 0
    foes, force = sum(before.active[march[1]]), sum(after.invaders.get(march[1], ()))
    return (2 if force >= 2 * foes else _NEVER) if foes else (3 if force == 1 else -1)


def _centre(before: empires.State, after: empires.State, seat: int, path: Path) -> float:
    """Masses for Kidopolis, and holds it."""
    units = [*((place, after.active[place]) for place in after.territories(seat)), *after.invaders.items()]
    inward = sum(
        sum(squad) * (0.2 * (place == KIDOPOLIS) - 0.1 * after.ground.layout.depth(place))
        for place, squad in units
    )
    return inward if _march(before, path) or path == ("end",) else 0


def _points(before: empires.State, after: empires.State, seat: int, path: Path) -> float:
    """Takes weakly held territories from others, since each scores."""
    weak = (place for place, squad in after.invaders.items() if sum(squad) > 1.5 * sum(after.active[place]))
    return 1.5 * sum(after.owners[place] is not None for place in weak) * (after.turn == seat)


def _lot(after: peloponnes.State, seat: int) -> peloponnes.Lot | None:
    return next((lot for lot in after.lots if lot.bidder == seat), None)


def _safe_bids(before: peloponnes.State, after: peloponnes.State, seat: int, path: Path) -> float:
    """Pays for a conquest, which cannot be outbid."""
    return 0.8 * bool((lot := _lot(after, seat)) and lot.conquest)


def _people_first(before: peloponnes.State, after: peloponnes.State, seat: int, path: Path) -> float:
    """Inhabitants and food early, since they earn coins, and prestige late."""
    if (lot := _lot(after, seat)) is None:
        return 0
    return (
        0.5 * (lot.tile.inhabitants + lot.tile.income.food) if before.round <= 4 else 0.3 * lot.tile.prestige
    )


def _tailor(before: rococo.State, after: rococo.State, seat: int, path: Path) -> float:
    """Rents out as many garments as it can, for the halls' majorities."""
    return 1.5 * len(after.shops[seat].guests) + 0.3 * len(after.shops[seat].rack)


def _decorator(before: rococo.State, after: rococo.State, seat: int, path: Path) -> float:
    """Sells its garments, and funds decorations with the Livre."""
    return 1.5 * after.patrons.count(seat) + 2.0 * ("sell" in path and before.round < 6)


def _own_boxes(after: playmobattle.State, seat: int, stat: Stat) -> int:
    return sum(after[at].box.stats[stat] for at in after.owned(seat))


def _bully(before: playmobattle.State, after: playmobattle.State, seat: int, path: Path) -> float:
    """Buys the hardest hitters, and strikes whenever it can."""
    return 1.5 * _own_boxes(after, seat, Stat.COMBAT) + 3 * ("strike" in path)


def _banker(before: playmobattle.State, after: playmobattle.State, seat: int, path: Path) -> float:
    """Buys the best earners, and so more boxes every round."""
    return 2.0 * _own_boxes(after, seat, Stat.INFLUENCE)


SCRIPTS: dict[str, dict[str, Player]] = {
    "peloponnes": {"safe-bids": Script(_safe_bids), "people-first": Script(_people_first)},
    "rococo": {"tailor": Script(_tailor), "decorator": Script(_decorator)},
    "wroth": {"late-exodus": Script(_late_exodus), "elites": Script(_elites), "raider": Script(_raider)},
    "empires": {"land-grab": Script(_land_grab), "centre": Script(_centre), "points": Script(_points)},
    "playmobattle": {"bully": Script(_bully), "banker": Script(_banker)},
}
