"""Simulated games that try a pack out: every player count, setting and faction, with random moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from engines.core.chance import FastChance
from engines.core.errors import BadPack, Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.packs import Pack
from engines.core.setup import Setup
from engines.core.walking import Step, random_move

_MOST_MOVES = 5000


@dataclass(frozen=True, slots=True)
class Position:
    """A moment of a trial game. The game plays on in this very state, so clone it to keep it."""

    state: Any
    number: int  # of moves played
    move: Step | None  # that the first seat due is about to play; none at the end


def setups(game: AnyGame, pack: Pack) -> list[Setup]:
    """The setups to try.

    There is one for each player count, with the factions taking turns; then one for each other value of a setting.
    """
    factions = cycle([faction.key for faction in game.factions(pack)])
    usual = [Setup(players, factions=tuple(islice(factions, players))) for players in game.players]
    found = [setup for setup in usual if _is_allowed(game, pack, setup)]
    for setting in game.settings(pack):
        for value in setting.values[1:]:
            counts = [*islice(cycle(game.players), len(found), len(found) + len(game.players))]
            others = (Setup(players, {setting.key: value.key}) for players in counts)
            found += islice((setup for setup in others if _is_allowed(game, pack, setup)), 1)
    if not found:
        raise BadPack(Message("No number of players can start a game with this pack."))
    return found


def _is_allowed(game: AnyGame, pack: Pack, setup: Setup) -> bool:
    try:
        game.start(pack, setup, Referee(FastChance(setup.players), silent=True))
    except Refusal:
        return False
    return True


def play(game: AnyGame, pack: Pack, setup: Setup) -> Iterator[Position]:
    """Plays a random game, and yields each position.

    Any error but `BadPack` is a bug in the rules, and is raised as one.
    """
    chance, picks = FastChance(setup.players), FastChance(0)
    state = game.start(pack, setup, Referee(chance))
    for number in range(_MOST_MOVES):
        if not (due := game.due(state)):
            game.result(state)
            yield Position(state, number, None)
            return
        try:
            menu = game.menu(state, due[0])
            assert menu is not None
            move = random_move(menu, picks)
            yield Position(state, number, move)
            game.play(state, move, Referee(chance))
        except Refusal as refusal:
            raise RuntimeError("the rules refused a move that they had offered") from refusal
    raise BadPack(
        Message(
            "A trial game for {players} did not end within the limit of {moves:,} moves. "
            "Lower the number of rounds, or the goal.",
            players=setup.players,
            moves=_MOST_MOVES,
        )
    )
