"""The pop-up in which a player writes their notes."""

from bot.features.hand.clicks import hand_post
from bot.features.notes.controls import EditNotes, SaveNotes
from bot.interactions.reply import Reply
from bot.messages import pop_ups
from bot.messages.post import Post
from engines.club import private_notes
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.table import Status


async def edit(reply: Reply, control: EditNotes) -> None:
    private_notes.seat_with_notes(await reply.tables.directory.get(control.table), reply.user_id)
    words = await reply.club.private_notes.read(control.table, reply.user_id)
    field = (
        Message("Notes for table {table}", table=control.table),
        Message(
            "Shown with your hand, and to no other player. Up to {n} characters.", n=private_notes.LONGEST
        ),
        pop_ups.paragraph("words", private_notes.LONGEST, words, required=False),
    )
    await reply.interaction.response.send_modal(
        pop_ups.pop_up(reply.say, Message("Your notes"), SaveNotes(control.table), field)
    )


async def save(reply: Reply, control: SaveNotes) -> None:
    if len(fields := reply.picks) != 1:
        raise Refusal(Message("That form is incomplete. Open it again."))
    table = await reply.club.private_notes.write(control.table, reply.user_id, "".join(fields[0]))
    if table.status is Status.RUNNING:
        reply.courier.refresh(table)
    if reply.in_private:
        await reply.show(await hand_post(reply, control))
    else:  # the hand in direct messages, which may be one that is no longer kept current
        await reply.send(Post([reply.say(Message("Your notes are saved."))]))
