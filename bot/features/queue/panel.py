"""The queue's form, and what someone who waits is shown."""

from collections.abc import Mapping, Sequence

from discord import ui

from bot.features.open_seats.controls import ShowOpenSeats
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.messages import pop_ups
from bot.messages.post import Post, rows
from bot.messages.writer import UNSTATED
from engines.club.queue import could_meet
from engines.core.game import AnyGame
from engines.core.setup import Value
from engines.core.words import count, listing
from engines.store.tickets import Ticket
from engines.tables import options
from engines.tables.results import forfeits

_MOST_OTHERS = 5


def form(games: Sequence[AnyGame], pace: str, own: Ticket | None) -> ui.Modal:
    titles = [Value(game.key, game.title, f"Up to {game.players[-1]} players") for game in games]
    sizes = pop_ups.table_sizes(max(game.players[-1] for game in games))
    wanted = own.games if own else [game.key for game in games]
    return pop_ups.pop_up(
        UNSTATED,
        "Find opponents",
        JoinQueue(),
        ("Games", "Any of these will do", pop_ups.choice(UNSTATED, "games", titles, wanted, several=True)),
        ("Pace", "", pop_ups.choice(UNSTATED, "pace", options.PACE.values, [own.pace if own else pace])),
        (
            "Table",
            "You included",
            pop_ups.choice(UNSTATED, "players", sizes, [str(own.players if own else 2)]),
        ),
    )


def _wish(games: Mapping[str, AnyGame], ticket: Ticket) -> str:
    titles = listing((games[key].title for key in ticket.games if key in games), "or")
    return f"{titles} · {ticket.players} players · {options.PACE.value(ticket.pace).detail.lower()}"


def waiting(games: Mapping[str, AnyGame], own: Ticket, others: Sequence[Ticket]) -> Post:
    alike = sum(could_meet(own, each) for each in others)
    unlike = list(dict.fromkeys(_wish(games, each) for each in others if not could_meet(own, each)))
    lines = (
        "## You are in the queue",
        _wish(games, own),
        f"{count(alike, 'other person waits', 'other people wait')} for the same." if alike else "",
        "As soon as there are enough players, the game starts by itself and I ping you. "
        f"If none are found, you leave the queue <t:{int(own.until)}:R>.",
        f"-# It is rated. If you run out of time {forfeits.MOST_MISSED} times, you lose it.",
        "**Others wait for**" if unlike else "",
        *(f"- {wish}" for wish in unlike[:_MOST_OTHERS]),
    )
    buttons = (
        OpenQueueForm().button("Change"),
        ShowOpenSeats().button("Open seats"),
        LeaveQueue().button("Leave the queue"),
    )
    return Post(["\n".join(filter(None, lines)), *rows(*buttons)])
