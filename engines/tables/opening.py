"""Opening a table, within what the server allows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engines.core.chance import new_seed
from engines.core.errors import Conflict, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural, Text
from engines.store.models.log import LogBatch
from engines.store.models.settings import Server
from engines.store.models.table import DIRECT, Seat, Table
from engines.store.packs import hash_of
from engines.store.table_writes import ExtraWrite
from engines.tables import invitations, lobby, options, packed_view, server_packs
from engines.tables.play.starting import start_game
from engines.tables.service import Tables
from engines.tables.timing import appointments
from engines.workers.fair_queue import Owner
from engines.workers.pool import refusing_overruns

_UPLOAD_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Requester:
    """Who opens a table, and where."""

    guild_id: int
    channel_id: int
    user_id: int
    name: str
    parent_id: int | None = None  # of a thread
    in_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class TableRequest:
    """What they have asked for."""

    players: int | None = None
    computers: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    upload: bytes | None = None
    learning: bool = False
    starts_at_once: bool = False  # it has no lobby
    pack_name: str = ""  # without one, or if the server no longer has it, the usual pack
    upload_from: str = ""  # the hash of an earlier table's pack, whose upload is used again
    uploader: int | None = None  # of that upload
    guests: Mapping[int, str] = field(default_factory=dict)  # to be invited, with their names
    repeats: int | None = None  # the table of which this is the rematch
    starts_at: int | None = None  # the time for which it is set, on the wall clock


@dataclass(frozen=True, slots=True)
class ArrangedGame:
    """A game that a league or a queue has arranged."""

    origin: str  # no two tables have the same
    guild_id: int
    channel_id: int
    people: Sequence[tuple[int, str]]  # in the order of their seats, with their names
    options: Mapping[str, str]
    occasion: Text
    league: int | None = None
    closes_at: float | None = None
    daily: tuple[bytes, str] | None = None  # the day's seed, and the hash of its pack
    pack_hash: str | None = None  # in place of the usual pack's; empty for the house pack


def check_channel(server: Server, channel_ids: Collection[int | None]) -> None:
    if server.channels and set(server.channels).isdisjoint(channel_ids):
        raise Refusal(Message("This server's moderators allow no tables in this channel."))


async def check_room_for(tables: Tables, guild_id: int, user_id: int) -> None:
    await tables.admission.check_member(guild_id, user_id)
    most = (await tables.directory.server(guild_id)).most_each
    own = await tables.directory.tables_of(user_id)
    if sum(table.guild_id == guild_id and table.league is None for table in own) >= most:
        limit = _open_tables(most)
        if guild_id == DIRECT:
            raise Refusal(
                Message("Direct messages allow {limit} for each person. /tables lists yours.", limit=limit)
            )
        raise Refusal(
            Message("This server allows {limit} for each person. /tables lists yours.", limit=limit)
        )


def _open_tables(number: int) -> Text:
    return Plural("{n} open table", "{n} open tables", number)


async def check(tables: Tables, game: AnyGame, requester: Requester) -> Server:
    server = await tables.directory.server(requester.guild_id)
    if game.key in server.closed_games:
        raise Refusal(Message("This server's moderators have switched {game} off.", game=game.title))
    check_channel(server, (requester.channel_id, requester.parent_id))
    if (
        requester.guild_id != DIRECT
        and await tables.directory.count_limited(requester.guild_id) >= server.most_tables
    ):
        raise Refusal(
            Message("This server has reached its limit of {limit}.", limit=_open_tables(server.most_tables))
        )
    await check_room_for(tables, requester.guild_id, requester.user_id)
    return server


async def pack_text(tables: Tables, game: AnyGame, guild_id: int | None, pack_hash: str = "") -> str:
    if not pack_hash and guild_id is not None:
        pack_hash = (await tables.directory.server(guild_id)).packs.get(game.key, "")
    return await server_packs.text_of(tables, game, pack_hash)


class TablePack(NamedTuple):
    text: str
    name: str
    uploaded: bool  # it holds a player's file


async def pack_for(tables: Tables, game: AnyGame, guild_id: int, request: TableRequest) -> TablePack:
    packs = await server_packs.of(tables, game, guild_id)
    pack = packs.named(request.pack_name) or packs.usual
    plain, upload = await server_packs.text_of(tables, game, pack.hash), game.upload
    if upload and request.upload is not None:
        with refusing_overruns(
            Message("I gave up on reading that file."), Message("Save only its list, as CSV.")
        ):
            text = await tables.workers.run(
                _UPLOAD_SECONDS, upload.added_to, plain, request.upload, owner=Owner(guild_id)
            )
    elif upload and request.upload_from:
        earlier = await tables.directory.pack_by_hash(request.upload_from)
        text = await tables.run_rules(Owner(guild_id), upload.carried_over, plain, earlier)
    else:
        text = plain
    return TablePack(text, packs.name_at_table(pack.hash), text != plain)


def upload_of(table: Table) -> str:
    """A request's `upload_from`, to use the file that was brought to this table again."""
    return "" if table.uploaded is False else table.pack_hash


