"""Computer players. They get their own menu and their own view, never the state."""

from engines.players.base import Player
from engines.players.greedy import GreedyPlayer
from engines.players.random import RandomPlayer

AGENTS: dict[str, Player] = {"random": RandomPlayer(), "normal": GreedyPlayer()}
DEFAULT_AGENT = "normal"
