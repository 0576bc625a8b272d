"""`/history`. It shows only games that the asker played in, or could have watched."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import looking
from bot.commands.general import game_choices
from bot.commands.permissions import can_see
from bot.commands.reply import Desk, Handler, Reply, answering, number_in
from bot.features.history import panel
from bot.jobs import drawing
from bot.panels.controls import Action, Control
from bot.render.chart import rating_chart
from engines.club import history
from engines.core.errors import Refusal
from engines.store.results import Outcome
from engines.tables.lobby import tidy_name


def _may_see(reply: Reply, game: Outcome) -> bool:
    took_part = any(reply.user_id in (p.user_id, p.substitute) for p in game.placings)
    watched = not game.private and can_see(reply.interaction, game.channel_id)
    return game.guild_id == reply.guild_id and (took_part or watched)


async def _asked_for(reply: Reply, control: Control) -> tuple[int, str, list[Outcome]]:
    """The id, name and games of the person whom the control asks about.

    The key is the person's id, and then a game's key if only that is wanted.
    """
    user, _, only = control.key.partition("-")
    found = await reply.tables.directory.games_of(reply.guild_id, user_id := number_in(user))
    name = (await reply.names(reply.guild_id, [user_id])).get(user_id, "that player")
    return (
        user_id,
        name,
        [game for game in found if game.game in reply.tables.games and only in ("", game.game)],
    )


async def _games(reply: Reply, control: Control, name: str = "") -> None:
    user_id, stored_name, found = await _asked_for(reply, control)
    name, chart = name or stored_name, None
    if control.page <= 1 and (lines := history.rating_lines(found, user_id)):
        by_title = {reply.tables.game(key).title: line for key, line in lines.items()}
        chart = await drawing.picture(
            reply.tables, reply.work_owner, partial(rating_chart, name, by_title), now=True
        )
    seen = [game for game in found if _may_see(reply, game)]
    own = next((each for each in history.rivalries(seen, reply.user_id) if each.user_id == user_id), None)
    remarks = panel.remarks(own, hidden=len(seen) < len(found))
    await reply.show(panel.history(reply.tables.games, (user_id, name), seen, chart, control, remarks))


async def _rivals(reply: Reply, control: Control) -> None:
    user_id, name, found = await _asked_for(reply, control)
    rivalries = history.rivalries([game for game in found if _may_see(reply, game)], user_id)
    await reply.show(panel.head_to_head(name, rivalries, control))


async def _open(reply: Reply, control: Control) -> None:
    table_id = number_in(control.key or reply.picked)
    if not _may_see(reply, await reply.tables.outcome(table_id)):
        raise Refusal("That game was played where you cannot see it.")
    await reply.meet(await reply.tables.get(table_id))
    await looking.board(reply, Control(Action.BOARD, table_id))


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
