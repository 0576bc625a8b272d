"""Reading and writing the files that a command line names."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engines.core import incidents
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Text
from engines.core.packs import MOST_BYTES
from engines.tables import packs
from engines.uploads import pack_notes

log = logging.getLogger(__name__)


def read(path: Path, most_bytes: int) -> bytes:
    """The file's bytes, to one past the limit at most, which is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def pack_text(game: AnyGame, path: Path | None) -> str:
    """The file's text, if it is a pack for this game that can be played. Without a file, the house pack's."""
    if path is None:
        return game.house_pack_text
    text = packs.text_of(data := read(path, MOST_BYTES))
    if (other := packs.game_of(text)) is not game:
        raise Refusal(f"{path} is a pack for {other.key}, not {game.key}.")
    with trying_a_pack():
        try:
            packs.try_out(game, packs.parse(game, text))
        except Exception:
            packs.parse(game, text, new=True)  # a pack past its limits is played only while that goes well
            raise
    print_notes(pack_notes.on_reading(data, text))
    return text


def print_notes(notes: Iterable[Text]) -> None:
    """Says how a file was read, apart from the output that a program may be reading."""
    for note in notes:
        print(note, file=sys.stderr)


@contextmanager
def trying_a_pack() -> Iterator[None]:
    """Logs a bug that comes up in a pack's trial games, and says whose fault it is."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        reference = incidents.report(log, "A trial game failed", error)
        raise Refusal(
            f"A trial game failed. That is a fault in tablekeeper, not in the pack. Reference: {reference}."
        ) from None


def write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    print(path)
