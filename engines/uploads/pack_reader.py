"""Reads a pack from an XLSX workbook. A fault is named by its sheet and cell."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Any

from engines.core import faults
from engines.core.errors import BadPack
from engines.core.faults import Fault, Location
from engines.core.packs import Pack
from engines.core.shapes import ShapeKind
from engines.core.typed import words_of
from engines.core.words import listing, shorten
from engines.uploads import xlsx
from engines.uploads.pack_layout import FIELD, ROOT, VALUE, ColumnLayout, SheetLayout, from_cell, root_sheet
from engines.uploads.sheets import key_of, tidy

_HEADER_WITHIN, _MOST_ROWS = 20, 2000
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
        raise BadPack(f"The workbook has no sheet “{ROOT}”. Start from one that was exported as a pack.")
    top = reader.fields(ROOT)
    kind = kind_of(top.get("game", [""])[0].strip().lower())
    root = root_sheet(kind)
    whole = reader.record(root, top, ())
    reader.fill(root, [_Entry((), whole, ())])
    if reader.faults:
        further = [
            fault for fault in kind.faults_in(whole, new=new) if fault.location not in reader.incomplete
        ]
        raise BadPack(faults.summary([*reader.faults, *map(reader.tell, further)]))
    return kind.from_data(whole, reader.tell, new=new)


class _Reader:
    def __init__(self, sheets: dict[str, xlsx.Lines]) -> None:
        self.sheets = sheets
        self.faults = list[str]()
        # What could not be read, and all that holds it. The schema's complaints there would only repeat a fault.
        self.incomplete = set[Location]()
        self._with_unknown_heading = set[str]()  # the titles of sheets
        self._places, self._ids = dict[Location, str](), dict[str, str]()

    def tell(self, fault: Fault) -> str:
        known = (fault.location[:end] for end in range(len(fault.location), 0, -1))
        place = next((self._places[location] for location in known if location in self._places), None)
        cause = fault.cause.replace("true or false", "yes or no").replace("a table with", "an effect with")
        return f"{place} ({fault.place}): {cause}" if place else str(fault)

    def _fault(self, words: str, *unread: Location) -> None:
        self.faults.append(words)
        self._leave_unread(*unread)

    def _leave_unread(self, *locations: Location) -> None:
        self.incomplete.update(location[:end] for location in locations for end in range(len(location) + 1))

    def fill(self, sheet: SheetLayout, entries: list[_Entry]) -> None:
        """Gives the entries of this sheet what the sheets under it hold."""
        if sheet.children and len(entries) > _MOST_OWNERS:
            raise BadPack(f"Sheet “{sheet.title}” has more than the limit of {_MOST_OWNERS} rows.")
        for child in sheet.children:
            try:
                found = self._entries(child, entries)
            except BadPack as fault:
                self._fault(str(fault), *((*entry.location, child.path[-1]) for entry in entries))
            else:
                self.fill(child, found)

    def _entries(self, sheet: SheetLayout, owners: list[_Entry]) -> list[_Entry]:
        """Reads a sheet into the entries that it belongs to."""
        name = sheet.path[-1]
        if key_of(sheet.title) not in self.sheets:
            if sheet.needed:
                raise BadPack(f"The sheet “{sheet.title}” is missing.")
            return []
        if sheet.listed:
            for owner in owners:
                owner.record[name] = []
                self._places[(*owner.location, name)] = f"Sheet “{sheet.title}”"
            return list(self._listed(sheet, owners))
        [owner], self._places[(name,)] = owners, f"Sheet “{sheet.title}”"
        owner.record[name] = self.record(sheet, self.fields(sheet.title), (name,))
        return [_Entry((name,), owner.record[name], ())]

    def _listed(self, sheet: SheetLayout, owners: list[_Entry]) -> Iterator[_Entry]:
        references = [owner.reference for owner in sheet.owners]
        headings = [*references, *(column.heading for column in sheet.columns)]
        for place, (row, cells) in enumerate(self._rows(sheet.title, headings), 1):
            named = [tidy(cells.pop(key_of(reference), [""])[0]).casefold() for reference in references]
            meant = [o for o in owners if all(name in own for name, own in zip(named, o.names, strict=True))]
            if len(meant) != 1:
                above, written = (
                    sheet.owners[-1].title if sheet.owners else ROOT,
                    shorten(" › ".join(named), 60),
                )
                cause = "more than one row" if meant else "no row"
                self._fault(
                    f"Sheet “{sheet.title}”, row {row}: “{written}” names {cause} of “{above}”",
                    *((*owner.location, sheet.path[-1]) for owner in owners),
                )
                continue
            siblings = meant[0].record[sheet.path[-1]]
            location = (*meant[0].location, sheet.path[-1], len(siblings))
            self._places[location] = place_name = f"Sheet “{sheet.title}”, row {row}"
            siblings.append(record := self.record(sheet, cells, location))
            if "id" in record and (first := self._ids.setdefault(record["id"], place_name)) != place_name:
                self._fault(
                    f"{place_name}: “{record['id']}” is taken ({first}). Give it another id", location
                )
            names = {str(record[key]).casefold() for key in ("id", "name") if key in record} or {str(place)}
            yield _Entry(location, record, (*meant[0].names, frozenset(names)))

    def record(self, sheet: SheetLayout, cells: Cells, location: Location) -> dict[str, Any]:
        record: dict[str, Any] = {}
        columns = {key_of(column.heading): column for column in sheet.columns}
        for key in cells.keys() - columns.keys():
            self._unknown(sheet.title, cells[key][1], [column.heading for column in columns.values()])
        for key, column in columns.items():
            text, address = cells.get(key, ("", ""))
            if address:
                self._places[(*location, *column.path)] = f"Sheet “{sheet.title}”, cell {address}"
            elif sheet.title in self._with_unknown_heading:  # which may be this one, misspelt
                self._leave_unread((*location, *column.path))
            try:
                _put(record, sheet, column, text)
            except BadPack as error:
                self._fault(
                    f"Sheet “{sheet.title}”, cell {address} ({column.heading}): {error}",
                    (*location, *column.path),
                )
        if "id" in columns and "id" not in record and "name" in record:
            record["id"] = re.sub(r"[^a-z0-9-]", "", "-".join(words_of(record["name"])))[:24]
        return record

    def fields(self, title: str) -> Cells:
        """The cells of a sheet with one field a row, by field."""
        found: Cells = {}
        for row, cells in self._rows(title, [FIELD, VALUE], strict=False):
            key, value = key_of(cells.get(FIELD, [""])[0]), cells.get(VALUE, ("", ""))
            if key in found:
                self.faults.append(f"Sheet “{title}”, row {row}: this field has a row already")
            found[key] = value
        return found

    def _rows(self, title: str, headings: list[str], *, strict: bool = True) -> Iterator[tuple[int, Cells]]:
        """The rows under the header that hold anything. If `strict`, another heading is taken for a misspelt field."""
        known, lines = set(map(key_of, headings)), list(self.sheets[key_of(title)])
        top = [list(map(key_of, line)) for line in lines[:_HEADER_WITHIN]]
        at = max(range(len(top)), key=lambda row: len(known.intersection(top[row])), default=0)
        if not top or known.isdisjoint(header := top[at]):
            raise BadPack(f"Sheet “{title}” has no row of headings, such as {listing(headings[:3])}.")
        for number, key in enumerate(header):
            if key in known and header.index(key) < number:
                raise BadPack(
                    f"Sheet “{title}”, cell {_address(number, at + 1)}: this heading is there twice."
                )
            if strict and key not in known | _OWN_COLUMNS:
                self._unknown(title, _address(number, at + 1), headings)
        rows = [(row, line) for row, line in enumerate(lines[at + 1 :], at + 2) if "".join(line).strip()]
        if len(rows) > _MOST_ROWS or len(lines) > xlsx.MOST_LINES:
            raise BadPack(f"Sheet “{title}” has more than the limit of {_MOST_ROWS:,} rows.")
        for row, line in rows:
            padded = enumerate(zip(header, [*line, *[""] * len(header)], strict=False))
            cells = {key: (text, _address(number, row)) for number, (key, text) in padded if key in known}
            if any(text.strip() for text, _ in cells.values()) and list(map(key_of, line)) != header:
                yield row, cells

    def _unknown(self, title: str, address: str, headings: list[str]) -> None:
        self._with_unknown_heading.add(title)
        allowed = shorten(listing(headings, "or"), 500)
        self.faults.append(f"Sheet “{title}”, at {address}: there is no such field. Use {allowed}")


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
