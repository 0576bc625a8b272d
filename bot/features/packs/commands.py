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
from bot.messages.markdown import Markup
from bot.messages.post import Download, Post
from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.packs import MOST_BYTES
from engines.tables import opening
from engines.uploads import pack_notes
from engines.uploads.sheets import check_size
from engines.workers.pool import refusing_overruns

_CHECK_SECONDS, _EXPORT_SECONDS = 60, 30


async def reset(reply: Reply, control: ResetPack) -> None:
    game = reply.tables.loader.game(control.game)
    await (await moderator(reply)).set_up(
        f"went back to the house pack for {game.title}",
        lambda server: replace(
            server, packs={key: kept for key, kept in server.packs.items() if key != game.key}
        ),
    )
    await reply.show(Post([f"New tables of {game.title} use the house pack."]))


async def export(reply: Reply, game: AnyGame) -> None:
    """Hands out the pack that the server plays with. It holds no secret, so anyone may ask."""
    text = await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
    with refusing_overruns("the workbook"):
        workbook = await reply.tables.workers.run(
            _EXPORT_SECONDS, files.workbook, text, reply.tables.games, owner=reply.work_owner
        )
    words = (
        f"All the components of {game.title}, twice: as text, and as a workbook with its help inside. "
        "Edit either. A moderator can then give it to `/gm pack upload`."
    )
    both = Download(f"{game.key}.toml", text.encode()), Download(f"{game.key}.xlsx", workbook)
    await reply.send(Post([words, *both]))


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
        with refusing_overruns("checking that pack"):
            key, text = await run(files.checked, data, reply.tables.games)
            notes = await run(pack_notes.on_reading, data, text)
    except BadPack as faults:
        await reply.send(panel.not_uploaded(faults))
        return
    game = reply.tables.loader.game(key)
    old = await opening.pack_text(reply.tables, game, acting.guild_id)
    with refusing_overruns("comparing that pack with the last"):
        changes, picture = await run(files.changes, old, text, reply.tables.games)
    await acting.use_pack(game, text)
    await reply.send(panel.uploaded(game, changes, picture, notes))


@app_commands.describe(game="Which game")
async def ask_to_reset(reply: Reply, game: str) -> None:
    await moderator(reply)
    question = (
        f"Drop this server's pack for {reply.tables.loader.game(game).title}? Export it first to keep a copy."
    )
    await reply.send(confirmation(reply.say, Markup(question), "Reset", ResetPack(game)))
