"""What a lobby tells those concerned. They are classic messages, so that a notification has their words."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.lobby.controls import DeclineInvitation, Join, NewTable, Start
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import title
from engines.core.game import AnyGame
from engines.core.words import listing
from engines.store.models.table import Invitation, Table
from engines.tables import options
from engines.tables.lobby import host


def invited(game: AnyGame, table: Table, guests: Sequence[Invitation]) -> Post:
    by, names = text.person(table.seats[host(table)].name), listing(text.person(each.name) for each in guests)
    asks = f"{by} asks {names} for a rematch" if table.repeats else f"{by} invites {names} to play"
    pace = options.PACE.value(table.options.get(options.PACE.key)).detail.lower()
    buttons = (
        Join(table.id, off_lobby=True).button("Join", ButtonStyle.primary),
        DeclineInvitation(table.id, off_lobby=True).button("Decline"),
    )
    words = f"✉️ {asks}: {title(game, table)} ({pace}). A seat is held until you answer."
    return Post([words, *rows(*buttons)], plain=True)


def declined(game: AnyGame, table: Table, guests: Sequence[Invitation]) -> Post:
    names = listing(text.person(each.name) for each in guests)
    return Post([f"{title(game, table)}: {names} declined the invitation."], plain=True)


def full(game: AnyGame, table: Table) -> Post:
    start = Start(table.id, off_lobby=True).button("Start", ButtonStyle.success)
    return Post([f"{title(game, table)} is full. Any of its players can start it.", *rows(start)], plain=True)


def expired(game: AnyGame, table: Table) -> Post:
    again = NewTable(game=game.key).button("New table")
    words = f"{title(game, table)} has expired: nobody touched its lobby for 3 days."
    return Post([words, *rows(again)], plain=True)
