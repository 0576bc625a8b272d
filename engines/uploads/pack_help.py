"""What each field of a pack means, from `help.toml` beside the game's house pack."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from engines.core.installation import ASSETS
from engines.core.shapes import Shape


class Help:
    """The help in a pack's workbook.

    Its files have a table for each class of the schema, and `sheets` for what each sheet holds.
    """

    def __init__(self, game: str, folder: Path | None = None) -> None:
        self._tables = _read(ASSETS / "packs") | _read(folder or ASSETS / "packs" / game)
        self._order = [(model, name) for model, fields in self._tables.items() for name in fields]

    def of_sheet(self, title: str) -> str:
        return str(self._tables.get("sheets", {}).get(title, ""))

    def of_field(self, record: Shape, name: str) -> str:
        found = self._find(record, name)
        return str(self._tables[found][name]) if found else ""

    def rank(self, record: Shape, name: str) -> int:
        """The field's place among the columns, which stand in the order of their help."""
        found = self._find(record, name)
        return self._order.index((found, name)) if found else len(self._order)

    def _find(self, record: Shape, name: str) -> str | None:
        models = [model.__name__ for model in record.model.__mro__] if record.model else []
        return next((model for model in models if name in self._tables.get(model, ())), None)


@cache
def _read(folder: Path) -> dict[str, Any]:
    file = folder / "help.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
