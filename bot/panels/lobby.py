"""The message that opens a table, and afterwards points to it."""

from collections.abc import Sequence

from discord import ButtonStyle, SelectOption, ui

from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Part, Post, rows
from bot.render.artist import artist_for
from engines.core.chance import seal
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.setup import Value
from engines.core.words import count, shorten
from engines.store.records import Status, Table
from engines.tables.lobby import host

DRAWN = "?"


def title(game: AnyGame, table: Table) -> str:
    return f"{game.title} · table {table.id}"


def lobby(game: AnyGame, pack: Pack, table: Table, place: int | None = None) -> Post:
    """This may draw: call it off the event loop."""
    heading = f"## {title(game, table)}"
    if table.status is Status.CANCELLED:
        return Post([f"{heading}\nEveryone left, so this lobby is closed."])
    factions = {faction.key: f" · {text.escape(faction.label)}" for faction in game.factions(pack)}
    lines = [text.name(table, n) + factions.get(seat.faction, "") for n, seat in enumerate(table.seats)]
    for setting in game.settings(pack):
        value = setting.value(table.options.get(setting.key))
        detail = f"\n-# {text.escape(value.detail)}" if value.detail else ""
        lines.append(f"**{setting.title}:** {text.escape(value.label)}{detail}")
    seated = "\n".join(lines)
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
    words = f"{heading}\n{game.tagline}\n\n{seated}\n\n{hint}"
    preview = [sheet.picture(()) for sheet in artist_for(game).draw_preview(pack)]
    return Post([words, *preview, *rows(*people), *_lists(game, pack, table), *rows(start, rules)])


def _lists(game: AnyGame, pack: Pack, table: Table) -> list[Part]:
    lists = [
        _list(
            Control(Action.SET, table.id, key=setting.key),
            f"Change the {setting.title.lower()}",
            setting.values,
        )
        for setting in game.settings(pack)
    ]
    if factions := game.factions(pack):
        drawn = Value(DRAWN, "Draw one for me", "This is what happens if you pick none")
        lists.append(_list(Control(Action.FACTION, table.id), "Pick your faction", [*factions, drawn]))
    return lists


def _list(control: Control, placeholder: str, values: Sequence[Value]) -> Part:
    options = [
        SelectOption(
            label=shorten(value.label, 100), value=value.key, description=shorten(value.detail, 100) or None
        )
        for value in values
    ]
    return ui.ActionRow(ui.Select(custom_id=str(control), placeholder=placeholder, options=options))
