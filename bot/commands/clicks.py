"""Routes every button and list by its custom id."""

from collections.abc import Awaitable, Callable

import discord

from bot.commands import looking, moving, seating
from bot.commands.reply import Desk, Reply, answering
from bot.panels.controls import Action, Control

Handler = Callable[[Reply, Control], Awaitable[None]]


async def _new_table(reply: Reply, control: Control) -> None:
    await seating.open_table(reply, reply.tables.game(control.key))


HANDLERS: dict[Action, Handler] = {
    Action.NEW: _new_table,
    Action.JOIN: seating.lobby_click,
    Action.LEAVE: seating.lobby_click,
    Action.ADD_COMPUTER: seating.lobby_click,
    Action.REMOVE_COMPUTER: seating.lobby_click,
    Action.SET: seating.lobby_pick,
    Action.FACTION: seating.lobby_pick,
    Action.START: seating.lobby_click,
    Action.RESIGN: seating.resign,
    Action.STAY: seating.stay,
    Action.MY_MOVE: moving.my_move,
    Action.CHOOSE: moving.clicked,
    Action.CHOOSE_FROM_LIST: moving.clicked,
    Action.BOARD: looking.board,
    Action.BOARD_TEXT: looking.board_text,
    Action.HAND: looking.hand,
    Action.HAND_TEXT: looking.hand_text,
    Action.RETRY_DMS: looking.retry_dms,
    Action.LOG: looking.log,
    Action.RULES: looking.rules,
    Action.TABLES: looking.my_tables,
}


async def handle(desk: Desk, interaction: discord.Interaction) -> None:
    """A component that is not ours is left to whoever embeds the bot."""
    control = Control.parse(str(dict(interaction.data or {}).get("custom_id", "")))
    if control is not None:
        async with answering(desk, interaction, acknowledge=control.action is not Action.NEW) as reply:
            await HANDLERS[control.action](reply, control)
