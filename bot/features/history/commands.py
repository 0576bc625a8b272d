"""`/history`. It shows only games that the asker played in, or could have watched."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import looking
from bot.commands.general import game_choices
from bot.commands.ratings import visible_games
from bot.commands.reply import Desk, Handler, Reply, answering, number_in
from bot.features.history import panel
from bot.jobs import drawing
from bot.panels.controls import Action, Control
from bot.render.chart import rating_chart
from engines.club import history
from engines.store.results import Outcome
from engines.tables.lobby import tidy_name


async def _asked_for(reply: Reply, control: Control) -> tuple[int, str, list[Outcome]]:
    """The id and name of the person whom the control asks about, and those of their games that the asker may see.

    The key is the person's id, and then a game's key if only that is wanted.
    """
    user, _, only = control.key.partition("-")
    games = await visible_games(reply, user_id := number_in(user))
    names = await reply.names(reply.guild_id, [user_id]) if games else {}
    return user_id, names.get(user_id, "that player"), [game for game in games if only in ("", game.game)]


async def _games(reply: Reply, control: Control, name: str = "") -> None:
    user_id, stored_name, games = await _asked_for(reply, control)
    name, chart = name or stored_name, None
    if control.page <= 1 and (lines := history.rating_lines(games, user_id)):
        by_title = {reply.tables.game(key).title: line for key, line in lines.items()}
        chart = await drawing.picture(
            reply.tables, reply.work_owner, partial(rating_chart, name, by_title), now=True
        )
    record = next((each for each in history.rivalries(games, reply.user_id) if each.user_id == user_id), None)
    remarks = panel.remarks(record, own=user_id == reply.user_id)
    await reply.show(panel.history(reply.tables.games, (user_id, name), games, chart, control, remarks))


async def _rivals(reply: Reply, control: Control) -> None:
    user_id, name, games = await _asked_for(reply, control)
    await reply.show(panel.head_to_head(name, history.rivalries(games, user_id), control))


async def _open(reply: Reply, control: Control) -> None:
    table = await reply.viewer.table(number_in(control.key or reply.picked))
    await reply.meet(table)
    await looking.board(reply, Control(Action.BOARD, table.id))


HANDLERS: dict[Action, Handler] = {Action.HISTORY: _games, Action.RIVALS: _rivals, Action.PAST_GAME: _open}


def commands(desk: Desk) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(
        name="history", description="Someone's finished games, rivals and rating in this server"
    )
    @app_commands.describe(player="Whose, if not your own", game="Only this game")
    @app_commands.choices(game=game_choices(desk))
    async def history_(
        interaction: discord.Interaction, player: discord.User | None = None, game: str = ""
    ) -> None:
        async with answering(desk, interaction) as reply:
            whose = player or interaction.user
            key = f"{whose.id}-{game and desk.tables.game(game).key}"
            await _games(reply, Control(Action.HISTORY, key=key), tidy_name(whose.display_name))

    return [history_]
