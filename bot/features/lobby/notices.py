"""Tells those concerned of an invitation, its refusal, a full lobby and an expiry, each once."""

from typing import Annotated

from bot.delivery import sending
from bot.delivery.notes import IN_SINCE, MessageNote, Note
from bot.delivery.table_update import TableUpdate
from bot.features.lobby import notice_panel as panel
from bot.messages.post import Post
from engines.store.models.table import Status, Table
from engines.tables import lobby


class Told(Note):
    revision: int = 0  # at which it was told


class ToldInvited(Told, name="invited"):
    pass


class ToldDeclined(Told, name="declined"):
    pass


class ToldFull(Told, name="full"):
    pass


class ToldExpired(Told, name="expired"):
    pass


class InvitationMessage(MessageNote, name="invitation", each="message_id"):
    """A notice that still has Join and Decline. It is for those who were invited between two revisions."""

    after: Annotated[int, IN_SINCE] = 0
    revision: int = 0


class FullMessage(MessageNote, name="start", each="message_id"):
    """A notice that still has Start."""


async def post_new(update: TableUpdate) -> None:
    table, game, say = update.table, update.game, update.say
    seated = [seat.user_id for seat in table.seats if seat.user_id is not None]
    if update.lobby.message_id is None:
        return
    if table.status is Status.CANCELLED:
        if table.expired and not update.find(ToldExpired):
            concerned = [*seated, *(each.user_id for each in table.held)]
            await _tell(update, ToldExpired, panel.expired(say, game, table), concerned)
            await update.record(ToldExpired(table.revision))
        return
    invited, declined = update.find(ToldInvited) or Told(), update.find(ToldDeclined) or Told()
    if guests := [each for each in table.held if each.since > invited.revision]:
        notice = panel.invited(say, game, table, guests)
        sent = await _tell(update, ToldInvited, notice, [each.user_id for each in guests])
        await update.record(
            ToldInvited(table.revision), InvitationMessage(*sent, invited.revision, table.revision)
        )
    if guests := [each for each in table.invitations if each.declined and each.since > declined.revision]:
        await _tell(update, ToldDeclined, panel.declined(say, game, table, guests), seated[:1])
        await update.record(ToldDeclined(table.revision))
    if full := update.find(ToldFull):
        if not lobby.waits_only_for_start(table):
            await update.record(drop=full)
    elif lobby.waits_only_for_start(table) and table.seats[-1].person and len(seated) > 1:
        sent = await _tell(update, ToldFull, panel.full(say, game, table), seated[:-1])
        await update.record(ToldFull(table.revision), FullMessage(*sent))


async def _tell(update: TableUpdate, kind: type[Told], notice: Post, user_ids: list[int]) -> tuple[int, int]:
    return await tell(update, f"{kind.name} {update.table.revision}", notice, user_ids)


async def tell(update: TableUpdate, purpose: str, notice: Post, user_ids: list[int]) -> tuple[int, int]:
    """Posts a notice beside the lobby, and returns the ids of the channel and of the message."""
    place, key = update.lobby.channel_id or update.place, f"{purpose} at {update.table.id}"
    return place, await sending.tell(update.say, update.client, update.tables, place, notice, user_ids, key)


async def remove_spent_buttons(update: TableUpdate) -> None:
    """Takes the buttons off the invitations that are answered, and off the notice of a lobby that is full no more."""
    spent: list[MessageNote] = [
        each for each in update.find_all(InvitationMessage) if not _is_open(each, update.table)
    ]
    if not lobby.waits_only_for_start(update.table):
        spent += update.find_all(FullMessage)
    for notice in spent:
        await update.messenger.remove_buttons(notice)
        await update.record(drop=notice)


def _is_open(notice: InvitationMessage, table: Table) -> bool:
    return table.status is Status.LOBBY and any(
        notice.after < each.since <= notice.revision for each in table.held
    )
