"""Remakes docs/pictures: each game's board in the middle of a game between computer players."""

from pathlib import Path

from bot.render.artist import artist_for
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
NAMES = ["Red", "Blue", "Yellow"]


def main() -> None:
    for game in GAMES.values():
        length, match = (Match(game, Setup(len(NAMES)), ["normal"] * len(NAMES), 1) for _ in range(2))
        match.play(length.play().moves * 3 // 5)
        board = artist_for(game).board(game.view(match.state, None), NAMES)[0]
        (FOLDER / f"{game.key}.png").write_bytes(board.png)


if __name__ == "__main__":
    main()
