"""The list of someone's blocks, or of a server's bans."""

from collections.abc import Sequence

from discord import ui

from bot.features.exclusions.controls import ShowBans, ShowBlocks, Unban, Unblock
from bot.messages import pop_ups
from bot.messages.controls import Paged
from bot.messages.markdown import Markup
from bot.messages.post import Post, page_of, rows
from bot.messages.writer import MarkdownWriter
from engines.club.exclusions import Exclusion
from engines.core.messages import Message, Text
from engines.core.setup import Value

_ON_A_PAGE = 20


def blocks(say: MarkdownWriter, listed: Sequence[Exclusion], page: int, news: Text = "") -> Post:
    lead = say.bold(Message("Your blocks")) if listed else Message("You block nobody.")
    return _listing(say, [news, lead], listed, ShowBlocks(page=page), Unblock, Message("Unblock…"))


def bans(say: MarkdownWriter, listed: Sequence[Exclusion], page: int, news: Text = "") -> Post:
    lead = (
        say.bold(Message("Banned from all tables"))
        if listed
        else Message("Nobody is banned from this server’s tables.")
    )
    return _listing(say, [news, lead], listed, ShowBans(page=page), Unban, Message("Lift a ban…"))


def _listing(
    say: MarkdownWriter,
    lead: Sequence[Text],
    listed: Sequence[Exclusion],
    control: Paged,
    lift: type[Paged],
    hint: Text,
) -> Post:
    shown, turners = page_of(say, listed, control, _ON_A_PAGE)
    values = [Value(str(each.id), each.name or Message("Someone since forgotten")) for each in shown]
    words = say.lines([*lead, *(Markup(f"- {say(value.label)}") for value in values)])
    if not values:
        return Post([words])
    choice = pop_ups.choice(say, str(lift(page=control.page)), values, (), placeholder=hint)
    return Post([words, ui.ActionRow(choice), *rows(*turners)])
