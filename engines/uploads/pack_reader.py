"""Reads a pack from an XLSX workbook. A fault is named by its sheet and cell."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from typing import Any

from engines.core import faults
from engines.core.errors import BadPack
from engines.core.faults import Fault, Location
from engines.core.messages import Listing, Message, Text
from engines.core.packs import Pack
from engines.core.shapes import WORKBOOK, ShapeKind
from engines.core.typed import words_of
from engines.core.words import shorten
from engines.uploads import xlsx
from engines.uploads.pack_effects import BadPair, Effect, is_effect
from engines.uploads.pack_layout import FIELD, ROOT, VALUE, ColumnLayout, SheetLayout, from_cell, root_sheet
from engines.uploads.sheets import key_of, tidy

_HEADER_WITHIN, _MOST_ROWS, _MOST_HEADINGS_TOLD = 20, 2000, 30
_MOST_OWNERS = 100  # rows of a sheet that has sheets under it. Each row of those is compared with them all
_OWN_COLUMNS = {"", "note", "notes"}

Cells = dict[str, tuple[str, str]]  # by the key of its heading: each cell's text, and its address


@dataclass(frozen=True, slots=True)
class _Entry:
    location: Location
    record: dict[str, Any]
    names: tuple[frozenset[str], ...]  # what it may be called by, after the entries above it


def read(data: bytes, kind_of: Callable[[object], type[Pack]], *, new: bool = False) -> Pack:
    """The pack that a workbook holds. `kind_of` gives the schema of the game that the workbook names."""
    reader = _Reader({key_of(title): lines for title, lines in xlsx.worksheets(data, hidden=True).items()})
    if ROOT not in reader.sheets:
        raise BadPack(
            Message(
                "The workbook has no sheet “{sheet}”. Start from one that was exported as a pack.", sheet=ROOT
            )
        )
    top = reader.fields(ROOT)
    kind = kind_of(top.get("game", [""])[0].strip().lower())
    root = root_sheet(kind)
    whole = reader.record(root, top, ())
    reader.fill(root, [_Entry((), whole, ())])
    further = [
        fault for fault in kind.faults_in(whole, WORKBOOK, new=new) if fault.location not in reader.incomplete
    ]
    if reader.faults or further:
        raise BadPack(faults.summary([*reader.faults, *map(reader.tell, further)]))
    return kind.from_data(whole, new=new)


class _Reader:
    def __init__(self, sheets: dict[str, xlsx.Lines]) -> None:
        self.sheets = sheets
        self.faults = list[Text]()
        # What could not be read, and all that holds it. The schema's complaints there would only repeat a fault.
        self.incomplete = set[Location]()
        self._with_unknown_heading = set[str]()  # the titles of sheets
        self._places, self._ids = dict[Location, Text](), dict[str, tuple[str, int]]()
        self._known_effects = dict[tuple[str, ...], dict[tuple[str, ...], Effect]]()  # by sheet

    def tell(self, fault: Fault) -> Text:
        known = (fault.location[:end] for end in range(len(fault.location), 0, -1))
        place = next((self._places[location] for location in known if location in self._places), None)
        return _of_field(place, fault.place, fault.cause) if place else str(fault)

    def _fault(self, words: Text, *unread: Location) -> None:
        self.faults.append(words)
        self._leave_unread(*unread)

    def _leave_unread(self, *locations: Location) -> None:
        self.incomplete.update(location[:end] for location in locations for end in range(len(location) + 1))

    def fill(self, sheet: SheetLayout, entries: list[_Entry]) -> None:
        """Gives the entries of this sheet what the sheets under it hold."""
        if sheet.children and len(entries) > _MOST_OWNERS:
            raise _too_many_rows(sheet.title, _MOST_OWNERS)
        for child in sheet.children:
            try:
                found = self._entries(child, entries)
            except BadPack as fault:
                self._fault(fault.text, *((*entry.location, child.path[-1]) for entry in entries))
            else:
                self.fill(child, found)

    def _entries(self, sheet: SheetLayout, owners: list[_Entry]) -> list[_Entry]:
        """Reads a sheet into the entries that it belongs to."""
        name = sheet.path[-1]
        if key_of(sheet.title) not in self.sheets:
            if sheet.needed:
                raise BadPack(Message("The sheet “{sheet}” is missing.", sheet=sheet.title))
            return []
        whole_sheet = Message("Sheet “{sheet}”", sheet=sheet.title)
        if sheet.listed:
            for owner in owners:
                owner.record[name] = []
                self._places[(*owner.location, name)] = whole_sheet
            return list(self._listed(sheet, owners))
        [owner], self._places[(name,)] = owners, whole_sheet
        owner.record[name] = self.record(sheet, self.fields(sheet.title), (name,))
        return [_Entry((name,), owner.record[name], ())]

    def _listed(self, sheet: SheetLayout, owners: list[_Entry]) -> Iterator[_Entry]:
        references = [owner.reference for owner in sheet.owners]
        headings = [*references, *self._usual_headings(sheet)]
        paired = [
            heading
            for pairs in self._effects(sheet).values()
            for pair in pairs.headings()
            for heading in pair
        ]
        for place, (row, cells) in enumerate(
            self._rows(sheet.title, headings, [*paired, *(c.heading for c in sheet.columns)]), 1
        ):
            named = [tidy(cells.pop(key_of(reference), [""])[0]).casefold() for reference in references]
            meant = [o for o in owners if all(name in own for name, own in zip(named, o.names, strict=True))]
            here = _at_row(sheet.title, row)
            if len(meant) != 1:
                above, written = (
                    sheet.owners[-1].title if sheet.owners else ROOT,
                    shorten(" › ".join(named), 60),
                )
                several = Message(
                    "{place}: “{name}” names more than one row of “{sheet}”",
                    place=here,
                    name=written,
                    sheet=above,
                )
                none = Message(
                    "{place}: “{name}” names no row of “{sheet}”", place=here, name=written, sheet=above
                )
                self._fault(
                    several if meant else none, *((*owner.location, sheet.path[-1]) for owner in owners)
                )
                continue
            siblings = meant[0].record[sheet.path[-1]]
            location = (*meant[0].location, sheet.path[-1], len(siblings))
            self._places[location] = here
            siblings.append(record := self.record(sheet, cells, location))
            if "id" in record:
                self._claim_id(record["id"], sheet.title, row, location)
            names = {str(record[key]).casefold() for key in ("id", "name") if key in record} or {str(place)}
            yield _Entry(location, record, (*meant[0].names, frozenset(names)))

    def _claim_id(self, key: str, title: str, row: int, location: Location) -> None:
        if (first := self._ids.setdefault(key, (title, row))) != (title, row):
            taken = Message(
                "{place}: “{id}” is taken ({first}). Give it another id",
                place=_at_row(title, row),
                id=key,
                first=_at_row(*first),
            )
            self._fault(taken, location)

    def record(self, sheet: SheetLayout, cells: Cells, location: Location) -> dict[str, Any]:
        record: dict[str, Any] = {}
        columns = {key_of(column.heading): column for column in sheet.columns}
        cells = dict(cells)
        for column in columns.values():
            if effect := self._effects(sheet).get(column.path):
                self._put_effect(record, sheet, column, effect, cells, location)
        for key in cells.keys() - columns.keys():
            self._unknown(sheet.title, cells[key][1], self._usual_headings(sheet))
        for key, column in columns.items():
            text, address = cells.get(key, ("", ""))
            if address:
                self._places.setdefault((*location, *column.path), _at_cell(sheet.title, address))
            elif sheet.title in self._with_unknown_heading:  # which may be this one, misspelt
                self._leave_unread((*location, *column.path))
            try:
                _put(record, sheet, column, text)
            except BadPack as error:
                told = _of_field(_at_cell(sheet.title, address), column.heading, error.text)
                self._fault(told, (*location, *column.path))
        if "id" in columns and "id" not in record and "name" in record:
            record["id"] = re.sub(r"[^a-z0-9-]", "", "-".join(words_of(record["name"])))[:24]
        return record

    def _effects(self, sheet: SheetLayout) -> dict[tuple[str, ...], Effect]:
        """The sheet's effects, by the path of their column."""
        if sheet.path not in self._known_effects:
            self._known_effects[sheet.path] = {c.path: Effect(c) for c in sheet.columns if is_effect(c)}
        return self._known_effects[sheet.path]

    def _usual_headings(self, sheet: SheetLayout) -> list[str]:
        """Those of the sheet's fields. Of an effect, only the first pair's."""
        effects = self._effects(sheet)
        own = (effects[c.path].headings()[0] if c.path in effects else [c.heading] for c in sheet.columns)
        return list(chain.from_iterable(own))

    def _put_effect(
        self,
        record: dict[str, Any],
        sheet: SheetLayout,
        column: ColumnLayout,
        effect: Effect,
        cells: Cells,
        location: Location,
    ) -> None:
        """Moves an effect's pairs from the cells into the record. It may be written out in one cell instead."""
        pairs = [[cells.pop(key_of(heading), ("", "")) for heading in pair] for pair in effect.headings()]
        places = [_at_cell(sheet.title, part[1] or amount[1]) for part, amount in pairs]
        own, (written, address) = (*location, *column.path), cells.get(key_of(column.heading), ("", ""))
        if pairs[0][0][1] and not written.strip():
            self._places[own] = places[0]
        try:
            value, numbers = effect.from_cells([(part[0], amount[0]) for part, amount in pairs])
        except BadPair as error:
            self._fault(_of_field(places[error.number], column.heading, error.text), own)
            return
        if value and written.strip():
            twice = Message("this effect is also chosen from the lists. Empty this cell, or those")
            self._fault(_of_field(_at_cell(sheet.title, address), column.heading, twice), own)
        elif value:
            record[column.path[0]] = value
            for path, number in numbers.items():
                (_, of_part), (amount, of_amount) = pairs[number]
                self._places[(*own, *path)] = _at_cell(sheet.title, of_amount if amount.strip() else of_part)

    def fields(self, title: str) -> Cells:
        """The cells of a sheet with one field a row, by field."""
        found: Cells = {}
        for row, cells in self._rows(title, [FIELD, VALUE], strict=False):
            key, value = key_of(cells.get(FIELD, [""])[0]), cells.get(VALUE, ("", ""))
            if key in found:
                self.faults.append(
                    Message("{place}: this field has a row already", place=_at_row(title, row))
                )
            found[key] = value
        return found

    def _rows(
        self, title: str, headings: list[str], others: Sequence[str] = (), *, strict: bool = True
    ) -> Iterator[tuple[int, Cells]]:
        """The rows under the header that hold anything. If `strict`, another heading is taken for a misspelt field.

        The `others` are known too, but no message names them.
        """
        known, lines = set(map(key_of, (*headings, *others))), list(self.sheets[key_of(title)])
        top = [list(map(key_of, line)) for line in lines[:_HEADER_WITHIN]]
        at = max(range(len(top)), key=lambda row: len(known.intersection(top[row])), default=0)
        if not top or known.isdisjoint(header := top[at]):
            raise BadPack(
                Message(
                    "Sheet “{sheet}” has no row of headings, such as {headings}.",
                    sheet=title,
                    headings=Listing(headings[:3]),
                )
            )
        for number, key in enumerate(header):
            if key in known and header.index(key) < number:
                place = _at_cell(title, _address(number, at + 1))
                raise BadPack(Message("{place}: this heading is there twice.", place=place))
            if strict and key not in known | _OWN_COLUMNS:
                self._unknown(title, _address(number, at + 1), headings)
        rows = [(row, line) for row, line in enumerate(lines[at + 1 :], at + 2) if "".join(line).strip()]
        if len(rows) > _MOST_ROWS or len(lines) > xlsx.MOST_LINES:
            raise _too_many_rows(title, _MOST_ROWS)
        for row, line in rows:
            padded = enumerate(zip(header, [*line, *[""] * len(header)], strict=False))
            cells = {key: (text, _address(number, row)) for number, (key, text) in padded if key in known}
            if any(text.strip() for text, _ in cells.values()) and list(map(key_of, line)) != header:
                yield row, cells

    def _unknown(self, title: str, address: str, headings: list[str]) -> None:
        self._with_unknown_heading.add(title)
        allowed = Listing(headings, "or")
        if len(headings) > _MOST_HEADINGS_TOLD:
            allowed = Listing([*headings[:_MOST_HEADINGS_TOLD], "…"], "commas")
        self.faults.append(
            Message(
                "Sheet “{sheet}”, at {cell}: there is no such field. Use {fields}",
                sheet=title,
                cell=address,
                fields=allowed,
            )
        )


