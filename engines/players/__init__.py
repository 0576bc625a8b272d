"""Computer players. They get their own menu and their own view, never the state."""

from engines.players.base import Player
from engines.players.expert import ExpertPlayer
from engines.players.greedy import GreedyPlayer
from engines.players.random import RandomPlayer
from engines.players.search import SearchPlayer

AGENTS: dict[str, Player] = {
    "random": RandomPlayer(),
    "easy": GreedyPlayer(4),
    "normal": GreedyPlayer(),
    "hard": SearchPlayer(),
    "expert": ExpertPlayer(),
}
