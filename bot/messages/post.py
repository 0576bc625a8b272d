"""A message, ready to be sent or to replace another."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import discord
from discord import ui

from bot.messages.controls import Paged
from bot.messages.markdown import escape
from bot.render import fonts
from bot.render.artist import Picture
from bot.render.phone import SHOWN_WIDTH
from engines.core.words import shorten

T = TypeVar("T")
# Of the 4,000 characters that a message holds, this much may be running text.
PAGE_LENGTH = 1800
_MOST_COMPONENTS, _MOST_TEXT, _IN_A_ROW = 40, 4000, 5
_NO_UPLOADS = "\n-# Discord limits uploads here for now, so I cannot send pictures or files."
_LABEL_SIZE, _NARROWEST_BUTTON, _BUTTON_PADDING, _BUTTON_GAP = 14, 60, 26, 8


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    data: bytes


Part = str | Picture | Download | ui.Item[Any]


@dataclass(frozen=True, slots=True)
class Post:
    parts: Sequence[Part]
    pings: Sequence[int] = ()
    # Sent as a classic message, of text and rows alone. Only a classic message has words in its notification.
    plain: bool = False
    has_text_form: bool = False  # its button As text shows what its pictures do

    def layout(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        for part in self.parts:
            if isinstance(part, Picture):
                item = discord.MediaGalleryItem(f"attachment://{part.name}", description=part.alt)
                view.add_item(ui.MediaGallery(item))
            elif isinstance(part, Download):
                view.add_item(ui.File(f"attachment://{part.name}"))
            elif part:
                view.add_item(ui.TextDisplay(part) if isinstance(part, str) else part)
        # Clicks are routed by custom id. A stopped view is one that discord.py does not keep in memory.
        view.stop()
        return view

    def fits(self) -> bool:
        """Whether the post is within Discord's limits on components and text."""
        holders = (part for part in self.parts if isinstance(part, ui.ActionRow | ui.Section))
        inside = sum(len(list(holder.walk_children())) for holder in holders)
        return inside + sum(map(bool, self.parts)) <= _MOST_COMPONENTS and self._characters <= _MOST_TEXT

    @property
    def _characters(self) -> int:
        beside_buttons = (
            each for part in self.parts if isinstance(part, ui.Section) for each in part.children
        )
        shown = (
            each.content if isinstance(each, ui.TextDisplay) else each
            for each in (*self.parts, *beside_buttons)
        )
        return sum(len(each) for each in shown if isinstance(each, str))

    def without_files(self) -> "Post":
        """The post for where Discord limits uploads: each picture becomes its alt text, as far as there is room."""
        files = [part for part in self.parts if isinstance(part, Picture | Download)]
        if not files:
            return self
        notice = f"{_NO_UPLOADS} As text shows the whole board." if self.has_text_form else _NO_UPLOADS
        room = _MOST_TEXT - len(notice) - self._characters

        def in_words(file: Picture | Download) -> str:
            words = escape(_unrepeated(file, files[files.index(file) + 1 :]))
            told = shorten(words, each) if (each := room // len(files)) > 0 else ""
            return told + notice if file is files[-1] and room >= 0 else told

        return replace(
            self, parts=[in_words(p) if isinstance(p, Picture | Download) else p for p in self.parts]
        )

    def to_send(self) -> dict[str, Any]:
        if self.plain:
            return self.as_classic()
        return {"view": self.layout(), "files": self._files(), "allowed_mentions": self._mentions()}

    def to_edit(self) -> dict[str, Any]:
        return {"view": self.layout(), "attachments": self._files(), "allowed_mentions": self._mentions()}

    def as_classic(self) -> dict[str, Any]:
        """The arguments to send the post as a classic message, or to edit one that is to stay so."""
        words = "\n".join(part for part in self.parts if isinstance(part, str))
        return {"content": words, "view": self._buttons(), "allowed_mentions": self._mentions()}

    def _buttons(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(part for part in self.parts if isinstance(part, ui.ActionRow)):
            for button in row.children:
                button.row = number
                view.add_item(button)
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        pictures = [part for part in self.parts if isinstance(part, Picture)]
        return [
            *(discord.File(io.BytesIO(p.png), p.name, description=p.alt) for p in pictures),
            *(discord.File(io.BytesIO(p.data), p.name) for p in self.parts if isinstance(p, Download)),
        ]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.pings]
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)


def _unrepeated(file: Picture | Download, later: Sequence[Picture | Download]) -> str:
    """The file in words, without the lines that a later picture has too."""
    if isinstance(file, Download):
        return f"{file.name} could not be attached."
    coming = [line for each in later if isinstance(each, Picture) for line in each.alt.splitlines()]
    own = file.alt.splitlines()
    return "\n".join(line for line in own if not any(each.startswith(line.rstrip("…")) for each in coming))


def items(parts: Sequence[Part]) -> list[ui.Item[Any]]:
    """The buttons and lists in the parts' rows."""
    return [item for part in parts if isinstance(part, ui.ActionRow) for item in part.children]


def rows(*buttons: ui.Button[Any]) -> list[Part]:
    """The buttons in rows of even length."""
    lines = -(-len(buttons) // _IN_A_ROW)
    each = -(-len(buttons) // lines) if lines else 1
    return [ui.ActionRow(*buttons[start : start + each]) for start in range(0, len(buttons), each)]


def packed(*buttons: ui.Button[Any]) -> list[Part]:
    """The buttons in rows that each fill one line of a phone."""
    lines: list[list[ui.Button[Any]]] = []
    for button in buttons:
        wanted = [*lines[-1], button] if lines else []
        if 0 < len(wanted) <= _IN_A_ROW and sum(map(_width, wanted)) <= SHOWN_WIDTH + _BUTTON_GAP:
            lines[-1] = wanted
        else:
            lines.append([button])
    return [ui.ActionRow(*line) for line in lines]


def _width(button: ui.Button[Any]) -> int:
    """About the width that Discord gives the button, with the gap after it."""
    return (
        max(_NARROWEST_BUTTON, fonts.width(button.label or "", _LABEL_SIZE) + _BUTTON_PADDING) + _BUTTON_GAP
    )


def paged(pages: Sequence[str], control: Paged, usual: int = 1) -> Post:
    """The page that the control asks for, with buttons to its neighbours."""
    number = min(control.page or usual, len(pages))
    return Post([pages[number - 1], *rows(*page_turners(control, number, len(pages)))])


def page_of(listed: Sequence[T], control: Paged, each: int) -> tuple[Sequence[T], list[ui.Button[Any]]]:
    """The part of a list that the control asks for, and the buttons to its neighbours."""
    pages = max(1, -(-len(listed) // each))
    number = max(1, min(control.page, pages))
    return listed[(number - 1) * each : number * each], page_turners(control, number, pages)


def page_turners(control: Paged, number: int, pages: int) -> list[ui.Button[Any]]:
    turners = []
    if number > 1:
        turners.append(replace(control, page=number - 1).button(f"‹ Page {number - 1}"))
    if number < pages:
        turners.append(replace(control, page=number + 1).button(f"Page {number + 1} of {pages} ›"))
    return turners
