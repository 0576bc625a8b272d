"""Tells those concerned of an invitation, its refusal, a full lobby and an expiry, each once."""

from bot.delivery import sending
from bot.delivery.notes import (
    Note,
)
from bot.delivery.table_update import TableUpdate
from bot.features.lobby import notice_panel as panel
from bot.messages.post import Post
from engines.store.models.table import Status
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


async def post_new(update: TableUpdate) -> None:
    table, game = update.table, update.game
    seated = [seat.user_id for seat in table.seats if seat.user_id is not None]
    if update.lobby.message_id is None:
        return
    if table.status is Status.CANCELLED:
        if table.ending == lobby.EXPIRED and not update.find(ToldExpired):
            concerned = [*seated, *(each.user_id for each in table.held)]
            await _tell(update, ToldExpired, panel.expired(game, table), concerned)
        return
    invited, declined = update.find(ToldInvited) or Told(), update.find(ToldDeclined) or Told()
    if guests := [each for each in table.held if each.since > invited.revision]:
        await _tell(
            update, ToldInvited, panel.invited(game, table, guests), [each.user_id for each in guests]
        )
    if guests := [each for each in table.invitations if each.declined and each.since > declined.revision]:
        await _tell(update, ToldDeclined, panel.declined(game, table, guests), seated[:1])
    if full := update.find(ToldFull):
        if not lobby.is_full(table):
            await update.record(drop=full)
    elif lobby.is_full(table) and table.seats[-1].person and len(seated) > 1:
        await _tell(update, ToldFull, panel.full(game, table), seated[:-1])


async def _tell(update: TableUpdate, kind: type[Told], notice: Post, user_ids: list[int]) -> None:
    table, place = update.table, update.lobby.channel_id or update.place
    key = f"{kind.name} {table.id} {table.revision}"
    await sending.tell(update.client, update.tables, place, notice, user_ids, key)
    await update.record(kind(table.revision))
