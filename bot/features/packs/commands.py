"""A server's own components for a game."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.features.packs import files, panel
from bot.features.packs.controls import ResetPack
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.messages.confirmation import confirmation
from bot.messages.post import Download, Post
from engines.core.errors import BadPack, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.packs import MOST_BYTES
from engines.tables import opening
from engines.uploads import pack_notes
from engines.uploads.sheets import check_size
from engines.workers.pool import refusing_overruns

_CHECK_SECONDS, _EXPORT_SECONDS = 60, 30


async def reset(reply: Reply, control: ResetPack) -> None:
    game = reply.tables.loader.game(control.game)
    await (await moderator(reply)).set_up(
        Message("went back to the house pack for {game}", game=game.title),
        lambda server: replace(
            server, packs={key: kept for key, kept in server.packs.items() if key != game.key}
        ),
    )
    await reply.show(Post([reply.say(Message("New tables of {game} use the house pack.", game=game.title))]))


async def export(reply: Reply, game: AnyGame) -> None:
    """Hands out the pack that the server plays with. It holds no secret, so anyone may ask."""
    text = await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
    with refusing_overruns(Message("I gave up on making the workbook.")):
        workbook = await reply.tables.workers.run(
            _EXPORT_SECONDS, files.workbook, text, reply.tables.games, owner=reply.work_owner
        )
    words = Message(
        "All the components of {game}, twice: as text, and as a workbook with its help inside. "
        "Edit either. A moderator can then give it to `/gm pack upload`.",
        game=game.title,
    )
    both = Download(f"{game.key}.toml", text.encode()), Download(f"{game.key}.xlsx", workbook)
    await reply.send(Post([reply.say(words), *both]))


@app_commands.describe(game="Which game")
async def export_named(reply: Reply, game: str) -> None:
    await export(reply, reply.tables.loader.game(game))


@app_commands.describe(file="The pack, as an XLSX workbook or a TOML file")
async def upload(reply: Reply, file: discord.Attachment) -> None:
    acting = await moderator(reply)
    check_size(file.size, MOST_BYTES)
    data, run = (
        await file.read(),
        partial(reply.tables.workers.run, _CHECK_SECONDS, owner=reply.work_owner),
    )
    try:
        with refusing_overruns(Message("I gave up on checking that pack.")):
            key, text = await run(files.checked, data, reply.tables.games, reply.say.language)
            notes = await run(pack_notes.on_reading, data, text)
    except BadPack as faults:
        await reply.send(panel.not_uploaded(reply.say, faults))
        return
    game = reply.tables.loader.game(key)
    old = await opening.pack_text(reply.tables, game, acting.guild_id)
    with refusing_overruns(Message("I gave up on comparing that pack with the last.")):
        changes, picture = await run(files.changes, reply.say.plain, old, text, reply.tables.games)
    await acting.use_pack(game, text)
    await reply.send(panel.uploaded(reply.say, game, changes, picture, notes))


@app_commands.describe(game="Which game")
async def ask_to_reset(reply: Reply, game: str) -> None:
    server = await reply.tables.directory.server((await moderator(reply)).guild_id)
    title = reply.tables.loader.game(game).title
    if game not in server.packs:
        raise Refusal(Message("This server plays {game} with the house pack already.", game=title))
    question = Message("Drop this server's pack for {game}? Export it first to keep a copy.", game=title)
    await reply.send(confirmation(reply.say, question, Message("Reset"), ResetPack(game)))
