"""The registry of games. No other module outside a game's own folders imports one.

Each game's folder has its `Game` class in `__init__.py`, beside its pack schema, state and editions. `phases` has
the rules, `text` what players read about them, and `computer` what computer players need.
"""

from engines.core.game import AnyGame
from engines.core.registry import add_plug_ins
from engines.games.empires import Empires
from engines.games.peloponnes import Peloponnes
from engines.games.playmobattle import Playmobattle
from engines.games.rococo import Rococo
from engines.games.wroth import Wroth

_ALL: tuple[AnyGame, ...] = (Peloponnes(), Rococo(), Wroth(), Empires(), Playmobattle())
GAMES = {game.key: game for game in _ALL}
PLUG_IN_FAULTS = add_plug_ins(GAMES)
