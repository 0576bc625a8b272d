"""`/gm pack upload`."""

from functools import partial

import discord
from discord import app_commands

from bot.features.packs import files, upload_panel
from bot.features.packs.check import check_pack
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from engines.core.errors import BadPack
from engines.core.messages import Message
from engines.core.packs import MOST_BYTES
from engines.tables import pack_moderation, pack_names, server_packs
from engines.uploads import pack_notes
from engines.uploads.sheets import check_size
from engines.workers.pool import refusing_overruns

_SECONDS = 60


@app_commands.describe(
    file="The pack, as an XLSX workbook or a TOML file",
    name="Keep it under this name for hosts to pick. Without one, new tables begin with it",
)
async def upload(
    reply: Reply, file: discord.Attachment, name: app_commands.Range[str, 1, pack_names.LONGEST] | None = None
) -> None:
    acting, tables = await moderator(reply), reply.tables
    check_size(file.size, MOST_BYTES)
    data, run = await file.read(), partial(tables.workers.run, _SECONDS, owner=reply.work_owner)
    try:
        with refusing_overruns(Message("I gave up on checking that pack.")):
            key, as_read, kept_as = await run(files.read, data, name, tables.games)
            game = tables.loader.game(key)
            packs = await server_packs.of(tables, game, acting.guild_id)
            pack_moderation.check_room(packs, game, kept_as)  # before the slow check
            compared = await server_packs.text_of(tables, game, (packs.named(kept_as) or packs.usual).hash)
            text = await run(pack_names.renamed, as_read, kept_as)
            await run(check_pack, text, tables.games, reply.say.language)
            notes = await run(pack_notes.on_reading, data, as_read)
    except BadPack as faults:
        await reply.send(upload_panel.not_uploaded(reply.say, faults))
        return
    with refusing_overruns(Message("I gave up on comparing that pack with the last.")):
        differences, picture = await run(files.changes, reply.say.plain, compared, text, tables.games)
    change = await pack_moderation.upload(acting, game, kept_as, text, usual=not name)
    await reply.send(upload_panel.uploaded(reply.say, game, kept_as, change, differences, picture, notes))
