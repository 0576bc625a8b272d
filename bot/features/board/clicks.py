"""Showing the board, its key and its scores to one person, and bringing it to another channel."""

from functools import partial

from bot.features.board import ending, panel, whole_table
from bot.features.board.controls import BoardAsText, BringHere, ExplainBoard, ShowScores
from bot.features.move import pictures
from bot.features.move.explain import aim_and_lookup, key_picture
from bot.features.move.tools import Button
from bot.features.watch.controls import Follow
from bot.interactions import venues
from bot.interactions.reply import Reply
from bot.messages.controls import AtTable
from bot.messages.post import Post
from bot.messages.titles import go_to
from engines.club.spectators import plays_at
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.table import Status, Table
from engines.tables import game_log, opening
from engines.tables.people.seats import move_table


async def board(reply: Reply, control: AtTable) -> None:
    """The answer is always private, so a player's has their hand."""
    sitting = await reply.sitting(control)
    say, seat = reply.say.at(sitting.table), sitting.table.seat_with_hand(reply.user_id)
    scene = partial(whole_table.scene, say, sitting, seat)
    drawn = await pictures.draw(say, reply.tables, sitting, scene, whole_table=not say.text_first)
    outcome = await reply.tables.finished.outcome(control.table) if sitting.over else None
    watching = await _spectators_buttons(reply, sitting.table)
    await reply.send(
        await reply.run_rules(whole_table.panel, say, sitting, drawn, outcome, reply.user_id, watching)
    )


async def _spectators_buttons(reply: Reply, table: Table) -> list[Button]:
    if table.status is not Status.RUNNING or plays_at(table, reply.user_id):
        return []
    following = table.id in await reply.club.spectators.followed_by(reply.user_id)
    follow = reply.say.button(Follow(table.id), Message("Unfollow") if following else Message("Follow"))
    if not reply.elsewhere:
        return [follow]
    return [follow, go_to(reply.say, table, await reply.courier.place_of(table), Message("Visit"))]


async def explain(reply: Reply, control: ExplainBoard) -> None:
    sitting = await reply.sitting(control)
    say = reply.say.at(sitting.table)
    key = await key_picture(reply, sitting, partial(panel.key_scene, say, sitting))
    await reply.send(Post([*key, await reply.run_rules(aim_and_lookup, say, sitting)]))


async def scores(reply: Reply, control: ShowScores) -> None:
    sitting = await reply.sitting(control)
    if not sitting.over:
        raise Refusal(Message("The score sheet comes when the game is over."))
    say = reply.say.at(sitting.table)
    history = [
        each.totals for each in game_log.effective_entries(await reply.tables.directory.log(sitting.table))
    ]
    drawn = await pictures.draw(
        say, reply.tables, sitting, partial(ending.scores_scene, say, sitting, history)
    )
    await reply.send(Post(drawn.pictures, has_text_form=True))


async def board_text(reply: Reply, control: BoardAsText) -> None:
    sitting = await reply.sitting(control)
    await reply.show_page(
        control, await reply.run_rules(panel.board_as_text, reply.say.at(sitting.table), sitting, control)
    )


async def bring_here(reply: Reply, control: BringHere) -> None:
    requester = venues.requester(reply)
    opening.check_channel(
        await reply.tables.directory.server(requester.guild_id), (requester.channel_id, requester.parent_id)
    )
    sitting = await reply.sitting(control)
    sitting.seat_of(reply.user_id)
    await venues.check_bringing_here(reply, sitting.table)
    await reply.tables.moves.act(
        control.table,
        reply.user_id,
        lambda sitting, seat: move_table(sitting, requester.channel_id, seat),
    )
    await reply.confirm(Message("The board is on its way here."))