def _at_row(title: str, row: int) -> Message:
    return Message("Sheet “{sheet}”, row {row}", sheet=title, row=row)


def _at_cell(title: str, address: str) -> Message:
    return Message("Sheet “{sheet}”, cell {cell}", sheet=title, cell=address)


def _of_field(place: Text, field: str, cause: Text) -> Message:
    return Message("{place} ({field}): {cause}", place=place, field=field, cause=cause)


def _too_many_rows(title: str, most: int) -> BadPack:
    return BadPack(Message("Sheet “{sheet}” has more than the limit of {n:,} rows.", sheet=title, n=most))


def _put(record: dict[str, Any], sheet: SheetLayout, column: ColumnLayout, text: str) -> None:
    """Puts a cell's value into the record.

    An empty cell leaves its field out, unless that is needed and can itself be empty.
    """
    *outer, name = column.path
    if outer and sheet.record.fields[outer[0]].needed:
        record.setdefault(outer[0], {})
    if text.strip() or (column.shape.needed and column.shape.kind is ShapeKind.LIST):
        reduce(lambda held, key: held.setdefault(key, {}), outer, record)[name] = from_cell(column, text)


def _address(column: int, row: int) -> str:
    first, last = divmod(column, 26)
    return f"{chr(ord('A') + first - 1) if first else ''}{chr(ord('A') + last)}{row}"
