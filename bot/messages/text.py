"""Pieces of a post's text: people, times, events and sections as lines, and lines as pages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.messages.markdown import Markup, escape
from bot.messages.post import PAGE_LENGTH, Post
from bot.messages.writer import EMOJI, MarkdownWriter
from bot.render.artist import Section
from engines.core.events import Event, UndoneEvent
from engines.core.messages import Message
from engines.core.words import shorten
from engines.store.models.table import Table

_MENTION = re.compile(r"<@([0-9]+)>")


def person(name: str) -> Markup:
    return Markup(f"**{escape(name)}**")


def known_as(user_id: int, names: Mapping[int, str]) -> Markup:
    """The person's name, or a mention of someone whose name was never stored."""
    return person(names[user_id]) if user_id in names else Markup(f"<@{user_id}>")


def moment(wall: float, style: str = "R") -> Markup:
    """A time that Discord shows in each reader's own zone and language. The default is "in 3 hours"."""
    return Markup(f"<t:{int(wall)}:{style}>")


def not_drawn(say: MarkdownWriter, reference: str) -> Markup:
    """The note that stands in for a picture that could not be drawn."""
    return say.small(
        Message(
            "I could not draw this: see As text, under More. The host can look up `{reference}` in the log.",
            reference=Markup(reference),
        )
    )


def finished(say: MarkdownWriter, post: Post) -> Post:
    """The post as its readers are to get it.

    Names replace the mentions that ping nobody, which a client may show as raw ids. Words replace pictures for
    those who have asked for that. Emoji go if they would take it past Discord's limit, or into a notification.
    """
    if post.plain or not post.fits():
        post = replace(post, parts=[EMOJI.sub("", p) if isinstance(p, str) else p for p in post.parts])
    seats = say.table.seats if say.table else []
    names = {s.user_id: s.name for s in seats if s.user_id is not None and s.user_id not in post.pings}
    parts = [
        _MENTION.sub(lambda found: known_as(int(found[1]), names), part) if isinstance(part, str) else part
        for part in post.parts
    ]
    post = named if (named := replace(post, parts=parts)).fits() else post
    return post.in_words(say) if say.text_first else post


def event_line(say: MarkdownWriter, event: Event) -> str:
    lock = "🔒 " if event.only_for is not None else ""
    if isinstance(event, UndoneEvent):
        undone = Message("Undone: ~~{event}~~", event=event.text)
        return f"-# {lock}{say(undone)}"
    return say.bold(event.text) if event.headline else f"{lock}{say(event.text)}"


def event_lines(say: MarkdownWriter, events: Iterable[Event]) -> list[str]:
    """The events as lines. Joined events make one item, as long as that fits a page."""
    lines: list[str] = []
    for event in events:
        line = shorten(event_line(say, event), PAGE_LENGTH)
        if event.joined and lines and len(lines[-1]) + len(line) < PAGE_LENGTH:
            lines[-1] += f"\n{line}"
        else:
            lines.append(line)
    return lines


def section_lines(say: MarkdownWriter, sections: Iterable[Section]) -> list[str]:
    return [
        line
        for section in sections
        for line in (say.heading(section.title), *(say(text) for text in section.lines if text))
    ]


def last_page(lines: Sequence[str], limit: int) -> str:
    """As many of the last lines as `limit` characters hold."""
    shown = ""
    for line in reversed(lines):
        if len(line) + 1 + len(shown) > limit:
            break
        shown = f"{line}\n{shown}" if shown else line
    return shown


def paginate(lines: Sequence[str], limit: int) -> list[str]:
    """The lines, in as few pages of at most `limit` characters as will hold them."""
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + 1 + len(line) <= limit:
            pages[-1] += f"\n{line}"
        else:
            pages.append(shorten(line, limit))
    return pages


def link(table: Table, channel_id: int | None, message_id: int | None = None) -> str:
    place = f"https://discord.com/channels/{'@me' if table.direct else table.guild_id}/{channel_id or table.channel_id}"
    return f"{place}/{message_id}" if message_id else place
