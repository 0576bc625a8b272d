"""Buttons, lists and pop-ups. A control's custom id holds all that its click needs, so it outlives the process.

Each feature declares its own in its `controls.py`. Posted buttons must keep working, so never change a control's
`action`, or the slot in which a field is stored.
"""

import re
from dataclasses import KW_ONLY
from typing import Any, ClassVar, NamedTuple, Self

from discord import ButtonStyle, ui

from bot.messages.direction import isolated
from bot.typed_fields import StoredIn, TypedFields
from engines.core.words import shorten

LONGEST_LABEL = 80
PREFIX = "tk:"
IN_REVISION, IN_SEAT, IN_PAGE, IN_KEY = map(StoredIn, ("revision", "seat", "page", "key"))

_ID = re.compile(PREFIX + "([a-z]+)" + r":([0-9]{1,15})" * 4 + r":([a-z0-9-]*)(?::([a-z][0-9]{0,2}))?")


class CustomId(NamedTuple):
    """The stored form of every control. Its slots are named for their commonest use."""

    action: str
    table: int = 0  # always a table's id, since the router checks that the person may see it
    revision: int = 0
    seat: int = 0
    page: int = 0
    key: str = ""
    plan: str = ""

    def __str__(self) -> str:
        always = f"{PREFIX}{self.action}:{self.table}:{self.revision}:{self.seat}:{self.page}:{self.key}"
        return f"{always}:{self.plan}" if self.plan else always

    @classmethod
    def parse(cls, text: str) -> "CustomId | None":
        if (found := _ID.fullmatch(text)) is None:
            return None
        action, table, revision, seat, page, key, plan = found.groups("")
        return cls(action, int(table), int(revision), int(seat), int(page), key, plan)


class Control(TypedFields):
    """One kind of control, with the fields that its handler needs.

    Several kinds can share an `action` if each has a `variant`, with which its key then begins.
    """

    action: ClassVar[str]
    variant: ClassVar[str]

    def __init_subclass__(cls, action: str = "", variant: str = "") -> None:
        super().__init_subclass__()
        cls.action, cls.variant = action, variant

    def __str__(self) -> str:
        slots = self.to_slots()
        if self.variant:
            slots["key"] = "-".join(filter(None, (self.variant, slots.get("key"))))
        return str(CustomId(self.action, **slots))

    @classmethod
    def read(cls, stored: CustomId) -> Self:
        key = stored.key.partition("-")[2] if cls.variant else stored.key
        return cls.from_slots(stored._replace(key=key)._asdict())

    def button(
        self, label: str, style: ButtonStyle = ButtonStyle.secondary, *, off: bool = False
    ) -> ui.Button[Any]:
        return ui.Button(
            label=shorten(isolated(label), LONGEST_LABEL), style=style, custom_id=str(self), disabled=off
        )


class AtTable(Control):
    table: int


class Paged(Control):
    _: KW_ONLY
    page: int = 0  # from 1. 0 means that no page has been turned yet, and leaves the choice to the panel
