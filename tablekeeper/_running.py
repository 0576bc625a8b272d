"""What `tablekeeper` offers for playing games without Discord."""

from engines.games import GAMES as GAMES
from engines.players.simulation import Match as Match
from engines.players.simulation import simulate as simulate
from engines.store.database import Database as Database
from engines.tables.service import Tables as Tables
