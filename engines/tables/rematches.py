"""Opening a lobby for the same game again."""

from dataclasses import replace

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.store.models.table import Status, Table
from engines.tables import options, packed_view, uploaded_files
from engines.tables.opening import Requester, TableRequest, create, pack_for, upload_of
from engines.tables.service import Tables
from engines.tables.services.transactions import Baseline


async def _rematch_request(tables: Tables, game: AnyGame, old: Table) -> TableRequest:
    """The old table's seats, pack, upload and settings, as far as the server still offers those."""
    computers = sum(seat.user_id is None and not seat.tenure and not seat.person for seat in old.seats)
    request = TableRequest(
        len(old.seats),
        min(computers, len(old.seats) - 1),
        pack_name=old.pack_name,
        upload_from=upload_of(old),
        uploader=uploaded_files.uploader(old),
    )
    text = (await pack_for(tables, game, old.guild_id, request)).text
    own = await tables.run_rules(old, lambda: game.settings(packed_view.parsed(game, text)))
    settings = (*options.SETTINGS.values(), *own)
    offered = {(setting.key, value.key) for setting in settings for value in setting.values}
    kept = dict(pair for pair in old.options.items() if pair in offered)
    return replace(request, options={options.ACCESS.key: options.OPEN} | kept)


async def _guests_again(tables: Tables, old: Table, user_id: int) -> dict[int, str]:
    """The others who ended the game in a seat, as far as bans and blocks allow."""
    guests: dict[int, str] = {}
    for seat in old.seats:
        if (
            seat.user_id is not None
            and seat.user_id != user_id
            and await tables.admission.admits(old.guild_id, seat.user_id, [user_id, *guests])
        ):
            guests[seat.user_id] = seat.name
    return guests


async def open_lobby(tables: Tables, table_id: int, requester: Requester) -> tuple[Table, bool]:
    """The lobby for the same game again, with a seat held for each of the others, and whether it is new."""
    async with tables.locked(table_id) as old:
        if old.status is not Status.FINISHED or old.seat_of(requester.user_id) is None:
            raise Refusal(Message("Only those who played a finished game can ask for a rematch."))
        if old.rematch and (table := await tables.directory.get(old.rematch)).status is Status.LOBBY:
            return table, False
        game = tables.loader.game(old.game)
        guests = await _guests_again(tables, old, requester.user_id)
        request = replace(await _rematch_request(tables, game, old), guests=guests, repeats=old.id)
        table = await create(
            tables,
            game,
            replace(requester, channel_id=old.channel_id, in_private_thread=old.in_private_thread),
            request,
        )
        before, old.rematch = Baseline.of(old), table.id
        await tables.save(old, before)
        return table, True