def seats_for(game: AnyGame, request: TableRequest) -> int:
    """How many seats the new table has.

    A table that only guests can join has no seats to spare, unless their number was asked for.
    """
    taken, players = 1 + request.computers + len(request.guests), request.players
    if request.guests and taken > (most := players or game.players[-1]):
        raise Refusal(
            Plural(
                "That makes {taken} players, you included, and the table has {n} seat.",
                "That makes {taken} players, you included, and the table has {n} seats.",
                most,
                taken=taken,
            )
        )
    if players is None and request.guests and request.options.get(options.ACCESS.key) != options.OPEN:
        players = max(taken, game.players[0])
    return lobby.seats_for(game, players, request.computers)


async def create(tables: Tables, game: AnyGame, requester: Requester, request: TableRequest) -> Table:
    capacity = seats_for(game, request)
    await check(tables, game, requester)  # before a file is read for nothing
    text, pack_name, uploaded = await pack_for(tables, game, requester.guild_id, request)
    async with tables.servers.lock(requester.guild_id):
        server = await check(tables, game, requester)
        table = Table(
            0, game.key, requester.guild_id, requester.channel_id, capacity, hash_of(text), new_seed()
        )
        table.edition, table.pack_name, table.uploaded = game.editions[-1].number, pack_name, uploaded
        table.in_private_thread = requester.in_private_thread
        if uploaded:
            table.uploader = request.uploader if request.upload is None else requester.user_id
        table.options = {options.PACE.key: server.pace, **request.options}
        table.lessons = [] if request.learning else None
        lobby.join(table, requester.user_id, requester.name)
        for _ in range(request.computers):
            lobby.add_computer(table, requester.user_id)
        for guest_id, name in request.guests.items():
            invitations.invite(table, requester.user_id, game, guest_id, name)
        table.capacity = capacity
        table.repeats = request.repeats
        if request.starts_at is not None:
            appointments.set_time(table, requester.user_id, request.starts_at, tables.clock.wall())
        if request.guests:
            table.revision += 1
        played = await _start(tables, game, table, text) if request.starts_at_once else None
        await tables.transactions.add(table, text, played)
    return table


async def _start(tables: Tables, game: AnyGame, table: Table, pack: str) -> LogBatch:
    """Starts the game of a table that is not stored yet."""
    sitting = await tables.run_rules(table, lambda: start_game(table, game, packed_view.parsed(game, pack)))
    return sitting.played


async def start_arranged(tables: Tables, game: AnyGame, arranged: ArrangedGame, *also: ExtraWrite) -> Table:
    """Opens a table with these people in their seats, and starts it. Asked again, it returns the same table."""
    game.check_players(len(arranged.people))
    packs = await server_packs.of(tables, game, arranged.guild_id)
    seed, pack_hash = arranged.daily or (new_seed(), arranged.pack_hash)
    if pack_hash is None:
        pack_hash = packs.usual.hash
    text = await server_packs.text_of(tables, game, pack_hash)
    table = Table(
        0, game.key, arranged.guild_id, arranged.channel_id, len(arranged.people), hash_of(text), seed
    )
    table.seats = [Seat(lobby.tidy_name(name), user_id) for user_id, name in arranged.people]
    table.options, table.uploaded = dict(arranged.options), False
    table.pack_name = packs.name_at_table(pack_hash)
    table.origin, table.occasion = arranged.origin, arranged.occasion
    table.league, table.closes_at, table.daily = arranged.league, arranged.closes_at, bool(arranged.daily)
    played = await _start(tables, game, table, text)
    try:
        await tables.transactions.add(table, text, played, *also)
    except Conflict:
        opened = await tables.directory.table_for(arranged.origin)
        assert opened is not None
        return opened
    return table
