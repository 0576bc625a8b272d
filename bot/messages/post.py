"""A message, ready to be sent or to replace another."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import discord
from discord import ui

from bot.messages.controls import Paged
from bot.messages.writer import MarkdownWriter
from bot.render import fonts
from bot.render.artist import Picture, Section
from bot.render.phone import SHOWN_WIDTH
from engines.core.messages import Message, Plural, Text

T = TypeVar("T")
# Of the 4,000 characters that a message holds, this much may be running text.
PAGE_LENGTH = 1800
_MOST_COMPONENTS, _MOST_TEXT, _IN_A_ROW = 40, 4000, 5
_LABEL_SIZE, _NARROWEST_BUTTON, _BUTTON_PADDING, _BUTTON_GAP, _BUTTON_EMOJI = 14, 60, 26, 8, 24


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    data: bytes


class Caption(ui.TextDisplay[Any]):
    """A line about a picture, which is left out wherever the picture gives way to words."""


Part = str | Picture | Download | ui.Item[Any]


@dataclass(frozen=True, slots=True)
class Post:
    parts: Sequence[Part]
    pings: Sequence[int] = ()
    # Sent as a classic message, of text, files and rows. Only a classic message has words in its notification.
    plain: bool = False
    titled: bool = False  # it names its table, so a reply that is sent elsewhere need not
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

    def in_words(self, say: MarkdownWriter, notice: Text = "") -> "Post":
        """The post with each picture as its text. If there is no room for all, whole sections are left out."""
        rest = say.small(Message("The rest is in As text, under More."))
        last = [part for part in self.parts if isinstance(part, Picture)][-1:]
        room = _MOST_TEXT - self._characters - len(rest) - len(say.small(notice)) - 2
        told: dict[Section, bool] = {}  # whether each has found room
        parts: list[Part] = []
        for part in reversed(self.parts):  # the last picture is that of the question
            if not isinstance(part, Picture):
                parts.insert(0, "" if isinstance(part, Caption) else part)
                continue
            lines: list[str] = []
            for section in (section for section in part.text if section not in told):
                words = say.lines([say.bold(section.title), *section.lines])
                if told.setdefault(section, len(words) < room):
                    lines.append(words)
                    room -= len(words) + 1
            parts.insert(0, "\n".join(lines))
        if last and room >= 0:
            at = self.parts.index(last[0])
            notes = [rest if self.has_text_form and not all(told.values()) else "", say.small(notice)]
            parts[at] = "\n".join(filter(None, [str(parts[at]), *notes]))
        return replace(self, parts=parts)

    def without_files(self, say: MarkdownWriter) -> "Post":
        """The post for where Discord limits uploads."""
        notice = Message("Discord limits uploads here for now, so I cannot send pictures or files.")

        def missing(file: Download) -> str:
            return say.lines([Message("{file} could not be attached.", file=file.name), say.small(notice)])

        parts = [missing(part) if isinstance(part, Download) else part for part in self.parts]
        return replace(self, parts=parts).in_words(say, notice)

    def to_send(self) -> dict[str, Any]:
        if self.plain:
            return self.as_classic() | {"files": self._files()}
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
            *(discord.File(io.BytesIO(p.data), p.name, description=p.alt) for p in pictures),
            *(discord.File(io.BytesIO(p.data), p.name) for p in self.parts if isinstance(p, Download)),
        ]

    def _mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(user_id) for user_id in self.pings]
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users or False)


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
    room = 0
    for button in buttons:
        if (width := _width(button)) > room or len(lines[-1]) == _IN_A_ROW:
            lines.append([])
            room = SHOWN_WIDTH + _BUTTON_GAP
        lines[-1].append(button)
        room -= width
    return [ui.ActionRow(*line) for line in lines]


def label_fits(label: str, across: int = 1, *, with_emoji: bool = False) -> bool:
    """Whether so many buttons with such a label fit one line of a phone."""
    return across * _width_for(label, with_emoji) <= SHOWN_WIDTH + _BUTTON_GAP


def _width(button: ui.Button[Any]) -> int:
    return _width_for(button.label or "", bool(button.emoji))


def _width_for(label: str, with_emoji: bool) -> int:
    """About the width that Discord gives a button, with the gap after it."""
    inside = fonts.width(label, _LABEL_SIZE) + (_BUTTON_EMOJI if with_emoji else 0)
    return max(_NARROWEST_BUTTON, inside + _BUTTON_PADDING) + _BUTTON_GAP


def paged(say: MarkdownWriter, pages: Sequence[str], control: Paged, usual: int = 1) -> Post:
    """The page that the control asks for, with buttons to its neighbours."""
    number = min(control.page or usual, len(pages))
    return Post([pages[number - 1], *rows(*page_turners(say, control, number, len(pages)))])


def page_of(
    say: MarkdownWriter, listed: Sequence[T], control: Paged, each: int
) -> tuple[Sequence[T], list[ui.Button[Any]]]:
    """The part of a list that the control asks for, and the buttons to its neighbours."""
    pages = max(1, -(-len(listed) // each))
    number = max(1, min(control.page, pages))
    return listed[(number - 1) * each : number * each], page_turners(say, control, number, pages)


def page_turners(say: MarkdownWriter, control: Paged, number: int, pages: int) -> list[ui.Button[Any]]:
    turners = []
    if number > 1:
        turners.append(say.button(replace(control, page=number - 1), Message("‹ Previous")))
    if number < pages:
        label = Plural("{n} more page ›", "{n} more pages ›", pages - number)
        turners.append(say.button(replace(control, page=number + 1), label))
    return turners
