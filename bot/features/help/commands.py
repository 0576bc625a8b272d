"""The list of commands, `/game rules` and `/game lookup`."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from discord import app_commands
from discord.app_commands import Range

from bot import drawing
from bot.features.help import panel
from bot.features.help.controls import ShowCommands, ShowRules
from bot.interactions import locate
from bot.interactions.reply import Reply
from bot.messages.markdown import Markup
from bot.messages.post import Post
from bot.render import scenes
from bot.render.artist import Picture
from engines.core import incidents, lookup
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.words import shorten
from engines.store.models.table import Status, Table
from engines.tables import opening, packed_view

log = logging.getLogger(__name__)

_LONGEST_ARTICLE = 900


async def show_commands(reply: Reply, control: ShowCommands) -> None:
    await reply.send(panel.commands(reply.say, next(iter(reply.tables.games.values()))))


async def rules(reply: Reply, game: AnyGame) -> None:
    await show_rules(reply, ShowRules(game=game.key))


async def show_rules(reply: Reply, control: ShowRules) -> None:
    """Shows the rules. A table's are of its edition, and have the numbers of the pack that it plays with."""
    table = await reply.tables.directory.get(control.table) if control.table else None
    game = reply.tables.loader.game(table.game if table else control.game)
    table = table or await _table_here(reply, game)
    pack = await reply.run_rules(packed_view.parsed, game, await _pack_text(reply, game, table))
    post = await reply.run_rules(
        panel.rules, reply.say, game, pack, control, table.edition if table else None
    )
    await reply.show_page(control, post)


@app_commands.describe(name="Its name, or something like it")
async def look_up(reply: Reply, game: AnyGame, name: Range[str, 1, 100]) -> None:
    say, pack_text = reply.say, await _pack_text(reply, game, await _table_here(reply, game))
    pack = await reply.run_rules(packed_view.parsed, game, pack_text)
    found = await reply.run_rules(lookup.find, game, pack, name, say.language)
    if not found:
        raise Refusal(
            Message(
                "I found nothing like “{typed}” in {game}. /{command} rules has it all.",
                typed=shorten(name, 60),
                game=game.title,
                command=game.key,
            )
        )
    articles = (
        say.lines([say.bold(each.name), Markup(shorten(say(each.text), _LONGEST_ARTICLE))]) for each in found
    )
    await reply.send(Post([*await _faces(reply, game, pack_text, found), "\n\n".join(articles)]))


async def _faces(
    reply: Reply, game: AnyGame, pack_text: str, found: Sequence[lookup.Article]
) -> list[Picture]:
    """A picture of the components that were found. The articles say it all, so they go without if it fails."""
    ids = [article.component.id for article in found if article.component]
    if not ids or reply.say.text_first:
        return []
    paint = partial(scenes.components, reply.say.plain, ids)
    try:
        return await drawing.from_pack(reply.tables, reply.work_owner, game, pack_text, paint, now=True)
    except Exception as error:
        incidents.report(log, f"Components of {game.key} could not be drawn", error)
        return []


async def _table_here(reply: Reply, game: AnyGame) -> Table | None:
    """The running table that is meant, or else the person's one lobby in this channel."""
    with suppress(Refusal):
        return await locate.find(reply, game, None)
    here = (game.key, Status.LOBBY, reply.interaction.channel_id)
    own = await reply.tables.directory.tables_of(reply.user_id)
    lobbies = [table for table in own if (table.game, table.status, table.channel_id) == here]
    return lobbies[0] if len(lobbies) == 1 else None


async def _pack_text(reply: Reply, game: AnyGame, table: Table | None) -> str:
    """The table's pack, or without a table, the one that a new table would get."""
    if table:
        return await reply.tables.directory.pack_text(table)
    return await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
