"""Named and typed fields over a stored form that has a few general-purpose slots, such as a custom id."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform, get_args, get_type_hints


class StoredIn(NamedTuple):
    """Marks a field that is stored in a slot of another name: `off_lobby: Annotated[bool, StoredIn("page")]`."""

    slot: str


@dataclass_transform(frozen_default=True)
class TypedFields:
    """Every subclass is a frozen dataclass. A field is stored in the slot of its own name, unless it is `StoredIn`."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _slots: ClassVar[dict[str, str]]  # by field
    _flags: ClassVar[set[str]]  # the boolean fields, which are stored as 0 or 1

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls._slots, cls._flags = {}, set()
        hints = get_type_hints(cls, include_extras=True)
        for field in fields(cls):
            kind, *marks = get_args(hints[field.name]) or [hints[field.name]]
            cls._slots[field.name] = next((m.slot for m in marks if isinstance(m, StoredIn)), field.name)
            if kind is bool:
                cls._flags.add(field.name)

    def to_slots(self) -> dict[str, Any]:
        return {
            slot: int(getattr(self, name)) if name in self._flags else getattr(self, name)
            for name, slot in self._slots.items()
        }

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> Self:
        values = {name: slots[slot] for name, slot in cls._slots.items()}
        return cls(**values | {name: bool(values[name]) for name in cls._flags})
