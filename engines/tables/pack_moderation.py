"""What a moderator can do with the server's packs. Tables, leagues and challenges keep the ones that they have."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.store.models.settings import NamedPack, Server
from engines.store.models.table import Status
from engines.store.packs import dropping_if_unused, hash_of, keeping_pack
from engines.tables import pack_names, server_packs
from engines.tables.moderation import Moderator
from engines.tables.server_packs import GamePacks
from engines.tables.service import Tables
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Baseline

MOST_UPLOADS = 10  # for each game in a server


class Change(NamedTuple):
    before: GamePacks
    after: GamePacks


def check_room(packs: GamePacks, game: AnyGame, name: str) -> None:
    if len(packs.uploads) >= MOST_UPLOADS and not packs.named(name):
        raise Refusal(
            Message(
                "A server keeps at most {n} packs for {game}. Delete one under /gm pack list, "
                "or replace one by giving its name.",
                n=MOST_UPLOADS,
                game=game.title,
            )
        )


async def upload(moderator: Moderator, game: AnyGame, name: str, pack_text: str, *, usual: bool) -> Change:
    """Keeps the pack under that name, in place of any that has it. The text must have been checked."""

    def add(packs: GamePacks) -> GamePacks:
        check_room(packs, game, name)
        new = NamedPack(name, hash_of(pack_text))
        if old := packs.named(name):
            new = old if old.hash == new.hash else replace(new, earlier=old.hash)
            packs = _swapped(packs, old, new)
        else:
            packs = replace(packs, uploads=(*packs.uploads, new))
        return replace(packs, usual=new) if usual else packs

    if usual:
        what = Message("Uploaded the pack “{name}” for {game}, as the usual one.", name=name, game=game.title)
    else:
        what = Message("Uploaded the pack “{name}” for {game}.", name=name, game=game.title)
    return await _change(moderator, game, what, add, pack_text)


async def make_usual(moderator: Moderator, game: AnyGame, pack: NamedPack) -> Change:
    what = Message(
        "Made “{name}” the usual pack for {game}.", name=pack_names.shown(pack.name), game=game.title
    )
    return await _change(
        moderator, game, what, lambda packs: replace(packs, usual=packs.numbered(pack.number))
    )


async def bring_back(moderator: Moderator, game: AnyGame, pack: NamedPack) -> Change:
    """Swaps the pack with the upload that it replaced."""

    def swap(packs: GamePacks) -> GamePacks:
        if not (now := packs.numbered(pack.number)).earlier:
            raise Refusal(Message("“{name}” has replaced no other upload.", name=now.name))
        return _swapped(packs, now, NamedPack(now.name, now.earlier, now.hash))

    what = Message("Brought back the other upload of “{name}” for {game}.", name=pack.name, game=game.title)
    return await _change(moderator, game, what, swap)


async def delete(moderator: Moderator, game: AnyGame, pack: NamedPack) -> Change:
    """If it was the usual one, the house pack takes its place."""

    def without(packs: GamePacks) -> GamePacks:
        if (gone := packs.numbered(pack.number)) == packs.house:
            raise Refusal(Message("The house pack cannot be deleted."))
        uploads = tuple(each for each in packs.uploads if each != gone)
        return GamePacks(packs.house, uploads, packs.house if packs.usual == gone else packs.usual)

    what = Message("Deleted the pack “{name}” for {game}.", name=pack.name, game=game.title)
    return await _change(moderator, game, what, without)


def _swapped(packs: GamePacks, old: NamedPack, new: NamedPack) -> GamePacks:
    uploads = tuple(new if each == old else each for each in packs.uploads)
    return GamePacks(packs.house, uploads, new if packs.usual == old else packs.usual)


async def _change(
    moderator: Moderator, game: AnyGame, what: Text, change: Callable[[GamePacks], GamePacks], *texts: str
) -> Change:
    """Stores the change with its audit entry and these new texts, and drops the texts that nothing uses now."""
    tables, guild_id = moderator.tables, moderator.guild_id
    async with tables.servers.lock(guild_id):
        before = await server_packs.of(tables, game, guild_id)
        after = change(before)
        await tables.servers.set(
            _holding(await tables.directory.server(guild_id), game, after),
            moderator.audit_entry(what),
            *map(keeping_pack, texts),
            *map(dropping_if_unused, _hashes(before) - _hashes(after)),
        )
    if after.uploads != before.uploads:
        for table in await tables.directory.tables_in(guild_id):
            if table.game == game.key and table.status is Status.LOBBY:
                await _show_again(tables, game, table.id)
    return Change(before, after)


def _holding(server: Server, game: AnyGame, packs: GamePacks) -> Server:
    usual = server.packs | {game.key: packs.usual.hash}
    named = server.named_packs | {game.key: packs.uploads}
    return replace(
        server,
        packs={key: each for key, each in usual.items() if each},
        named_packs={key: each for key, each in named.items() if each},
    )


def _hashes(packs: GamePacks) -> set[str]:
    return {each for pack in packs.uploads for each in (pack.hash, pack.earlier) if each}


@retried
async def _show_again(tables: Tables, game: AnyGame, table_id: int) -> None:
    """Has a lobby's post brought up to date, since it lists the server's packs."""
    async with tables.locked(table_id) as table:
        if table.status is Status.LOBBY:
            before = Baseline.of(table)
            if table.pack_hash == hash_of(game.house_pack_text):
                table.pack_name = pack_names.HOUSE
            table.revision += 1
            await tables.save(table, before)
