"""An effect in a workbook: a few pairs of cells, each a part from a drop-down list and its amount.

`gain = { livre = 2 }, per = "staff"` is the part “gain livre” with the amount 2, and the part “per: staff”.
A word is in its part's name, so that no list depends on another cell, which not every spreadsheet can do.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from engines.core.errors import BadPack
from engines.core.faults import Location
from engines.core.messages import Listing, Message, Text
from engines.core.shapes import Shape, ShapeKind
from engines.core.words import shorten
from engines.uploads.pack_layout import ColumnLayout, from_cell, to_cell
from engines.uploads.sheets import key_of, tidy

MOST_PAIRS = 12  # so that a sheet with two effects stays within the columns that are read


@dataclass(frozen=True, slots=True)
class Part:
    path: Location  # within the effect
    shape: Shape
    fields: tuple[tuple[Shape, str], ...]  # each record on the way to it, and the field taken there
    word: str = ""

    @property
    def name(self) -> str:
        return _named(self.path) + (f": {self.word}" if self.word else "")

    @property
    def has_amount(self) -> bool:
        return not self.word and self.shape.kind is not ShapeKind.FLAG


class Pair(NamedTuple):
    part: str
    amount: str | int | None = None


class BadPair(BadPack):
    """`number` counts the pairs from 0."""

    def __init__(self, text: Text, number: int) -> None:
        super().__init__(text)
        self.number = number


def is_effect(column: ColumnLayout) -> bool:
    return column.inline and column.shape.kind is not ShapeKind.LIST


class Effect:
    """What one column's effects can be made of."""

    def __init__(self, column: ColumnLayout) -> None:
        self._heading = column.heading
        # An effect with kinds has exactly one main part, and each kind has its own further parts.
        self._kinds = {kind.key: kind for kind in column.shape.parts}
        self.parts = {key_of(part.name): part for part in _parts(column.shape, (), ())}

    def headings(self, pairs: int = MOST_PAIRS) -> list[tuple[str, str]]:
        return [(f"{self._heading} {n}", f"{self._heading} {n} amount") for n in range(1, pairs + 1)]

    @property
    def main_parts(self) -> list[str]:
        return [_named((key,)) for key in self._kinds]

    def goes_with(self, part: Part) -> list[str]:
        """The main parts beside which a further part may stand. For any other part, none."""
        first = part.path[0]
        return [_named((key,)) for key, kind in self._kinds.items() if first in kind.fields and first != key]

    def to_pairs(self, effect: dict[str, Any]) -> list[Pair] | None:
        """None if pairs cannot hold it."""
        pairs = [pair for path, value in _leaves(effect, ()) for pair in self._pairs_for(path, value)]
        written = [(part, "" if amount is None else str(amount)) for part, amount in pairs]
        with suppress(BadPair):
            if 0 < len(pairs) <= MOST_PAIRS and self.from_cells(written)[0] == effect:
                return pairs
        return None

    def _pairs_for(self, path: Location, value: Any) -> Iterator[Pair]:
        for part in self.parts.values():
            if part.path == path and part.has_amount:
                yield Pair(part.name, to_cell(ColumnLayout((), part.shape), value))
            elif part.path == path and (part.word or True) in _as_list(value):
                yield Pair(part.name)

    def from_cells(self, cells: Sequence[tuple[str, str]]) -> tuple[dict[str, Any], dict[Location, int]]:
        """The effect that the pairs of cells hold, and which pair has each of its values."""
        values, numbers, chosen = dict[Location, Any](), dict[Location, int](), dict[int, Part]()
        for number, (name, amount) in enumerate(cells):
            if not (name + amount).strip():
                continue
            part = chosen[number] = self._part(tidy(name), tidy(amount), number)
            if part.word and part.shape.kind is ShapeKind.LIST:
                words = [*_as_list(values.get(part.path, [])), part.word]
                values[part.path] = words[0] if part.shape.one_is_enough and len(words) == 1 else words
            elif part.path in values:
                raise BadPair(_clash(part, chosen[numbers[part.path]]), number)
            else:
                values[part.path] = part.word or from_cell(ColumnLayout((), part.shape), amount or "yes")
            numbers[part.path] = number
        if chosen and self._kinds:
            self._check_kind(chosen)
        return _nested(values), numbers

    def _check_kind(self, chosen: dict[int, Part]) -> None:
        main = next((part for part in chosen.values() if part.path[0] in self._kinds), None)
        if main is None:
            number, part = next(iter(chosen.items()))
            needed = Listing(self.goes_with(part), "or")
            raise BadPair(Message("“{part}” needs {others} beside it", part=part.name, others=needed), number)
        for number, part in chosen.items():
            if part.path[0] not in self._kinds[str(main.path[0])].fields:
                raise BadPair(_clash(part, main), number)

    def _part(self, name: str, amount: str, number: int) -> Part:
        if not name:
            raise BadPair(Message("choose what the amount beside this is of"), number)
        if (part := self.parts.get(key_of(name))) is None:
            raise BadPair(
                Message("“{part}” is not in the list. Choose one from it", part=shorten(name, 40)), number
            )
        if part.has_amount and not amount:
            raise BadPair(Message("“{part}” needs an amount beside it", part=part.name), number)
        if amount and not part.has_amount:
            raise BadPair(Message("“{part}” takes no amount, so empty the next cell", part=part.name), number)
        return part


