"""Opening a table, within what the server allows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engines.core.chance import new_seed
from engines.core.errors import Conflict, Refusal
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.models import DIRECT, Seat, Server, Status, Table
from engines.store.tables import Extra, hash_of
from engines.tables import invitations, lobby, options, own_files, parcel
from engines.tables.service import Tables
from engines.tables.sitting import Sitting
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
    in_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class Wish:
    players: int | None = None
    computers: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    upload: bytes | None = None
    learning: bool = False
    pack_hash: str = ""  # in place of the server's pack
    upload_from: str = ""  # the hash of an earlier table's pack, whose upload is used again
    uploader: int | None = None  # of that upload
    guests: Mapping[int, str] = field(default_factory=dict)  # to be invited, with their names
    repeats: int | None = None  # the table of which this is the rematch


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game that a league or a queue has arranged."""

    origin: str  # no two tables have the same
    guild_id: int
    channel_id: int
    people: Sequence[tuple[int, str]]  # in the order of their seats, with their names
    options: Mapping[str, str]
    occasion: str
    league: int | None = None
    closes_at: float | None = None
    daily: tuple[bytes, str] | None = None  # the day's seed, and the hash of its pack


def check_channel(server: Server, channel_ids: Collection[int | None]) -> None:
    if server.channels and set(server.channels).isdisjoint(channel_ids):
        raise Refusal("This server's moderators allow no tables in this channel.")


async def check_room_for(tables: Tables, guild_id: int, user_id: int) -> None:
    await tables.admission.check_member(guild_id, user_id)
    most = (await tables.servers.get(guild_id)).most_each
    own = await tables.store.of_user(user_id)
    if sum(table.guild_id == guild_id and table.league is None for table in own) >= most:
        place = "Direct messages allow" if guild_id == DIRECT else "This server allows"
        raise Refusal(f"{place} {count(most, 'open table')} for each person. /tables lists yours.")


async def check(tables: Tables, game: AnyGame, opener: Opener) -> Server:
    server = await tables.servers.get(opener.guild_id)
    if game.key in server.closed_games:
        raise Refusal(f"This server's moderators have switched {game.title} off.")
    check_channel(server, (opener.channel_id, opener.parent_id))
    if opener.guild_id != DIRECT and await tables.store.count_limited(opener.guild_id) >= server.most_tables:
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


def seats_for(game: AnyGame, wish: Wish) -> int:
    """How many seats the new table has.

    A table that only guests can join has no seats to spare, unless their number was asked for.
    """
    taken, players = 1 + wish.computers + len(wish.guests), wish.players
    if wish.guests and taken > (most := players or game.players[-1]):
        raise Refusal(f"That makes {taken} players, you included, and the table has {count(most, 'seat')}.")
    if players is None and wish.guests and wish.options.get(options.ACCESS.key) != options.OPEN:
        players = max(taken, game.players[0])
    return lobby.seats_for(game, players, wish.computers)


async def create(tables: Tables, game: AnyGame, opener: Opener, wish: Wish) -> Table:
    capacity = seats_for(game, wish)
    await check(tables, game, opener)  # before a file is read for nothing
    text, uploaded = await _pack_for(tables, game, opener.guild_id, wish)
    async with tables.server_lock(opener.guild_id):
        server = await check(tables, game, opener)
        table = Table(0, game.key, opener.guild_id, opener.channel_id, capacity, hash_of(text), new_seed())
        table.edition, table.uploaded = game.editions[-1].number, uploaded
        table.in_private_thread = opener.in_private_thread
        if uploaded:
            table.uploader = wish.uploader if wish.upload is None else opener.user_id
        table.options, table.lessons = (
            {options.PACE.key: server.pace, **wish.options},
            [] if wish.learning else None,
        )
        lobby.join(table, opener.user_id, opener.name)
        for _ in range(wish.computers):
            lobby.add_computer(table, opener.user_id)
        for guest_id, name in wish.guests.items():
            invitations.invite(table, opener.user_id, game, guest_id, name)
        table.capacity = capacity
        table.repeats, table.revision = wish.repeats, table.revision + bool(wish.guests)
        await tables.add(table, text)
    return table


async def start_fixture(tables: Tables, game: AnyGame, fixture: Fixture, *also: Extra) -> Table:
    """Opens a table with these people in their seats, and starts it. Asked again, it returns the same table."""
    game.check_players(len(fixture.people))
    seed, pack_hash = fixture.daily or (new_seed(), "")
    text = await pack_text(tables, game, fixture.guild_id, pack_hash)
    table = Table(0, game.key, fixture.guild_id, fixture.channel_id, len(fixture.people), hash_of(text), seed)
    table.seats = [Seat(lobby.tidy_name(name), user_id) for user_id, name in fixture.people]
    table.options, table.uploaded = dict(fixture.options), False
    table.origin, table.occasion = fixture.origin, fixture.occasion
    table.league, table.closes_at, table.daily = fixture.league, fixture.closes_at, bool(fixture.daily)
    sitting = await tables.run_rules(table, lambda: Sitting.start(table, game, parcel.parsed(game, text)))
    try:
        await tables.add(table, text, sitting.played, *also)
    except Conflict:
        opened = await tables.store.of_origin(fixture.origin)
        assert opened is not None
        return opened
    return table


async def _wish_to_repeat(tables: Tables, game: AnyGame, old: Table) -> Wish:
    """The old table's seats, upload and settings, as far as the server's present pack offers those."""
    computers = sum(seat.user_id is None and not seat.tenure and not seat.person for seat in old.seats)
    upload_from = "" if old.uploaded is False else old.pack_hash
    wish = Wish(
        len(old.seats),
        min(computers, len(old.seats) - 1),
        upload_from=upload_from,
        uploader=own_files.uploader(old),
    )
    text, _ = await _pack_for(tables, game, old.guild_id, wish)
    own = await tables.run_rules(old, lambda: game.settings(parcel.parsed(game, text)))
    settings = (*options.SETTINGS.values(), *own)
    offered = {(setting.key, value.key) for setting in settings for value in setting.values}
    kept = dict(pair for pair in old.options.items() if pair in offered)
    return replace(wish, options={options.ACCESS.key: options.OPEN} | kept)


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


async def rematch(tables: Tables, table_id: int, opener: Opener) -> tuple[Table, bool]:
    """The lobby for the same game again, with a seat held for each of the others, and whether it is new."""
    async with tables.locked(table_id) as old:
        if old.status is not Status.FINISHED or old.seat_of(opener.user_id) is None:
            raise Refusal("Only those who played a finished game can ask for a rematch.")
        if old.rematch and (table := await tables.get(old.rematch)).status is Status.LOBBY:
            return table, False
        game = tables.game(old.game)
        guests = await _guests_again(tables, old, opener.user_id)
        wish = replace(await _wish_to_repeat(tables, game, old), guests=guests, repeats=old.id)
        table = await create(
            tables,
            game,
            replace(opener, channel_id=old.channel_id, in_private_thread=old.in_private_thread),
            wish,
        )
        old.rematch = table.id
        await tables.save(old)
        return table, True
