"""The list of free seats, and the notice of a new lobby."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.help.controls import ChooseGame
from bot.features.lobby.controls import Join
from bot.features.open_seats.controls import SetAlerts, ShowOpenSeats
from bot.features.queue.controls import OpenQueueForm
from bot.features.table_actions.controls import TakeSeat
from bot.messages import pop_ups, text
from bot.messages.post import Part, Post, page_of, rows
from bot.messages.titles import title, when_and_pace
from bot.messages.writer import MarkdownWriter
from engines.club.lobbies import Vacancy
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.setup import Value
from engines.store.models.table import Table

_ON_A_PAGE = 5


def _facts(table: Table) -> Text:
    names = Listing(text.person(seat.name) for seat in table.seats)
    return Joined([names, when_and_pace(table)], " · ")


def _join(say: MarkdownWriter, table: Table) -> ui.Button[Any]:
    return say.button(Join(table.id, off_lobby=True), Message("Join"), ButtonStyle.primary)


def _entry(say: MarkdownWriter, game: AnyGame, vacancy: Vacancy) -> ui.Section[Any]:
    table, seat, button = vacancy.table, vacancy.seat, _join(say, vacancy.table)
    if seat is not None:
        wanted = Message("Under way: take over from the computer")
        if (holder := table.seats[seat]).person:
            wanted = Message("Under way: take over from {player}", player=text.person(holder.name))
        button = say.button(TakeSeat(table.id, seat=seat), Message("Join"))
    elif vacancy.invited:
        wanted = Message("✉️ You are invited")
    else:
        wanted = Plural("{n} seat free", "{n} seats free", table.free_seats)
    words = say.lines([say.bold(title(game, table)), wanted, say.small(_facts(table))])
    return ui.Section(words, accessory=button)


def lobbies(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    vacancies: Sequence[Vacancy],
    alerts: Collection[str],
    queueing: int,
    page: int,
) -> Post:
    shown, turners = page_of(say, vacancies, ShowOpenSeats(page=page), _ON_A_PAGE)
    none = "" if vacancies else Message("No table has a seat for you just now.")
    waiting = Plural(
        "{n} person is waiting for opponents.",
        "{n} people are waiting for opponents.",
        queueing,
    )
    return Post(
        [
            say.lines([say.heading(Message("Open seats")), none]),
            *(_entry(say, games[each.table.game], each) for each in shown),
            *rows(*turners),
            say(waiting) if queueing else "",
            *rows(
                say.button(ChooseGame(), Message("New table")),
                say.button(OpenQueueForm(), Message("Find opponents")),
            ),
            *_alerts(say, games, alerts),
        ]
    )


def _alerts(say: MarkdownWriter, games: Mapping[str, AnyGame], alerts: Collection[str]) -> list[Part]:
    titles = [Value(game.key, game.title) for game in games.values()]
    hint = Message("Tell me of new lobbies for…")
    wishes = pop_ups.choice(say, str(SetAlerts()), titles, alerts, several=True, placeholder=hint)
    wishes.min_values = 0
    wanted = Listing(games[key].title for key in alerts if key in games)
    told = Message(
        "🔔 I ping you when a lobby opens for {games}, at most once an hour for each. To stop, clear the list below.",
        games=wanted,
    )
    return [say(told) if wanted else "", ui.ActionRow(wishes)]


def alert(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    words = Plural(
        "🔔 {table} has {n} seat free: {facts}.",
        "🔔 {table} has {n} seats free: {facts}.",
        table.free_seats,
        table=title(game, table),
        facts=_facts(table),
    )
    others = say.button(ShowOpenSeats(), Message("Lobbies and alerts"))
    return Post([say(words), *rows(_join(say, table), others)], plain=True)
