"""What to tell someone about how their pack's file was read."""

from collections.abc import Iterator

from engines.core.messages import Text
from engines.core.packs import read_toml
from engines.uploads import text, xlsx


def on_reading(data: bytes, pack_text: str) -> list[Text]:
    """The notes on a file, given the pack that was read from it."""
    if xlsx.is_workbook(data):
        return []
    return text.guess_notes(text.encoding_of(data), _texts(read_toml(pack_text)), "UTF-8")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
