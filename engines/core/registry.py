"""Collections of games: finding those of other packages, and handing a collection to another process."""

import logging
import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any, cast

from engines.core.errors import Refusal
from engines.core.game import AnyGame, Game
from engines.core.messages import Message

log = logging.getLogger(__name__)

ENTRY_POINTS = "tablekeeper.games"
MOST_GAMES = 25  # as many as one of Discord's lists holds
# A game's key is its slash command, so it cannot be one of the bot's own.
_COMMANDS = """block daily forget-me gm help history holiday leaderboard league lobbies my-data next play
    settings stats tables unblock watch"""
RESERVED_KEYS = frozenset(_COMMANDS.split())
# Read once as a plug-in is loaded, so that one without them is left out before it has a table.
_REQUIRED = ("title", "tagline", "aim", "credit", "players", "state_type", "folder", "pictures", "house_pack")


def check_key(key: str, taken: Iterable[str]) -> None:
    if not re.fullmatch("[a-z][a-z0-9-]{1,23}", key):
        raise Refusal(
            "A game's key is 2 to 24 lower-case letters, digits and hyphens, starting with a letter."
        )
    if key in RESERVED_KEYS or key in taken:
        raise Refusal(f"The command /{key} is taken.")


def add_plug_ins(games: dict[str, AnyGame]) -> dict[str, str]:
    """Adds the games that installed packages offer, and returns why any of them was left out."""
    faults = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            if not isinstance(game := entry.load()(), Game):
                raise Refusal("It is not a subclass of tablekeeper.Game.")
            check_key(game.key, games)
            if len(games) >= MOST_GAMES:
                raise Refusal(f"The bot has room for {MOST_GAMES} games.")
            for name in _REQUIRED:
                getattr(game, name)
            games[game.key] = game
        except Exception as error:
            faults[entry.value] = str(error) if isinstance(error, Refusal) else repr(error)
            log.warning("The game %s is left out: %s", entry.value, faults[entry.value])
    return faults


@cache
def instance_of(kind: type[AnyGame]) -> AnyGame:
    """This process's instance of the game. A game is sent to another process as its class."""
    return kind()


class _Absent:
    """Stands in for an uninstalled game. It has a title, for its finished tables, and refuses anything else."""

    def __init__(self, key: str) -> None:
        self.key, self.title = key, key.capitalize()

    def __getattr__(self, name: str) -> Any:
        raise Refusal(Message("{game} is no longer installed here.", game=self.title))


class Registry(ChainMap[str, AnyGame]):
    """The games of one bot, by key. Later changes to the mapping that it is made from show in it."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        super().__init__(cast(dict[str, AnyGame], games))

    def __missing__(self, key: str) -> AnyGame:
        return cast(AnyGame, _Absent(key))

    def __reduce__(self) -> tuple[Any, ...]:
        return _of_kinds, ({key: type(game) for key, game in self.items()},)


def _of_kinds(kinds: dict[str, type[AnyGame]]) -> Registry:
    return Registry({key: instance_of(kind) for key, kind in kinds.items()})