def _clash(part: Part, other: Part) -> Text:
    if part is other:
        return Message("“{part}” is in this effect already", part=part.name)
    return Message("“{part}” does not go with “{other}”. Keep one of them", part=part.name, other=other.name)


def _named(path: Location) -> str:
    return " ".join(str(step + 1) if isinstance(step, int) else step.replace("_", " ") for step in path)


def in_parts(effect: dict[str, Any] | list[Any]) -> str:
    """An effect, or a piece of one, in the words of the lists.

    >>> in_parts({"gain": {"livre": 2}, "per": "staff", "far": True})
    'gain livre 2, per: staff, far'
    """

    def said(name: str, value: Any) -> str:
        if isinstance(value, bool):
            return name if value else f"{name}: no"
        words = ", ".join(map(str, _as_list(value)))
        return f"{name}{':' if name and isinstance(value, str) else ''} {words}".strip()

    return ", ".join(said(_named(path), value) for path, value in _leaves(effect, ()))


def _parts(shape: Shape, path: Location, fields: tuple[tuple[Shape, str], ...]) -> Iterator[Part]:
    inner = shape.item if shape.kind is ShapeKind.LIST else shape
    if shape.kind is ShapeKind.ONE_OF:
        for each in shape.parts:
            yield from _parts(each, path, fields)
    elif shape.kind is ShapeKind.RECORD:
        for name, own in shape.fields.items():
            if own.most != 0:
                yield from _parts(own, (*path, name), (*fields, (shape, name)))
    elif inner.kind in (ShapeKind.RECORD, ShapeKind.ONE_OF):
        for place in range(min(shape.most or MOST_PAIRS, MOST_PAIRS)):
            yield from _parts(inner, (*path, place), fields)
    elif inner.kind is ShapeKind.WORD:
        yield from (Part(path, shape, fields, word) for word in inner.words)
    elif inner.kind is not ShapeKind.LIST:
        yield Part(path, shape, fields)


def _leaves(value: Any, path: Location) -> Iterator[tuple[Location, Any]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _leaves(inner, (*path, name))
    elif isinstance(value, list) and any(isinstance(each, dict) for each in value):
        for place, inner in enumerate(value):
            yield from _leaves(inner, (*path, place))
    else:
        yield path, value


def _nested(values: dict[Location, Any]) -> Any:
    """The opposite of `_leaves`. Where an entry of a list is left out, the later ones move up."""
    if () in values:
        return values[()]
    inner = {
        first: _nested({path[1:]: value for path, value in values.items() if path[0] == first})
        for first in dict.fromkeys(path[0] for path in values)
    }
    is_list = any(isinstance(first, int) for first in inner)
    return [inner[place] for place in sorted(inner)] if is_list else inner


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
