"""Finds the templates of messages in source code, for the catalogue that translators start from.

Babel's own extractor misses a message that is nested in another's values.
"""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog

_TEMPLATES = {"Message": 1, "Plural": 2}  # how many of their first arguments are templates


class Use(NamedTuple):
    file: Path
    line: int
    templates: tuple[str, ...]  # none if they are not literals
    values: frozenset[str] | None  # their names, if they are spelled out


@cache
def uses_in(folder: Path) -> list[Use]:
    return [use for file in sorted(folder.rglob("*.py")) for use in _uses(file)]


def _uses(file: Path) -> Iterator[Use]:
    for call in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(call, ast.Call) and (number := _TEMPLATES.get(getattr(call.func, "id", ""))):
            given = call.args[:number]
            literal = all(isinstance(each, ast.Constant) for each in given)
            names = [keyword.arg for keyword in call.keywords] + (["n"] if number > 1 else [])
            templates = tuple(each.value for each in given) if literal else ()
            yield Use(file, call.lineno, templates, None if None in names else frozenset(names))


def catalogue(folders: Iterable[Path]) -> Catalog:
    found = Catalog(project="tablekeeper", fuzzy=False)
    for folder in folders:
        for file, line, templates, _ in uses_in(folder):
            if templates:
                place = (file.relative_to(folder.parent).as_posix(), line)
                found.add(templates if len(templates) > 1 else templates[0], locations=[place])
    return found
