"""What a sheet of a pack's workbook holds: each column's heading, help, cells and drop-down list."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.packs import Pack
from engines.core.shapes import WORKBOOK, ShapeKind, plain
from engines.core.words import listing
from engines.uploads.pack_effects import MOST_PAIRS, Effect, Pair, Part, is_effect
from engines.uploads.pack_help import Help
from engines.uploads.pack_layout import ColumnLayout, SheetLayout, to_cell

Cell = str | int | None
_FEWEST_PAIRS = 3
_USUAL_AMOUNTS = tuple(map(str, range(1, 11)))


class Choice(NamedTuple):
    """An entry of an effect's drop-down list, as the sheet “effects” explains it."""

    name: str
    amount: str
    meaning: str


class Column(NamedTuple):
    """On a sheet with a single record, it is written as a row."""

    heading: str
    help: str
    cells: Sequence[Cell]
    words: Sequence[str] = ()  # for a short drop-down list
    effect: tuple[str, tuple[Choice, ...]] | None = None  # its name, and the entries of its long list
    as_text: bool = False  # or a spreadsheet would read “2,3” or “0750” as a number


def columns_of(sheet: SheetLayout, pack: Pack, guide: Help) -> Iterator[Column]:
    found = list(_records(sheet, pack))
    for place, owner in enumerate(sheet.owners):
        whose = f"Whose it is: its id, its name or else its place, from 1, in “{owner.title}”."
        yield Column(owner.reference, whose, [owners[place] for owners, _ in found])
    records = [record for _, record in found]
    for layout in sorted(sheet.columns, key=lambda column: guide.rank(sheet.record, column.path[0])):
        if is_effect(layout):
            yield from _for_an_effect(layout, records, guide.of_field(sheet.record, layout.path[0]), guide)
            continue
        shape = layout.shape
        yield Column(
            layout.heading,
            _explained(sheet, layout, guide),
            [_cell(layout, record) for record in records],
            ("yes", "no") if shape.kind is ShapeKind.FLAG else shape.words,
            as_text=shape.kind is ShapeKind.LIST or bool(shape.meaning),
        )


def _records(sheet: SheetLayout, pack: Pack) -> Iterator[tuple[list[str | int], object]]:
    """Each of the sheet's records, with how it names the records above it."""
    if sheet.parent is None:
        yield [], pack
        return
    for place, (owners, above) in enumerate(_records(sheet.parent, pack), 1):
        named = (
            [*owners, getattr(above, "id", getattr(above, "name", place))] if sheet.parent.listed else owners
        )
        held = getattr(above, sheet.path[-1])
        yield from ((named, record) for record in (held if sheet.listed else [held]))


def _cell(column: ColumnLayout, record: object) -> Cell:
    """The record's cell in that column. It is empty for a zero or empty value that may be left out."""
    value = record
    for name in column.path:
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    data = plain(value)
    said = data or column.shape.needed or isinstance(getattr(record, column.path[0]), dict)
    return to_cell(column, data) if said else None


def _for_an_effect(
    layout: ColumnLayout, records: Sequence[object], about: str, guide: Help
) -> Iterator[Column]:
    """Its pairs of columns, with one to spare. Only an effect that they cannot hold is written out, in one more."""
    effect = Effect(layout)
    values = [plain(getattr(record, layout.path[0])) for record in records]
    split = [effect.to_pairs(value) if value else [] for value in values]
    wanted = min(MOST_PAIRS, max([_FEWEST_PAIRS, *(len(pairs or ()) + 1 for pairs in split)]))
    listed = layout.heading, tuple(_choice(effect, part, guide) for part in effect.parts.values())
    has_lists = any(part.has_amount and part.shape.kind is ShapeKind.LIST for part in effect.parts.values())
    notes = _sentences(about, _how_to_choose(effect)), "Its amount, if it needs one."
    for at, (part, amount) in enumerate(effect.headings(wanted)):
        own = [pairs[at] if pairs and at < len(pairs) else Pair("") for pairs in split]
        yield Column(
            part, "A further part, if any." if at else notes[0], [p.part or None for p in own], effect=listed
        )
        yield Column(amount, notes[1], [pair.amount for pair in own], _USUAL_AMOUNTS, as_text=has_lists)
    if None in split:
        cells = [
            to_cell(layout, value) if pairs is None else None
            for value, pairs in zip(values, split, strict=True)
        ]
        yield Column(layout.heading, "An effect that the lists cannot hold, as in a TOML file.", cells)


def _how_to_choose(effect: Effect) -> str:
    chosen = "choose its parts from the lists, which the sheet “effects” explains"
    return f"{chosen}. Begin with {listing(effect.main_parts, 'or')}" if effect.main_parts else chosen


def _choice(effect: Effect, part: Part, guide: Help) -> Choice:
    beside = f"only with {listing(main, 'or')}" if (main := effect.goes_with(part)) else ""
    meaning = _sentences(beside, *(guide.of_field(record, name) for record, name in part.fields))
    return Choice(part.name, _takes(ColumnLayout((), part.shape)) if part.has_amount else "none", meaning)


def _explained(sheet: SheetLayout, column: ColumnLayout, guide: Help) -> str:
    outer = sheet.record.fields[column.path[0]]
    inner = guide.of_field(outer, column.path[1]) if column.path[1:] else ""
    return _sentences(guide.of_field(sheet.record, column.path[0]), inner, _takes(column))


def _sentences(*parts: str) -> str:
    return " ".join(p[:1].upper() + p[1:] + ("" if p.endswith((".", "?", "!")) else ".") for p in parts if p)


def _takes(column: ColumnLayout) -> str:
    shape = column.shape
    if shape.kind is ShapeKind.LIST and not column.inline:
        return f"{shape.allowed()}; with commas between"
    return WORKBOOK.flag if shape.kind is ShapeKind.FLAG else shape.allowed()
