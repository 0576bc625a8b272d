"""The list of free seats, and the notice of a new lobby."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.lobby.controls import Join
from bot.features.open_seats.controls import SetAlerts, ShowOpenSeats
from bot.features.table_actions.controls import TakeSeat
from bot.messages import pop_ups, text
from bot.messages.post import Post, page_of, rows
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from engines.club.lobbies import Vacancy
from engines.core.game import AnyGame
from engines.core.setup import Value
from engines.core.words import count, listing
from engines.store.models.table import Table
from engines.tables import options

_ON_A_PAGE = 5


def _facts(table: Table) -> str:
    pace = options.PACE.value(table.options.get(options.PACE.key))
    return f"{listing(text.person(seat.name) for seat in table.seats)} · {pace.detail.lower()}"


def _join(table: Table) -> ui.Button[Any]:
    return Join(table.id, off_lobby=True).button("Join", ButtonStyle.primary)


def _entry(game: AnyGame, vacancy: Vacancy) -> ui.Section[Any]:
    table, seat = vacancy.table, vacancy.seat
    if seat is not None:
        wanted = f"Under way: take over from {text.person(table.seats[seat].name)}"
        button = TakeSeat(table.id, seat=seat).button("Join")
    else:
        wanted = "✉️ You are invited" if vacancy.invited else f"{count(table.free_seats, 'seat')} free"
        button = _join(table)
    return ui.Section(f"**{title(game, table)}**\n{wanted}\n-# {_facts(table)}", accessory=button)


def lobbies(
    games: Mapping[str, AnyGame],
    vacancies: Sequence[Vacancy],
    alerts: Collection[str],
    queueing: int,
    page: int,
) -> Post:
    shown, turners = page_of(UNSTATED, vacancies, ShowOpenSeats(page=page), _ON_A_PAGE)
    wishes = pop_ups.choice(
        UNSTATED,
        str(SetAlerts()),
        [Value(game.key, game.title) for game in games.values()],
        alerts,
        several=True,
    )
    wishes.min_values, wishes.placeholder = 0, "Tell me of new lobbies for…"
    titles = listing(games[key].title for key in alerts if key in games)
    told = (
        f"🔔 I ping you when a lobby opens for {titles}, at most once an hour. To stop, clear the list below."
    )
    waiting = f"{count(queueing, 'person is', 'people are')} waiting for opponents under `/play`."
    return Post(
        [
            "## Open seats" if vacancies else "## Open seats\nNo table has a seat for you just now.",
            *(_entry(games[each.table.game], each) for each in shown),
            *rows(*turners),
            waiting if queueing else "",
            "-# `/play` finds opponents for you, and `/help` opens a table of your own.",
            told if alerts else "",
            ui.ActionRow(wishes),
        ]
    )


def alert(game: AnyGame, table: Table) -> Post:
    words = f"🔔 {title(game, table)} has {count(table.free_seats, 'seat')} free: {_facts(table)}."
    return Post([words, *rows(_join(table), ShowOpenSeats().button("Lobbies and alerts"))], plain=True)
