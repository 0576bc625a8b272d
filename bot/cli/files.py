"""Reading and writing the files that a command line names."""

from pathlib import Path

from engines.core.errors import Refusal


def read(path: Path, most_bytes: int) -> bytes:
    """One byte past the limit at most, which is enough for the reader to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    print(path)
