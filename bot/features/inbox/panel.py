"""The inbox as a message. Its first line is what a phone's notification shows."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.features.move.waiting import control_for, plan_news
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from bot.render.scoresheet import verdict
from engines.core.game import AnyGame
from engines.core.words import count, listing, shorten, with_names
from engines.store.models.table import Table
from engines.tables.people.waits import Wait
from engines.tables.timing import deadlines

MOST_WAITS, MOST_ENDED = 8, 3
# A classic message has 2,000 characters, and 5 rows.
_ROOM_FOR_WAITS, _ROOM_FOR_ENDED, _IN_A_ROW = 1300, 500, 2


def inbox(
    games: Mapping[str, AnyGame],
    waits: Sequence[Wait],
    others: int,
    ended: Sequence[tuple[Table, int | None]] = (),
    *,
    calls_once: bool = False,
) -> Post:
    """The inbox's post. `others` counts the tables that wait for someone else. An ended table comes with its place."""
    entries = [_entry(games, wait) for wait in waits[:MOST_WAITS]]
    while len("\n".join(entries)) > _ROOM_FOR_WAITS and entries[1:]:
        entries.pop()
    buttons = [
        control_for(wait).button(
            f"{games[wait.table.game].title} · {wait.table.id}",
            ButtonStyle.primary if number == 1 else ButtonStyle.secondary,
        )
        for number, wait in enumerate(waits[: len(entries)], 1)
    ]
    rest = [
        f"{len(waits) - len(entries)} more will follow these." if len(waits) > len(entries) else "",
        (
            "Until you next play, further turns are added here without a sound."
            if calls_once and bool(waits and others)
            else ""
        ),
        (
            f"At {count(others, 'other table' if waits else 'table')} it is someone else’s turn."
            if others
            else ""
        ),
    ]
    lines = [
        _headline(games, waits, ended),
        *entries,
        *text.paginate([_ending(games, *each) for each in ended[-MOST_ENDED:]], _ROOM_FOR_ENDED)[-1:],
        f"-# {' '.join(filter(None, rest))}" if any(rest) else "",
    ]
    lined_up = (
        row for at in range(0, len(buttons), _IN_A_ROW) for row in rows(*buttons[at : at + _IN_A_ROW])
    )
    return Post(["\n".join(filter(None, lines)), *lined_up], plain=True)


def _headline(games: Mapping[str, AnyGame], waits: Sequence[Wait], ended: Sequence[object]) -> str:
    if not waits:
        return f"📭 **{'A game is over, and no' if ended else 'No'} table waits for you.**"
    titles = listing(dict.fromkeys(games[wait.table.game].title for wait in waits))
    return f"📬 **Your move** in {shorten(titles, 80)}"


def _entry(games: Mapping[str, AnyGame], wait: Wait) -> str:
    table, seat = wait.table, wait.seat
    others = shorten(listing(name for at, name in enumerate(table.names) if at != wait.number), 40)
    facts = [
        f"With {text.escape(others)}" if len(table.seats) > 1 else "",
        "your vote is needed" if wait.for_a_vote else _time_left(wait),
        "you are the last to choose" if seat.last else "",
        "ends soon if nobody moves" if table.ends_at else "",
    ]
    heading = f"**{title(games[table.game], table)}**\n-# {' · '.join(filter(None, facts))}"
    return "\n".join([heading, *plan_news(UNSTATED, table, wait.number, 200)])


def _time_left(wait: Wait) -> str:
    table, seat = wait.table, wait.seat
    if seat.deadline is None:
        return f"the day ends <t:{int(table.closes_at or 0)}:R>" if table.daily else "no clock"
    if wait.number in deadlines.late_seats(table):
        nudged = (
            ", and you have been nudged" if seat.reminders > len(deadlines.pace_of(table).reminders) else ""
        )
        return f"⏰ time ran out <t:{seat.deadline}:R>{nudged}"
    enforced = deadlines.is_enforced(table)
    return f"{'the computer decides' if enforced else 'due'} <t:{seat.deadline}:R>"


def _ending(games: Mapping[str, AnyGame], table: Table, place: int | None) -> str:
    outcome = shorten(with_names(verdict(table.result), table.names), 80) if table.result else ""
    return (
        f"🏁 [{title(games[table.game], table)}](<{text.link(table, place)}>) is over. {text.escape(outcome)}"
    )


def back_to_threads(user_id: int) -> Post:
    words = f"<@{user_id}> I cannot send you direct messages, so I call you at your tables again. `/next` lists them."
    return Post([words], [user_id], plain=True)
