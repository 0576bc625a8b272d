"""Time to draw and encode pictures, against python-chess with cairosvg: `python -m bench.pictures [GAME...]`.

Each game is played twice at its most players. The first game fills the caches, as in a bot that has run for a
while. The second, with another seed, is measured.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean

from bench import peer
from bot.render import encoding
from bot.render.artist import Picture, artist_for
from engines.core.game import AnyGame
from engines.core.setup import Setup
from engines.core.walking import first_question
from engines.games import GAMES
from engines.players.simulation import Match

POSITIONS, WIDE_EVERY = 30, 3
KINDS = {"board": 0.12, "step": 0.12, "hand": 0.12, "table": 0.5}  # with the ratio that is wanted


def _pictures(game: AnyGame, seed: int) -> Iterator[dict[str, Callable[[], Picture]]]:
    """What can be drawn at positions spread over a game."""
    setup, artist = Setup(game.players[-1]), artist_for(game)
    names = [f"Player {seed}{seat}" for seat in range(setup.players)]
    length, match = (Match(game, setup, ["easy"] * setup.players, seed) for _ in range(2))
    stride = max(1, length.play().moves // POSITIONS)
    while not match.play(stride).over:
        seat = game.due(match.state)[0]
        public, own = game.view(match.state, None), game.view(match.state, seat)
        menu = game.menu(match.state, seat)
        assert menu is not None
        drawn: dict[str, Callable[[], Picture]] = {
            "board": lambda view=public: artist.board(view, names)[0],  # type: ignore[misc]
            "step": partial(artist.step, own, names, seat, first_question(menu)),
            "hand": partial(artist.hand, own, names),
        }
        if match.moves // stride % WIDE_EVERY == 0:
            drawn["table"] = partial(artist.table, own, names)
        yield drawn


def _measure(game: AnyGame, seed: int) -> dict[str, tuple[float, float, int]]:
    """For each kind of picture: its mean seconds, their ratio to the peer's, and its most bytes."""
    seconds: dict[str, list[float]] = {kind: [] for kind in KINDS}
    sizes, peers = dict.fromkeys(KINDS, 0), []
    for drawn in _pictures(game, seed):
        for kind, draw in drawn.items():
            encoding.SENT.clear()  # so that a picture which has not changed is still painted
            began = time.process_time()
            sizes[kind] = max(sizes[kind], len(draw().data))
            seconds[kind].append(time.process_time() - began)
        if "table" in drawn:
            peers.append(peer.peer_seconds())
    return {kind: (mean(own), mean(own) / mean(peers), sizes[kind]) for kind, own in seconds.items()}


def main() -> None:
    for game in [GAMES[key] for key in sys.argv[1:]] or GAMES.values():
        first, second = _measure(game, 1), _measure(game, 2)
        print(game.title)
        for kind, (seconds, ratio, size) in second.items():
            print(
                f"  {kind:6}{seconds * 1000:5.1f} ms, ratio {ratio:.2f} (wanted: {KINDS[kind]} or less), "
                f"in the first game {first[kind][1]:.2f}; at most {max(size, first[kind][2]) // 1000} KB"
            )


if __name__ == "__main__":
    main()
