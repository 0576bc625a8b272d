"""A server's own components for a game."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.commands import pack_export
from bot.commands.general import game_choices
from bot.commands.gm.guard import moderator
from bot.commands.reply import Desk, Reply, answering
from bot.jobs import pack_files
from bot.panels import moderation
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.errors import BadPack
from engines.core.packs import MOST_BYTES
from engines.tables import opening
from engines.uploads import pack_notes
from engines.uploads.sheets import check_size
from engines.workers.pool import refusing_overruns

_CHECK_SECONDS = 60


async def reset(reply: Reply, control: Control) -> None:
    game = reply.tables.game(control.key)
    await (await moderator(reply)).set_up(
        f"went back to the house pack for {game.title}",
        lambda server: replace(
            server, packs={key: kept for key, kept in server.packs.items() if key != game.key}
        ),
    )
    await reply.show(Post([f"New tables of {game.title} use the house pack."]))


def add_commands(gm: app_commands.Group, desk: Desk) -> None:
    group = app_commands.Group(name="pack", description="This server's own components for a game", parent=gm)

    @group.command(description="Get the pack that this server plays a game with, to edit. Anyone may")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=game_choices(desk))
    async def export(interaction: discord.Interaction, game: str) -> None:
        async with answering(desk, interaction) as reply:
            await pack_export.export(reply, desk.tables.game(game))

    @group.command(description="Use an edited pack for new tables. Running tables keep theirs")
    @app_commands.describe(file="The pack, as an XLSX workbook or a TOML file")
    async def upload(interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with answering(desk, interaction) as reply:
            acting = await moderator(reply)
            check_size(file.size, MOST_BYTES)
            data, run = (
                await file.read(),
                partial(desk.tables.workers.run, _CHECK_SECONDS, owner=reply.work_owner),
            )
            try:
                with refusing_overruns("checking that pack"):
                    key, text = await run(pack_files.checked, data, reply.tables.games)
                    notes = await run(pack_notes.on_reading, data, text)
            except BadPack as faults:
                await reply.send(moderation.not_uploaded(faults))
                return
            game = desk.tables.game(key)
            old = await opening.pack_text(desk.tables, game, acting.guild_id)
            with refusing_overruns("comparing that pack with the last"):
                changes, picture = await run(pack_files.changes, old, text, reply.tables.games)
            await acting.use_pack(game, text)
            await reply.send(moderation.uploaded(game, changes, picture, notes))

    @group.command(name="reset", description="Go back to the house pack for new tables")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=game_choices(desk))
    async def ask_to_reset(interaction: discord.Interaction, game: str) -> None:
        async with answering(desk, interaction) as reply:
            await moderator(reply)
            question = (
                f"Drop this server's pack for {desk.tables.game(game).title}? Export it first to keep a copy."
            )
            await reply.send(moderation.confirmation(question, "Reset", Control(Action.GM_RESET, key=game)))
