"""Handing out a server's packs. They hold no secret, so anyone may ask."""

from discord import app_commands

from bot.features.lobby.lists import of_values
from bot.features.packs import controls, files
from bot.interactions.reply import Reply, number_in
from bot.messages.post import Download, Part, Post
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.store.models.table import DIRECT
from engines.tables import pack_names, server_packs
from engines.workers.pool import refusing_overruns

_SECONDS = 30


async def export(reply: Reply, game: AnyGame) -> None:
    await _send(reply, game, None)


@app_commands.describe(game="Which game")
async def export_named(reply: Reply, game: str) -> None:
    await _send(reply, reply.tables.loader.game(game), None)


async def export_clicked(reply: Reply, control: controls.ExportPack) -> None:
    await _send(reply, reply.tables.loader.game(control.game), control.pack)


async def export_picked(reply: Reply, control: controls.PickPackToExport) -> None:
    await _send(reply, reply.tables.loader.game(control.game), number_in(reply.picked))


async def _send(reply: Reply, game: AnyGame, number: int | None) -> None:
    """Sends the pack of that number, or else the usual one."""
    tables = reply.tables
    packs = await server_packs.of(tables, game, reply.interaction.guild_id or DIRECT)
    pack = packs.usual if number is None else packs.numbered(number)
    text = await server_packs.text_of(tables, game, pack.hash)
    with refusing_overruns(Message("I gave up on making the workbook.")):
        workbook = await tables.workers.run(
            _SECONDS, files.workbook, text, tables.games, owner=reply.work_owner
        )
    words = Message(
        "**{pack}:** all the components of {game}, twice: as text, and as a workbook with its help inside. "
        "Edit either. A moderator can then give it to `/gm pack upload`.",
        pack=pack_names.shown(pack.name),
        game=game.title,
    )
    parts: list[Part] = [
        reply.say(words),
        Download(f"{game.key}.toml", text.encode()),
        Download(f"{game.key}.xlsx", workbook),
    ]
    if packs.uploads:
        another = Message("Get another pack…")
        parts.append(of_values(reply.say, controls.PickPackToExport(game.key), another, packs.as_values()))
    await reply.send(Post(parts))
