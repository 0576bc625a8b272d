"""The message that opens a table, and afterwards points to it."""

from discord import ButtonStyle

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post, rows
from engines.core.chance import seal
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.records import Status, Table
from engines.tables.lobby import host


def title(game: AnyGame, table: Table) -> str:
    return f"{game.title} · table {table.id}"


def lobby(game: AnyGame, table: Table, place: int | None = None) -> Post:
    heading = f"## {title(game, table)}"
    if table.status is Status.CANCELLED:
        return Post([f"{heading}\nEveryone left, so this lobby is closed."])
    seated = "\n".join(text.name(table, seat) for seat in range(len(table.seats)))
    if table.status is not Status.LOBBY:
        where = f"in <#{place}>" if place and place != table.channel_id else "in this channel"
        doing = "Playing" if table.status is Status.RUNNING else "Played"
        sealed = f"-# Every draw comes from a seed with SHA-256 `{seal(table.seed)}`, shown at the end."
        return Post([f"{heading}\n{seated}\n{doing} {where}.\n{sealed}"])
    free, missing = table.capacity - len(table.seats), game.players[0] - len(table.seats)
    if missing > 0:
        hint = f"Needs {count(missing, 'more player')}."
    elif free:
        hint = f"Room for {free} more. {text.name(table, host(table))} can start at any time."
    else:
        hint = "The table is full. Press Start."
    people = [
        Control(Action.JOIN, table.id).button("Join", ButtonStyle.primary),
        Control(Action.LEAVE, table.id).button("Leave"),
        Control(Action.ADD_COMPUTER, table.id).button("Add computer"),
    ]
    if not all(seat.person for seat in table.seats):
        people.append(Control(Action.REMOVE_COMPUTER, table.id).button("Remove computer"))
    start = Control(Action.START, table.id).button("Start", ButtonStyle.success)
    rules = Control(Action.RULES, table.id).button("Rules")
    return Post([f"{heading}\n{game.tagline}\n\n{seated}\n\n{hint}", *rows(*people), *rows(start, rules)])
