"""The list of someone's blocks, or of a server's bans."""

from collections.abc import Sequence

from discord import ui

from bot.features.exclusions.controls import ShowBans, ShowBlocks, Unban, Unblock
from bot.messages import pop_ups, text
from bot.messages.controls import Paged
from bot.messages.post import Post, page_of, rows
from bot.messages.writer import UNSTATED
from engines.club.exclusions import Exclusion
from engines.core.setup import Value

_ON_A_PAGE = 20


def blocks(listed: Sequence[Exclusion], page: int, news: str = "") -> Post:
    lead = "**Your blocks**" if listed else "You block nobody."
    return _listing([news, lead], listed, ShowBlocks(page=page), Unblock, "Unblock…")


def bans(listed: Sequence[Exclusion], page: int, news: str = "") -> Post:
    lead = "**Banned from all tables**" if listed else "Nobody is banned from this server’s tables."
    return _listing([news, lead], listed, ShowBans(page=page), Unban, "Lift a ban…")


def _listing(
    lead: Sequence[str], listed: Sequence[Exclusion], control: Paged, lift: type[Paged], hint: str
) -> Post:
    shown, turners = page_of(UNSTATED, listed, control, _ON_A_PAGE)
    values = [Value(str(each.id), each.name or "Someone since forgotten") for each in shown]
    words = "\n".join([*filter(None, lead), *(f"- {text.escape(value.label)}" for value in values)])
    if not values:
        return Post([words])
    choice = pop_ups.choice(UNSTATED, str(lift(page=control.page)), values, ())
    choice.placeholder = hint
    return Post([words, ui.ActionRow(choice), *rows(*turners)])
