"""Plain text into Discord's markdown. Whatever people or packs wrote stays text."""

import re
from collections.abc import Iterable, Sequence

from bot.panels.post import PAGE_LENGTH
from bot.render.artist import Section
from bot.render.seats import LOOKS
from engines.core.events import Event, UndoneEvent
from engines.core.words import shorten, with_names
from engines.store.records import Table

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|^(?:-|\+(?= ))", re.MULTILINE)
# Backslashes do not stop mentions and links. An invisible space does.
_LIVE = re.compile(r"@|:(?=//)|(?<=discord)\.|(?<=www)\.", re.IGNORECASE)


def escape(text: str) -> str:
    return _LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", text))


def name(table: Table, seat: int) -> str:
    return f"{LOOKS[seat].emoji} **{escape(table.seats[seat].name)}**"


def mention(table: Table, seat: int) -> str:
    sitter = table.seats[seat]
    return f"{LOOKS[seat].emoji} <@{sitter.user_id}>" if sitter.person else name(table, seat)


def told(text: str, table: Table) -> str:
    """A game's text, with the seats named."""
    return with_names(escape(text), [name(table, seat) for seat in range(len(table.seats))])


def event_lines(events: Iterable[Event], table: Table) -> list[str]:
    """Joined events make one item, as long as that fits a page."""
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
