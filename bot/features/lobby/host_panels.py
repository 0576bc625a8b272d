"""The private panels behind a lobby's Settings, and behind Players & invites."""

from dataclasses import replace
from typing import Any

from discord import ui

from bot.features.lobby import controls, lists, terms
from bot.features.lobby.panel import guest_line
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post
from bot.messages.titles import sealed, title
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Plural, Text
from engines.core.packs import Pack
from engines.core.setup import Value
from engines.core.words import who
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.lobby import host

_OF_PLAYERS = (options.ACCESS, options.AUTOSTART, options.RELIABILITY, options.RATINGS)


def settings(
    say: MarkdownWriter, game: AnyGame, pack: Pack, table: Table, *, may_change: bool = True
) -> Post:
    """The settings that the lobby has no list for. Whoever may not change them gets them to read."""
    shared = (setting for setting in options.SETTINGS.values() if setting not in _OF_PLAYERS)
    shown = (
        *(each for each in shared if len(options.offered(table, each).values) > 1),
        *game.settings(pack)[1:],
    )
    heading = Message("**Settings** · {table}", table=title(game, table))
    if may_change:
        listed = (terms.paces(game, table) if each is options.PACE else each for each in shown)
        parts = [lists.of_setting(say, table, setting) for setting in listed]
    else:
        parts = [say.lines(terms.explained(table, setting) for setting in shown)]
    return Post([say(heading), *parts, say.small(sealed(table))], titled=True)


def players(say: MarkdownWriter, game: AnyGame, table: Table, news: Text = "") -> Post:
    """The panel in which the host says who plays. It ends with any `news`, since a phone shows its end."""
    say, heading = say.at(table), Message("**Players** · {table}", table=title(game, table))
    seated = Joined(list(map(who, range(len(table.seats)))), ", ")
    present = say.lines([heading, seated, *map(guest_line, table.invitations)])
    parts = [present, *_seating(say, game, table)]
    if not options.is_private(table):
        public = tuple(way for way in options.ACCESS.values if way.key != options.PRIVATE)
        parts.append(lists.of_setting(say, table, replace(options.ACCESS, values=public), among_players=True))
    others = [options.RELIABILITY]
    if not options.is_private(table):
        others.append(options.RATINGS)
    if table.appointment is None:
        others.append(options.AUTOSTART)
    parts += [lists.of_setting(say, table, each, among_players=True) for each in others]
    if news:
        parts.append(say(news))
    elif not options.is_private(table):
        private = Message(
            "For a table that nobody else can watch, use `/{game} new access:Private`.", game=Markup(game.key)
        )
        parts.append(say.small(private))
    return Post(parts, titled=True)


def _seating(say: MarkdownWriter, game: AnyGame, table: Table) -> list[Part]:
    """The lists to invite, to remove and to set the seats, with only what can be done."""
    taken, parts = table.capacity - table.free_seats, list[Part]()
    if room := game.players[-1] - taken:
        invite: ui.UserSelect[Any] = ui.UserSelect(
            custom_id=str(controls.Invite(table.id)),
            placeholder=say.plain(Message("Invite…")),
            max_values=room,
        )
        parts.append(ui.ActionRow(invite))
    seated = table.seats[host(table) + 1 :]
    others = [
        *(Value(str(seat.user_id), seat.name, Message("Seated")) for seat in seated if seat.user_id),
        *(Value(str(each.user_id), each.name, Message("Invited")) for each in table.held),
    ]
    if others:
        parts.append(lists.of_values(say, controls.Uninvite(table.id), Message("Remove…"), others))
    sizes = [Value(str(n), Plural("{n} seat", "{n} seats", n)) for n in game.players if n >= taken]
    now = Message("Seats: {n}", n=table.capacity)
    return [*parts, lists.of_values(say, controls.SetSeats(table.id), now, sizes)]
