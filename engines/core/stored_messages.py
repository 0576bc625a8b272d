"""Messages as JSON. Each keeps its own English template, so it still shows after its sentence has been reworded.

Stored games hold these forms, so never change one. A plain string is stored as it is.
"""

from datetime import date
from typing import Any

from engines.core.messages import (
    Date,
    Duration,
    Joined,
    Listing,
    Message,
    Ordinal,
    PackText,
    Phrase,
    Plural,
    Value,
    WithSign,
    Wordings,
)


def dump(value: Value) -> Any:
    match value:
        case Message(template, plural, values):
            form = {"say": [template, plural] if plural else template}
            return form | {"with": {name: dump(each) for name, each in values}} if values else form
        case Listing(items, style):
            return {"list": [*map(dump, items)], "style": style}
        case Joined(items, between):
            return {"join": [*map(dump, items)], "between": between}
        case Wordings(items):
            return {"wordings": [*map(dump, items)]}
        case WithSign(sign, text):
            return {"sign": sign, "text": dump(text)}
        case PackText(key, field, written):
            return {"pack": [key, field, written]}
        case Ordinal(number):
            return {"ordinal": number}
        case Duration(seconds):
            return {"seconds": seconds}
        case Date(day, in_full):
            return {"date": day.isoformat(), "in_full": in_full}
    return int(value) if isinstance(value, int) else value


def _load(stored: Any) -> Any:
    return stored if isinstance(stored, str | int | float) else load_phrase(stored)


def load_phrase(stored: Any) -> Phrase:
    match stored:
        case Phrase():
            return stored
        case {"say": form}:
            values = {name: _load(each) for name, each in stored.get("with", {}).items()}
            if isinstance(form, str):
                return Message(form, **values)
            return Plural(form[0], form[1], values.pop("n"), **values)
        case {"list": items, "style": style}:
            return Listing(map(_load, items), style)
        case {"join": items, "between": between}:
            return Joined(map(_load, items), between)
        case {"wordings": items}:
            return Wordings(*map(_load, items))
        case {"sign": sign, "text": text}:
            return WithSign(sign, _load(text))
        case {"pack": [key, field, written]}:
            return PackText(key, field, written)
        case {"ordinal": number}:
            return Ordinal(number)
        case {"seconds": seconds}:
            return Duration(seconds)
        case {"date": day, "in_full": in_full}:
            return Date(date.fromisoformat(day), in_full)
    raise ValueError("this is not a stored message")
