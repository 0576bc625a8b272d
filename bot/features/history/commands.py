"""`/history`. It shows only games that the asker played in, or could have watched."""

from functools import partial

import discord
from discord import app_commands

from bot import drawing
from bot.features.board.clicks import board
from bot.features.board.controls import ShowBoard
from bot.features.history import panel
from bot.features.history.controls import AboutPlayer, ShowHistory, ShowPastGame, ShowRivals
from bot.features.ratings.commands import visible_games
from bot.interactions.reply import Reply, number_in
from bot.render.chart import rating_chart
from engines.club import history
from engines.core.messages import Message, Text
from engines.store.models.results import Outcome
from engines.tables.lobby import tidy_name


async def _asked_for(reply: Reply, control: AboutPlayer) -> tuple[int, Text, list[Outcome]]:
    """The id and name of the person whom the control asks about, and those of their games that the asker may see."""
    user, _, only = control.subject.partition("-")
    games = await visible_games(reply, user_id := number_in(user))
    names = await reply.names(reply.guild_id, [user_id]) if games else {}
    return (
        user_id,
        names.get(user_id) or Message("that player"),
        [game for game in games if only in ("", game.game)],
    )


async def list_games(reply: Reply, control: ShowHistory, known_as: str = "") -> None:
    user_id, stored_name, games = await _asked_for(reply, control)
    say, name, chart = reply.say, known_as or stored_name, None
    if control.page <= 1 and (lines := history.rating_lines(games, user_id)):
        by_title = {reply.tables.loader.game(key).title: line for key, line in lines.items()}
        chart = await drawing.picture(
            reply.tables,
            reply.work_owner,
            partial(rating_chart, say.plain, say.plain(name), by_title),
            now=True,
        )
    record = next((each for each in history.rivalries(games, reply.user_id) if each.user_id == user_id), None)
    remarks = panel.remarks(say, record, own=user_id == reply.user_id)
    await reply.show(panel.history(say, reply.tables.games, (user_id, name), games, chart, control, remarks))


async def rivals(reply: Reply, control: ShowRivals) -> None:
    user_id, name, games = await _asked_for(reply, control)
    await reply.show(panel.head_to_head(reply.say, name, history.rivalries(games, user_id), control))


async def open_game(reply: Reply, control: ShowPastGame) -> None:
    table = await reply.viewer.table(number_in(control.table_id or reply.picked))
    await reply.meet(table)
    await board(reply, ShowBoard(table.id))


@app_commands.describe(player="Whose, if not your own", game="Only this game")
async def history_(reply: Reply, player: discord.User | None = None, game: str = "") -> None:
    whose = player or reply.interaction.user
    key = f"{whose.id}-{game and reply.tables.loader.game(game).key}"
    await list_games(reply, ShowHistory(key), tidy_name(whose.display_name))
