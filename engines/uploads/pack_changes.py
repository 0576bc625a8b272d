"""What differs between two packs of one game, component by component. Fields keep their English names."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from engines.core.messages import Joined, Message, Text
from engines.core.packs import Component, Pack
from engines.core.shapes import plain
from engines.uploads.pack_effects import in_parts


@dataclass(slots=True)
class Change:
    subject: Text
    details: list[Text] = field(default_factory=list)
    now: Component | None = None  # the component in the new pack

    @property
    def text(self) -> Text:
        return Message("{subject}: {changes}", subject=self.subject, changes=Joined(self.details, "; "))


def between(old: Pack, new: Pack) -> list[Change]:
    found = [Change(Message("Pack"))]
    for name in type(new).model_fields:
        before, after = getattr(old, name), getattr(new, name)
        if isinstance(after, BaseModel):
            _record(before, after, name.capitalize(), found)
        else:
            _compare(before, after, (name,), found[0], found)
    return [change for change in found if change.details]


def _record(old: Any, new: Any, subject: Text, found: list[Change]) -> None:
    """Adds the change from the old record to the new one to `found`. Either may be None."""
    record = old if new is None else new
    named = (own := type(record).model_fields.get("name")) and record.name != own.default
    name = record.name if named else getattr(record, "id", subject)
    found.append(change := Change(name, now=new if isinstance(new, Component) else None))
    if old is None or new is None:
        change.details.append(Message("added") if old is None else Message("removed"))
    else:
        _compare(old, new, (), change, found)


def _compare(old: Any, new: Any, path: tuple[str, ...], change: Change, found: list[Change]) -> None:
    label = " ".join(path).replace("_", " ")
    if plain(old) == plain(new):
        return
    if type(old) is type(new) and (before := _fields(old)) and (after := _fields(new)):
        for name in before | after:
            _compare(before.get(name), after.get(name), (*path, name), change, found)
    elif isinstance(old, tuple) and isinstance(new, tuple) and isinstance((*old, *new)[0], BaseModel):
        was, now = ({getattr(r, "id", n): r for n, r in enumerate(records, 1)} for records in (old, new))
        for key in now | was:
            own = f"{label} {key}"
            subject = (
                f"{label.capitalize()} {key}" if change is found[0] else Joined([change.subject, own], ", ")
            )
            _record(was.get(key), now.get(key), subject, found)
        if [key for key in was if key in now] != [key for key in now if key in was]:
            change.details.append(Message("{field} in another order", field=label))
    else:
        change.details.append(Message("{field} {old} → {new}", field=label, old=_shown(old), new=_shown(new)))


def _fields(value: Any) -> dict[str, Any]:
    if isinstance(value, dict):
        return value
    names = type(value).model_fields if isinstance(value, BaseModel) else getattr(value, "_fields", ())
    return {name: getattr(value, name) for name in names}


def _shown(value: object) -> Text:
    data = plain(value)
    if isinstance(data, bool):
        return Message("yes") if data else Message("no")
    if isinstance(data, dict | list):
        return in_parts(data) or Message("none")
    return Message("none") if data in (None, "") else str(data)
