"""Reading and writing the files that a command line names."""

from pathlib import Path

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.packs import MOST_BYTES
from engines.tables import packs


def read(path: Path, most_bytes: int) -> bytes:
    """One byte past the limit at most, which is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def pack_text(game: AnyGame, path: Path | None) -> str:
    """Of the file, if it is a pack for this game that can be played. Without a file, of the house pack."""
    if path is None:
        return game.house_pack_text
    text = packs.text_of(read(path, MOST_BYTES))
    if (other := packs.game_of(text)) is not game:
        raise Refusal(f"{path} is a pack for {other.key}, not {game.key}.")
    packs.try_out(game, packs.parse(game, text))
    return text


def write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    print(path)
