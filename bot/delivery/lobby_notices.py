"""Tells those concerned of an invitation, its refusal, a full lobby and an expiry, each once."""

from bot.delivery import sending
from bot.delivery.round import LOBBY, Round
from bot.panels import lobby_notices as panel
from bot.panels.post import Post
from engines.store.deliveries import Delivery
from engines.store.models import Status
from engines.tables import lobby

_INVITED, _DECLINED, _FULL, _EXPIRED = "invited", "declined", "full", "expired"


async def update(round_: Round) -> None:
    table, game = round_.table, round_.tables.games[round_.table.game]
    seated = [seat.user_id for seat in table.seats if seat.user_id is not None]
    if round_.last(LOBBY).message_id is None:
        return
    if table.status is Status.CANCELLED:
        if table.ending == lobby.EXPIRED and _EXPIRED not in round_.delivered:
            concerned = [*seated, *(each.user_id for each in table.held)]
            await _tell(round_, _EXPIRED, panel.expired(game, table), concerned)
        return
    if guests := [each for each in table.held if each.since > round_.last(_INVITED).revision]:
        await _tell(round_, _INVITED, panel.invited(game, table, guests), [each.user_id for each in guests])
    if guests := [e for e in table.invitations if e.declined and e.since > round_.last(_DECLINED).revision]:
        await _tell(round_, _DECLINED, panel.declined(game, table, guests), seated[:1])
    if not lobby.is_full(table):
        if _FULL in round_.delivered:
            await round_.record(done=_FULL)
    elif _FULL not in round_.delivered and table.seats[-1].person and len(seated) > 1:
        await _tell(round_, _FULL, panel.full(game, table), seated[:-1])


async def _tell(round_: Round, audience: str, notice: Post, user_ids: list[int]) -> None:
    table, place = round_.table, round_.last(LOBBY).channel_id or round_.place
    key = f"{audience} {table.id} {table.revision}"
    await sending.tell(round_.client, round_.tables, place, notice, user_ids, key)
    await round_.record(Delivery(audience, revision=table.revision))
