"""Routes every button, list and form by its custom id."""

import discord

from bot.commands import learning, looking, moving, personal, ratings, records, seating, table_life
from bot.commands.gm import acting, packs
from bot.commands.reply import Desk, answering, turn_away
from bot.commands.reply import Handler as Handler
from bot.panels.controls import Action, Control
from engines.core.errors import Refusal

_ACKNOWLEDGE_THEMSELVES = (Action.NEW, Action.LEARN, Action.OPEN_FORM, Action.QUEUE_FORM, Action.LEAGUE_FORM)
_WORK_WITHOUT_BOT = (Action.PRIVACY, Action.FORGET, Action.CANCEL)  # in a server that has only the commands
_ACT_ON_HIDDEN_TABLES = (Action.GM_CONFIRM,)  # for moderators, and they show nothing of the table

HANDLERS: dict[Action, Handler] = {
    Action.NEW: seating.new_table,
    Action.LEARN: seating.pick_lesson,
    Action.REMATCH: seating.rematch,
    Action.JOIN: seating.lobby_click,
    Action.LEAVE: seating.lobby_click,
    Action.ADD_COMPUTER: seating.lobby_click,
    Action.REMOVE_COMPUTER: seating.lobby_click,
    Action.START: seating.lobby_click,
    Action.TURN_DOWN: seating.lobby_click,
    Action.PLAYERS: seating.players,
    Action.SEATS: seating.set_seats,
    Action.INVITE: seating.invite,
    Action.UNINVITE: seating.uninvite,
    Action.SETTINGS: seating.settings,
    Action.SET: seating.lobby_pick,
    Action.FACTION: seating.lobby_pick,
    Action.MY_MOVE: moving.my_move,
    Action.CHOOSE: moving.clicked,
    Action.CHOOSE_FROM_LIST: moving.clicked,
    Action.CONFIRM: moving.clicked,
    Action.FILL: moving.clicked,
    Action.OPEN_FORM: moving.open_form,
    Action.EXPLAIN: moving.explain,
    Action.HINT: learning.hint,
    Action.BOARD: looking.board,
    Action.BOARD_TEXT: looking.board_text,
    Action.HAND: looking.hand,
    Action.HAND_TEXT: looking.hand_text,
    Action.RETRY_DMS: looking.retry_dms,
    Action.LOG: looking.log,
    Action.CATCH_UP: looking.catch_up,
    Action.RULES: looking.rules,
    Action.TABLES: looking.my_tables,
    **dict.fromkeys(table_life.DEEDS, table_life.act),
    Action.STEP_AWAY: table_life.step_away,
    Action.MORE: table_life.more,
    Action.UNDO: table_life.undo,
    Action.AGREE: table_life.vote,
    Action.DECLINE: table_life.vote,
    Action.TAKE_SEAT: table_life.take_seat,
    Action.TAKE_BACK: table_life.take_seat,
    **dict.fromkeys((Action.NUDGE, Action.DECIDE_FOR, Action.OPEN_SEAT), table_life.act_on_late_player),
    Action.BRING_HERE: table_life.bring_here,
    Action.ASK_TO_RESIGN: table_life.ask_to_resign,
    Action.CANCEL: table_life.cancel,
    Action.EXPORT: records.export,
    Action.REPLAY: records.replay,
    Action.LEADERS: ratings.leaders,
    Action.FORGET: personal.forget,
    Action.GM_TABLES: acting.list_tables,
    Action.GM_AUDIT: acting.audit,
    Action.GM_CONFIRM: acting.confirmed,
    Action.GM_RESET: packs.reset,
}


async def handle(desk: Desk, interaction: discord.Interaction) -> None:
    """Routes a click to its handler. A component that is not ours is left to whoever embeds the bot."""
    custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
    control = Control.parse(custom_id)
    if control is None and Control.is_ours(custom_id) and await desk.admit(interaction):
        words = "That control is from another version of me. Use the table's newest board, or /tables."
        await turn_away(desk, interaction, Refusal(words))
    if control is not None and await desk.admit(
        interaction, needs_bot=control.action not in _WORK_WITHOUT_BOT
    ):
        async with answering(
            desk, interaction, acknowledge=control.action not in _ACKNOWLEDGE_THEMSELVES
        ) as reply:
            action = Action.PLAN if control.plan else control.action
            if control.table and action not in _ACT_ON_HIDDEN_TABLES:
                await reply.meet(await reply.viewer.table(control.table))
            await (desk.handlers.get(action) or HANDLERS[action])(reply, control)
            desk.courier.heard_from(control.table, interaction)
