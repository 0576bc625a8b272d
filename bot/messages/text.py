"""Plain text into Discord's markdown. Whatever people or packs wrote stays text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from bot.messages.markdown import escape as escape
from bot.messages.post import PAGE_LENGTH, Post
from bot.render.artist import Section
from bot.render.seats import LOOKS
from engines.core.events import Event, UndoneEvent
from engines.core.words import shorten, with_names
from engines.store.models.table import Table

_MENTION = re.compile(r"<@([0-9]+)>")


def person(name: str) -> str:
    return f"**{escape(name)}**"


def known_as(user_id: int, names: Mapping[int, str]) -> str:
    """The person's name, or a mention of someone whose name was never stored."""
    return person(names[user_id]) if user_id in names else f"<@{user_id}>"


def name(table: Table, seat: int) -> str:
    return f"{LOOKS[seat].emoji} {person(table.seats[seat].name)}"


def mention(table: Table, seat: int) -> str:
    sitter = table.seats[seat]
    return f"{LOOKS[seat].emoji} <@{sitter.user_id}>" if sitter.person else name(table, seat)


def naming_unpinged(post: Post, table: Table) -> Post:
    """The post with names in place of the mentions that ping nobody, which a client may show as raw ids."""
    names = {s.user_id: s.name for s in table.seats if s.user_id is not None and s.user_id not in post.pings}
    parts = [
        _MENTION.sub(lambda found: known_as(int(found[1]), names), part) if isinstance(part, str) else part
        for part in post.parts
    ]
    return named if (named := replace(post, parts=parts)).fits() else post


def told(text: str, table: Table) -> str:
    """A game's text, with the seats named."""
    return with_names(escape(text), [name(table, seat) for seat in range(len(table.seats))])


def event_lines(events: Iterable[Event], table: Table) -> list[str]:
    """The events as lines. Joined events make one item, as long as that fits a page."""
    lines: list[str] = []
    for event in events:
        lock, words = "🔒 " if event.only_for is not None else "", told(event.text, table)
        if isinstance(event, UndoneEvent):
            line = f"-# {lock}Undone: ~~{words}~~"
        else:
            line = f"### {words}" if event.headline else f"{lock}{words}"
        if event.joined and lines and len(lines[-1]) + len(line) < PAGE_LENGTH:
            lines[-1] += f"\n{line}"
        else:
            lines.append(line)
    return lines


def section_lines(sections: Iterable[Section], table: Table) -> list[str]:
    return [
        line
        for section in sections
        for line in (
            f"### {told(section.title, table)}",
            *(told(text, table) for text in section.lines if text),
        )
    ]


def paginate(lines: Sequence[str], limit: int) -> list[str]:
    """The lines, in as few pages of at most `limit` characters as will hold them."""
    pages: list[str] = []
    for line in lines:
        if pages and len(pages[-1]) + 1 + len(line) <= limit:
            pages[-1] += f"\n{line}"
        else:
            pages.append(shorten(line, limit))
    return pages


def link(table: Table, channel_id: int | None) -> str:
    return f"https://discord.com/channels/{'@me' if table.direct else table.guild_id}/{channel_id or table.channel_id}"
