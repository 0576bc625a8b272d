"""Handing out the pack that a server plays a game with. It holds no secret, so anyone may ask."""

from bot.commands.reply import Reply
from bot.jobs import pack_files
from bot.panels.post import Download, Post
from engines.core.game import AnyGame
from engines.tables import opening
from engines.workers.pool import refusing_overruns

_SECONDS = 30


async def export(reply: Reply, game: AnyGame) -> None:
    text = await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
    with refusing_overruns("the workbook"):
        workbook = await reply.tables.workers.run(
            _SECONDS, pack_files.workbook, text, reply.tables.games, owner=reply.work_owner
        )
    words = (
        f"All the components of {game.title}, twice: as text, and as a workbook with its help inside. "
        "Edit either. A moderator can then give it to `/gm pack upload`."
    )
    files = Download(f"{game.key}.toml", text.encode()), Download(f"{game.key}.xlsx", workbook)
    await reply.send(Post([words, *files]))
