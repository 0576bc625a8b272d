"""Turns a pack's validation errors into faults, each with what is allowed instead.

A fault is in English, as are the names of the fields that it is about.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engines.core.messages import Joined, Plural, Text
from engines.core.shapes import Notation, Shape, ShapeKind
from engines.core.words import listing, shorten

Location = tuple[int | str, ...]
_MOST_TOLD = 5


@dataclass(frozen=True, slots=True)
class Fault:
    location: Location
    place: str  # with entries called by their ids: `tiles › acropolis › prestige`
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def summary(lines: Iterable[Text]) -> Text:
    """The first few faults, one a line, and how many more there are."""
    told = list(lines)
    if (more := len(told) - _MOST_TOLD) > 0:
        told[_MOST_TOLD:] = [Plural("And {n} more fault.", "And {n} more faults.", more)]
    return Joined(told, "\n")


def explain(error: ValidationError, shape: Shape, data: Any, notation: Notation) -> list[Fault]:
    found = (_fault(problem, shape, data, notation) for problem in error.errors())
    return list(dict.fromkeys(filter(None, found)))


def _fault(problem: ErrorDetails, shape: Shape, data: Any, notation: Notation) -> Fault | None:
    """One of pydantic's errors as a fault.

    None if the error is a consequence of another, or comes from a member of a union that was not meant.
    """
    location, names = list[int | str](), list[str]()

    def fault(cause: str) -> Fault:
        return Fault(tuple(location), " › ".join(names) or "pack", cause)

    for key in problem["loc"]:
        if shape.one_is_enough:
            break
        if shape.kind is ShapeKind.ONE_OF:
            meant = [part for part in shape.parts if isinstance(data, dict) and part.key in data]
            if len(meant) != 1:
                return fault(f"use {shape.allowed(notation)}")
            [shape] = meant
            if not (shape.model and re.search(rf"\b{shape.model.__name__}\b", str(key))):
                return None
            continue
        location.append(key)
        data = _part(data, key)
        if shape.kind is ShapeKind.LIST and isinstance(key, int):
            names.append(str(data["id"]) if isinstance(data, dict) and "id" in data else f"entry {key + 1}")
            shape = shape.item
        elif (name := _field(shape, key)) is None:
            names.append(shorten(str(key), 40))
            return fault(f"there is no such field. Use {listing(shape.fields, 'or')}")
        else:
            names.append(name)
            shape = shape.fields[name]
    cause = _cause(problem, shape, data, notation)
    return fault(cause) if cause else None


def _field(shape: Shape, key: int | str) -> str | None:
    """The name of the field that the key stands for, if any.

    A record of numbers may also be written as a list, and its fields then go by position.
    """
    return next((name for at, name in enumerate(shape.fields) if key in (name, at)), None)


def _part(data: Any, key: int | str) -> Any:
    try:
        return data[key]
    except (LookupError, TypeError):
        return None


def _cause(problem: ErrorDetails, shape: Shape, data: Any, notation: Notation) -> str:
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    allowed = shape.allowed(notation)
    if data is None:
        return f"this is missing. Give {allowed}"
    if problem["type"] in ("too_short", "too_long") and shape.kind is ShapeKind.LIST:
        fits = (shape.least or 0) <= len(data) <= (shape.most or len(data))
        return "" if fits else f"there {'is' if len(data) == 1 else 'are'} {len(data)}. Give {allowed}"
    if shape.one_is_enough and isinstance(data, list):
        data = [word for word in data if word not in shape.item.words] or data
    written = ", ".join(map(str, data)) if isinstance(data, list) else str(data)
    return (
        f"{'this' if isinstance(data, dict) else f'“{shorten(written, 40)}”'} is not allowed. Use {allowed}"
    )
