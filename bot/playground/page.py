"""Renders the page, the regions of it that are kept current, and its dialogs."""

import io
from datetime import datetime, timedelta
from typing import Any

import discord
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Channel, Message

from bot.playground import markdown, slash
from bot.playground.server import MODERATOR
from bot.playground.visitor import Visitor, how_many, limits
from bot.render.phone import SHOWN_HEIGHT

AT_ONCE = 50  # messages, until the reader asks for earlier ones
_WIDEST_PICTURE = 550  # on a desktop
_ONE_HEADING = timedelta(minutes=7)  # within this time, an author's messages share a heading


def _follows_on(message: Message, before: Message | None) -> bool:
    if before is None or before.author_id != message.author_id:
        return False
    if message.interaction_metadata or before.is_ephemeral:
        return False
    return datetime.fromisoformat(message.timestamp) - datetime.fromisoformat(before.timestamp) < _ONE_HEADING


def _shown_size(picture: bytes) -> tuple[int, int]:
    width, height = Image.open(io.BytesIO(picture)).size
    scale = min(1, SHOWN_HEIGHT / height, _WIDEST_PICTURE / width)
    return int(width * scale), round(height * scale)


_TEMPLATES = Environment(
    loader=PackageLoader("bot.playground"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    MODERATOR=MODERATOR,
    choices=slash.choices,
    follows_on=_follows_on,
    how_many=how_many,
    limits=limits,
    shown_size=_shown_size,
)
_TEMPLATES.filters.update(
    address=markdown.address,
    button_style=lambda number: discord.ButtonStyle(number).name,
    component_type=lambda component: discord.ComponentType(component["type"]).name,
    file_address=lambda url: url.removeprefix(CDN_BASE),
    is_loading=lambda message: discord.MessageFlags._from_value(message.flags).loading,
    markdown=markdown.html,
    option_type=lambda option: discord.AppCommandOptionType(option["type"]).name,
    seconds=lambda moment: int(datetime.fromisoformat(moment).timestamp()),
    text_style=lambda number: discord.TextStyle(number).name,
    words=markdown.words,
)


def render(template: str, visitor: Visitor, **values: Any) -> Markup:
    found = _TEMPLATES.get_template(f"{template}.html")
    return Markup(found.render(visitor=visitor, server=visitor.server, me=visitor.person, **values))


def direct_channel(visitor: Visitor) -> Channel:
    return visitor.server.get_dm_channel(visitor.person.id)


def beside(visitor: Visitor) -> list[Message]:
    """The direct messages that stand beside the channel on a wide screen.

    Beside a table's thread that is its hand, which links there while the game runs, and the private replies after it.
    """
    if visitor.channel.guild_id is None:
        return []
    direct = visitor.server.history(visitor.person, direct_channel(visitor))
    for hand in reversed(direct) if visitor.channel.is_thread else ():
        if hand.attachments and not hand.is_ephemeral and f"/{visitor.channel.id}" in str(hand.components):
            return [hand, *(reply for reply in direct if reply.is_ephemeral and reply.id > hand.id)]
    return direct[-AT_ONCE:]


def called(visitor: Visitor) -> set[int]:
    """The people to mark as called: in a thread those of its latest ping, and elsewhere whoever has an unread one."""
    server = visitor.server
    if not visitor.channel.is_thread:
        return {person.id for person in server.people if server.unread.is_called(person.id)}
    pings = (message.ping_user_ids for message in reversed(server.history(visitor.person, visitor.channel)))
    return set(next(filter(None, pings), ()))


def regions(visitor: Visitor, since: int | None) -> dict[str, Markup]:
    """The HTML of each region, by its element's id. The channel begins at the message `since`, if that is earlier."""
    history = visitor.server.history(visitor.person, visitor.channel)
    first = min(
        max(0, len(history) - AT_ONCE), sum(since is None or message.id < since for message in history)
    )
    earlier = history[max(0, first - AT_ONCE)].id if first else None
    return {
        "messages": render(
            "messages",
            visitor,
            messages=history[first:],
            earlier=earlier,
            direct=not visitor.channel.guild_id,
        ),
        "hand": render("messages", visitor, messages=beside(visitor), earlier=None, direct=True),
        "heading": render("heading", visitor),
        "places": render("places", visitor, direct=direct_channel(visitor)),
        "people": render("people", visitor, pinged=called(visitor)),
    }
