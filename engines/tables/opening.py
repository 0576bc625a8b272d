"""Opening a table, within what the server allows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from engines.core.chance import new_seed
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.records import DIRECT, Server, Status, Table
from engines.store.tables import hash_of
from engines.tables import clock, lobby, options, parcel
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner
from engines.workers.pool import refusing_overruns

_UPLOAD_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Opener:
    guild_id: int
    channel_id: int
    user_id: int
    name: str
    parent_id: int | None = None  # of a thread


@dataclass(frozen=True, slots=True)
class Wish:
    players: int | None = None
    computers: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    upload: bytes | None = None
    learning: bool = False
    pack_hash: str = ""  # in place of the server's pack
    upload_from: str = ""  # the hash of an earlier table's pack, whose upload is used again


def check_channel(server: Server, channel_ids: Collection[int | None]) -> None:
    if server.channels and set(server.channels).isdisjoint(channel_ids):
        raise Refusal("This server's moderators allow no tables in this channel.")


async def check_room_for(tables: Tables, guild_id: int, user_id: int) -> None:
    most = (await tables.servers.get(guild_id)).most_each
    if sum(table.guild_id == guild_id for table in await tables.store.of_user(user_id)) >= most:
        place = "Direct messages allow" if guild_id == DIRECT else "This server allows"
        raise Refusal(f"{place} {count(most, 'open table')} for each person. /tables lists yours.")


async def check(tables: Tables, game: AnyGame, opener: Opener) -> Server:
    server = await tables.servers.get(opener.guild_id)
    if game.key in server.closed_games:
        raise Refusal(f"This server's moderators have switched {game.title} off.")
    check_channel(server, (opener.channel_id, opener.parent_id))
    if opener.guild_id != DIRECT and await tables.store.count_open(opener.guild_id) >= server.most_tables:
        raise Refusal(f"This server has reached its limit of {count(server.most_tables, 'open table')}.")
    await check_room_for(tables, opener.guild_id, opener.user_id)
    return server


async def pack_text(tables: Tables, game: AnyGame, guild_id: int | None, pack_hash: str = "") -> str:
    if not pack_hash and guild_id is not None:
        pack_hash = (await tables.servers.get(guild_id)).packs.get(game.key, "")
    return await tables.store.pack_text(pack_hash) if pack_hash else game.house_pack_text


async def _pack_for(tables: Tables, game: AnyGame, guild_id: int, wish: Wish) -> tuple[str, bool]:
    """The new table's pack, and whether it holds a player's file."""
    plain, upload = await pack_text(tables, game, guild_id, wish.pack_hash), game.upload
    if upload and wish.upload is not None:
        with refusing_overruns(f"reading that {upload.name}", "Save only its list, as CSV."):
            text = await tables.workers.run(
                _UPLOAD_SECONDS, upload.added_to, plain, wish.upload, owner=Owner(guild_id)
            )
    elif upload and wish.upload_from:
        earlier = await tables.store.pack_text(wish.upload_from)
        text = await tables.run_rules(Owner(guild_id), upload.carried_over, plain, earlier)
    else:
        text = plain
    return text, text != plain


async def create(tables: Tables, game: AnyGame, opener: Opener, wish: Wish) -> Table:
    capacity = lobby.seats_for(game, wish.players, wish.computers)
    await check(tables, game, opener)  # before a file is read for nothing
    text, uploaded = await _pack_for(tables, game, opener.guild_id, wish)
    async with tables.server_lock(opener.guild_id):
        server = await check(tables, game, opener)
        table = Table(0, game.key, opener.guild_id, opener.channel_id, capacity, hash_of(text), new_seed())
        table.edition, table.uploaded = game.editions[-1].number, uploaded
        table.options, table.lessons = (
            {options.PACE.key: server.pace, **wish.options},
            [] if wish.learning else None,
        )
        lobby.join(table, opener.user_id, opener.name)
        for _ in range(wish.computers):
            lobby.add_computer(table, opener.user_id)
        clock.wind(table, tables.clock)
        await tables.store.create(table, text)
    return table


async def _wish_to_repeat(tables: Tables, game: AnyGame, old: Table) -> Wish:
    """The old table's seats, upload and settings, as far as the server's present pack offers those."""
    computers = sum(seat.user_id is None and not seat.tenure and not seat.person for seat in old.seats)
    upload_from = "" if old.uploaded is False else old.pack_hash
    wish = Wish(len(old.seats), min(computers, len(old.seats) - 1), upload_from=upload_from)
    text, _ = await _pack_for(tables, game, old.guild_id, wish)
    own = await tables.run_rules(old, lambda: game.settings(parcel.parsed(game, text)))
    settings = (*options.SETTINGS.values(), *own)
    offered = {(setting.key, value.key) for setting in settings for value in setting.values}
    return replace(wish, options=dict(pair for pair in old.options.items() if pair in offered))


async def rematch(tables: Tables, table_id: int, opener: Opener) -> tuple[Table, bool]:
    """The lobby for the same game again, and whether it is new. Whoever asks later joins it."""
    async with tables.holding(table_id) as old:
        if old.status is not Status.FINISHED or old.seat_of(opener.user_id) is None:
            raise Refusal("Only those who played a finished game can ask for a rematch.")
        if old.rematch and (table := await tables.get(old.rematch)).status is Status.LOBBY:
            return table, False
        game = tables.game(old.game)
        wish = await _wish_to_repeat(tables, game, old)
        table = await create(tables, game, replace(opener, channel_id=old.channel_id), wish)
        old.rematch = table.id
        await tables.store.save(old)
        return table, True
