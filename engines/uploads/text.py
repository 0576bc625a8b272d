"""The bytes of a file as text, and what to say where the file leaves its encoding to be guessed."""

import re
from collections.abc import Iterable

import chardet

from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.core.words import shorten

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = {
    "cp1252": Message("Western European text"),
    "cp1251": Message("Cyrillic text"),
    "cp932": Message("Japanese text"),
}
# The middle of a stretch of ASCII. It is taken in pairs of bytes, so that UTF-16 stays in step without it.
_PLAIN_STRETCH = re.compile(rb"(?<=[\t-~]{4})(?:[\t-~]{2}){1,200}(?=[\t-~]{2})")
_END_MARKS = "\0\x1a"  # with which some old programs close a file
_NOT_TEXT = Message("This is not text that I can read. Save it with the encoding UTF-8.")


def encoding_of(data: bytes) -> str:
    """Asks chardet, without most of the ASCII: a page of English would outweigh two Russian names."""
    sample = _PLAIN_STRETCH.sub(b"", data)
    found = chardet.detect(
        sample,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=len(sample.rstrip(_END_MARKS.encode())) or 1,
        compat_names=False,
        no_match_encoding=None,
    )
    if found["encoding"] is None:
        raise Refusal(_NOT_TEXT)
    return found["encoding"]


def decoded(data: bytes) -> str:
    """Text as editors and spreadsheets save it."""
    try:
        return data.decode(encoding_of(data)).rstrip(_END_MARKS)
    except UnicodeDecodeError:  # it ends in the middle of a character
        raise Refusal(_NOT_TEXT) from None


def is_guess(encoding: str) -> bool:
    """Whether it is a Windows code page. No file says which of those it is in."""
    return encoding in _CODE_PAGES


def guess_notes(encoding: str, names: Iterable[str], save_as: Text) -> list[Text]:
    """Shows the name that a wrong guess would spoil most. Says nothing if no name depends on a guess."""
    name = max((name for name in names if not name.isascii()), key=_letters_beyond_ascii, default=None)
    if name is None or not is_guess(encoding):
        return []
    return [
        Message(
            "The file is not Unicode, so I read it as {text}, with “{name}” in it. "
            "If that looks wrong, save it as {format} and try again.",
            text=_CODE_PAGES[encoding],
            name=shorten(name, 60),
            format=save_as,
        )
    ]


def _letters_beyond_ascii(name: str) -> int:
    return sum(letter.isalpha() and not letter.isascii() for letter in name)
