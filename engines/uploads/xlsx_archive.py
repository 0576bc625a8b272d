"""A workbook's zip file, which measures each part before a parser is given it.

openpyxl makes an object of nearly every XML element, so a few kilobytes of zip could cost gigabytes.
"""

import io
import zipfile
from collections import Counter
from contextlib import suppress
from enum import Enum
from typing import IO, Any
from xml.parsers import expat

from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Text

MOST_UNPACKED, MOST_SHEETS, _MOST_PARTS = 8_000_000, 50, 1000
_CHUNK, _LONGEST_ELEMENT = 16_384, 250_000  # bytes
_LONGEST_ATTRIBUTE, _LONGEST_NAMESPACE, _LARGEST_ROW = 2500, 300, 20_000
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
ROW, TEXT = f"{_MAIN} row", f"{_MAIN} si"
_OF_A_CELL = {ROW, *(f"{_MAIN} {tag}" for tag in "cvf")}


class _Cost(Enum):
    """What XML elements are counted as, and how many of each a workbook may have."""

    CELLS = Message("cells"), 400_000
    TEXTS = Message("texts"), 150_000
    LAYOUT = Message("styles, merged ranges and other formatting"), 30_000


def too_much(limit: Message) -> Refusal:
    return Refusal(Joined([limit, Message("Copy the cells that you need into a new one.")]))


def unreadable(cause: Text) -> Refusal:
    return Refusal(Message("I cannot read this as an XLSX workbook ({cause}). Save it again.", cause=cause))


class Archive(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        if len(self.infolist()) > _MOST_PARTS:
            raise too_much(
                Message(
                    "The workbook has too many parts: the limit is {n:,} files in its zip.", n=_MOST_PARTS
                )
            )
        # zipfile gives no more of a member than the size that it claims.
        if (unpacked := sum(member.file_size for member in self.infolist())) > MOST_UNPACKED:
            raise Refusal(
                Message(
                    "The workbook unpacks to {size:,} bytes, and the limit is {n:,}.",
                    size=unpacked,
                    n=MOST_UNPACKED,
                )
            )
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in self.infolist()):
            raise unreadable(Message("it is not packed as spreadsheets pack one"))
        self.streaming = ""  # the element that the parser now at work takes one at a time, and then drops
        self._opened, self._spent = Counter[str](), Counter[_Cost]()

    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        with self._measured(name, "") as part:
            return part.read()

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        return self._measured(name, self.streaming)

    def _measured(self, name: str, streamed: str) -> IO[bytes]:
        self._opened[name] += 1
        if self._opened[name] > 2:  # a sheet is opened for its size, and then for its cells
            raise unreadable(Message("several sheets share one part"))
        if self._opened[name] == 1 or streamed != ROW:
            with super().open(name) as part:
                _Meter(self._spent, streamed).measure(part)
        return super().open(name)


class _Meter:
    def __init__(self, spent: Counter[_Cost], streamed: str) -> None:
        self._spent, self._streamed = spent, streamed
        self._depth = self._in_row = self._sheets = self._since_element = 0

    def measure(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartNamespaceDeclHandler, parser.StartDoctypeDeclHandler = self._namespace, self._doctype
        with suppress(expat.ExpatError):  # whoever parses it next will say so
            while chunk := part.read(_CHUNK):
                self._since_element += len(chunk)
                if self._since_element > _LONGEST_ELEMENT:
                    raise too_much(
                        Message(
                            "The workbook has too many characters in one place: the limit is {n:,} bytes.",
                            n=_LONGEST_ELEMENT,
                        )
                    )
                parser.Parse(chunk)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._since_element = 0
        if self._depth or tag == self._streamed:
            self._depth += 1
            self._in_row += 1
            cost, weight = _Cost.CELLS if tag in _OF_A_CELL else _Cost.TEXTS, 1
            if self._in_row > _LARGEST_ROW:
                raise too_much(
                    Message(
                        "The workbook has too many cells in one row: the limit is {n:,} XML elements.",
                        n=_LARGEST_ROW,
                    )
                )
        else:
            cost, weight = _Cost.LAYOUT, 1 + attributes.pop("sqref", "").count(" ")  # a list of ranges
            self._sheets += tag == f"{_MAIN} sheet"
            if self._sheets > MOST_SHEETS:
                raise too_much(Message("The workbook has too many sheets: the limit is {n}.", n=MOST_SHEETS))
            if any(len(value) > _LONGEST_ATTRIBUTE for value in attributes.values()):
                raise too_much(
                    Message(
                        "A name, link or format in the workbook is too long: the limit is {n:,} characters.",
                        n=_LONGEST_ATTRIBUTE,
                    )
                )
        self._spent[cost] += weight + len(attributes) // 12
        things, most = cost.value
        if self._spent[cost] > most:
            raise too_much(
                Message(
                    "The workbook has too many {things}: the limit is {n:,} XML elements.",
                    things=things,
                    n=most,
                )
            )

    def _end(self, _: str) -> None:
        if self._depth:
            self._depth -= 1
            self._in_row *= bool(self._depth)

    def _namespace(self, _: str | None, address: str | None) -> None:
        """Refuses a namespace that is too long, since the parser puts it in front of every element's name."""
        if len(address or "") > _LONGEST_NAMESPACE:
            raise unreadable(Message("a namespace is too long"))

    def _doctype(self, *_: object) -> None:
        raise unreadable(Message("it declares a document type"))
