"""Time to draw and encode a board, against python-chess with cairosvg: `python -m bench.pictures`."""

import io
import math
import statistics
import time

import cairosvg
import chess
import chess.svg
from PIL import Image

from bot.render.artist import artist_for
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match

BOARDS = 30


def _peer_seconds(pixels: int) -> float:
    began = time.process_time()
    cairosvg.svg2png(chess.svg.board(chess.Board(), size=math.isqrt(pixels)).encode())
    return time.process_time() - began


def main() -> None:
    for game in GAMES.values():
        setup, artist = Setup(game.players[-1]), artist_for(game)
        agents, names = ["normal"] * setup.players, [f"Player {n}" for n in range(setup.players)]
        match = Match(game, setup, agents, 1)
        stride = max(1, Match(game, setup, agents, 1).play().moves // BOARDS)
        artist.board(game.view(match.state, None), names)  # loads the fonts
        ours, peer, sizes = [], [], []
        while not match.play(stride).over:
            began = time.process_time()
            pictures = artist.board(game.view(match.state, None), names)
            ours.append(time.process_time() - began)
            peer.append(_peer_seconds(sum(math.prod(Image.open(io.BytesIO(p.png)).size) for p in pictures)))
            sizes += [len(picture.png) for picture in pictures]
        print(
            f"{game.title}: {statistics.mean(ours) * 1000:.0f} ms a board, peer {statistics.mean(peer) * 1000:.0f} ms, "
            f"ratio {sum(ours) / sum(peer):.2f} (wanted: 0.33 or less); largest picture {max(sizes) // 1000} KB"
        )


if __name__ == "__main__":
    main()
