"""The bytes of a file as text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from engines.core.errors import Refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251", "cp932"]
_KANA, _HALF_WIDTH_KANA = re.compile("[\u3041-\u30ff]"), re.compile("[\uff61-\uff9f]")


def decoded(data: bytes) -> str:
    """Text as editors and spreadsheets save it."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    best = min((r for r in readings if "\0" not in str(r).rstrip("\0")), key=_doubt, default=None)
    if best is None:
        raise Refusal("This is not text that I can read. Save it with the encoding UTF-8.")
    return str(best).rstrip("\0\x1a")


def _doubt(reading: CharsetMatch) -> tuple[bool, int]:
    """How doubtful a reading is, as a key to sort by.

    The library's own order takes “Kids™” in UTF-8 for 1252, “Ritter®” for Japanese, and Japanese for Russian.
    """
    text = str(reading)
    return reading.encoding != "utf_8", len(_HALF_WIDTH_KANA.findall(text)) - len(_KANA.findall(text))
