"""Where each field of a pack stands in a workbook, and how its value is written in a cell."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from engines.core.errors import BadPack
from engines.core.messages import Message
from engines.core.packs import Pack, read_toml
from engines.core.shapes import Shape, ShapeKind, shape_of
from engines.uploads.sheets import tidy

ROOT, FIELD, VALUE = "pack", "field", "value"
_MOST_SPREAD = 7  # fields of a record that get a column each
_FLAGS = dict.fromkeys(("yes", "y", "true", "x", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_STRAIGHT = str.maketrans("“”„‘’«»−", '"""""""-')
_BARE_WORD = re.compile(r"(?<==) ?(?!true\b|false\b)([A-Za-z][\w-]*)")


@dataclass(frozen=True, slots=True)
class ColumnLayout:
    path: tuple[str, ...]  # within the sheet's record
    shape: Shape

    @property
    def heading(self) -> str:
        return " ".join(self.path).replace("_", " ")

    @property
    def inline(self) -> bool:
        """Whether it is written as in a TOML file, since columns could not hold it."""
        inner = self.shape.item if self.shape.kind is ShapeKind.LIST else self.shape
        return inner.kind in (ShapeKind.RECORD, ShapeKind.ONE_OF, ShapeKind.LIST)


@dataclass(frozen=True, slots=True)
class SheetLayout:
    """A list of records, one a row; or a single record, with one field a row."""

    path: tuple[str, ...]
    record: Shape
    listed: bool
    needed: bool = True
    parent: "SheetLayout | None" = None

    @property
    def title(self) -> str:
        return " ".join(self.path).replace("_", " ")[:31] or ROOT

    @property
    def owners(self) -> list["SheetLayout"]:
        """The lists above it, outermost first. Each has a column that says whose a row is."""
        above = self.parent
        return [*above.owners, *([above] if above.listed else [])] if above else []

    @property
    def reference(self) -> str:
        """The heading of that column."""
        return f"of {self.path[-1].removesuffix('s')}"

    @property
    def children(self) -> list["SheetLayout"]:
        found = []
        for name, shape in self.record.fields.items():
            if shape.kind is ShapeKind.LIST and shape.item.kind is ShapeKind.RECORD:
                found.append(SheetLayout((*self.path, name), shape.item, True, shape.needed, self))
            elif shape.kind is ShapeKind.RECORD and not self.path:
                found.append(SheetLayout((name,), shape, False, shape.needed, self))
        return found

    @property
    def columns(self) -> list[ColumnLayout]:
        elsewhere, columns = {child.path[-1] for child in self.children}, list[ColumnLayout]()
        if (model := self.record.model) and issubclass(model, BaseModel):
            elsewhere |= {name for name, field in model.model_fields.items() if field.exclude}
        for name, shape in self.record.fields.items():
            inner = [ColumnLayout((name, part), own) for part, own in shape.fields.items() if own.most != 0]
            spread = 0 < len(inner) <= _MOST_SPREAD and not any(column.inline for column in inner)
            columns += [] if name in elsewhere else inner if spread else [ColumnLayout((name,), shape)]
        return columns

    def with_children(self) -> Iterator["SheetLayout"]:
        yield self
        for child in self.children:
            yield from child.with_children()


def root_sheet(kind: type[Pack]) -> SheetLayout:
    return SheetLayout((), shape_of(kind), listed=False)


def to_cell(column: ColumnLayout, value: str | int | list[Any] | None) -> str | int | None:
    if column.inline and value is not None:
        return inline(value)[1:-1].strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else value


def inline(value: Any) -> str:
    """The value on one line, as a TOML file would hold it.

    >>> inline({"trade": [{"get": {"lace": 1}}], "per": "staff"})
    '{ trade = [{ get = { lace = 1 } }], per = "staff" }'
    """
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {inline(part)}" for key, part in value.items()) + " }"
    return (
        f"[{', '.join(map(inline, value))}]"
        if isinstance(value, list)
        else json.dumps(value, ensure_ascii=False)
    )


def from_cell(column: ColumnLayout, cell: str) -> Any:
    """The value that a cell holds.

    What cannot be read as the column's kind of value stays text, for the pack's check to name.
    """
    if not column.inline:
        return _value(column.shape, cell)
    written = _BARE_WORD.sub(r' "\1"', tidy(cell, 2000).translate(_STRAIGHT))
    brackets = (
        "[{}]" if column.shape.kind is ShapeKind.LIST else "{}" if written.startswith("{") else "{{{}}}"
    )
    try:
        return read_toml(f"value = {brackets.format(written)}")["value"]
    except BadPack:
        raise BadPack(
            Message("write it as in a TOML file, such as field = value with commas between")
        ) from None


def _value(shape: Shape, cell: str) -> Any:
    if shape.kind is ShapeKind.TEXT:
        return " ".join(unicodedata.normalize("NFC", cell.lower() if shape.meaning else cell).split())
    text = tidy(cell, 2000).replace("−", "-")
    match shape.kind:
        case ShapeKind.LIST:
            between = (
                "[,; ]"
                if shape.item.kind is ShapeKind.NUMBER
                else "[,;]| and "
                if shape.item.words
                else "[,;]"
            )
            items = [_value(shape.item, part) for part in re.split(between, text) if part.strip()]
            return items[0] if shape.one_is_enough and len(items) == 1 else items
        case ShapeKind.NUMBER:
            return (
                int(found[1]) if (found := re.fullmatch(r"'?([+-]?[0-9]{1,9})(?:[.,]00?)?", text)) else text
            )
        case ShapeKind.FLAG:
            return _FLAGS.get(text.lower(), text)
    return next((word for word in shape.words if word.lower() == text.lower()), text)
