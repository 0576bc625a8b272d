"""What the hand's buttons do."""

from dataclasses import replace
from functools import partial

from bot import drawing
from bot.features.hand import delivery, panel
from bot.features.hand.controls import HandAsText, RetryDirectMessages
from bot.features.hand.notes import HandMessage, HandState
from bot.interactions.reply import Reply
from bot.messages.controls import AtTable
from bot.messages.post import Post
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.tables.play.sitting import Sitting


async def hand(reply: Reply, control: AtTable) -> None:
    await reply.send(await hand_post(reply, control))


async def hand_post(reply: Reply, control: AtTable) -> Post:
    sitting, seat = await _own_seat(reply, control)
    [drawn] = await drawing.draw(
        reply.tables, sitting.table, partial(panel.scene, reply.say, sitting, seat), now=True
    )
    sent = await reply.courier.note(control.table, HandMessage, reply.user_id)
    closed = sent is not None and sent.state is HandState.DMS_CLOSED
    notes = await reply.club.private_notes.read(control.table, reply.user_id)
    return panel.hand(reply.say, sitting, drawn, notes=notes, dms_closed=closed)


async def hand_text(reply: Reply, control: HandAsText) -> None:
    sitting, seat = await _own_seat(reply, control)
    notes = await reply.club.private_notes.read(control.table, reply.user_id)
    await reply.show_page(
        control, await reply.run_rules(panel.hand_as_text, reply.say, sitting, seat, control, notes)
    )


async def retry_dms(reply: Reply, control: RetryDirectMessages) -> None:
    _, seat = await _own_seat(reply, control)
    async with reply.courier.updating(control.table) as update:
        unsent = replace(
            delivery.last_sent(update, seat), message_id=None, digest="", state=HandState.CURRENT
        )
        sitting = await reply.tables.loader.open(update.table)
        sent = await delivery.send(reply.club.private_notes, update, sitting, seat, unsent)
    if not sent:
        raise Refusal(
            Message(
                "Your direct messages are still closed to me. Allow them in this server's privacy settings."
            )
        )
    await reply.tables.inboxes.reopen(reply.user_id)
    await reply.send(
        Post([reply.say(Message("Your hand is in your direct messages, and will be from now on."))])
    )


async def _own_seat(reply: Reply, control: AtTable) -> tuple[Sitting, int]:
    sitting = await reply.sitting(control)
    if (seat := sitting.table.seat_with_hand(reply.user_id)) is not None:
        return sitting, seat
    if sitting.table.seat_of(reply.user_id) is None:
        raise Refusal(Message("You do not sit at this table, so you have no hand."))
    raise Refusal(Message("You have resigned from this game, so you have no hand."))
