"""`/help`, `/game rules` and `/game lookup`."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Range

from bot.features.help import panel
from bot.features.help.controls import ShowRules
from bot.interactions import locate
from bot.interactions.reply import Reply
from bot.messages.markdown import Markup
from bot.messages.post import Post
from engines.core import lookup
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.packs import Pack
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import opening, packed_view

_LONGEST_ARTICLE = 900


async def help_(reply: Reply) -> None:
    guild_id = reply.interaction.guild_id
    closed = (await reply.tables.directory.server(guild_id)).closed_games if guild_id else ()
    await reply.send(panel.help_page(reply.say, reply.tables.games, closed, in_server=guild_id is not None))


async def rules(reply: Reply, game: AnyGame) -> None:
    await show_rules(reply, ShowRules(game=game.key))


async def show_rules(reply: Reply, control: ShowRules) -> None:
    """Shows the rules. A table's are of its edition, and have the numbers of the pack that it plays with."""
    table = await reply.tables.directory.get(control.table) if control.table else None
    game = reply.tables.loader.game(table.game if table else control.game)
    table = table or await _table_here(reply, game)
    pack = await _pack_of(reply, game, table)
    post = await reply.run_rules(
        panel.rules, reply.say, game, pack, control, table.edition if table else None
    )
    await reply.show_page(control, post)


@app_commands.describe(name="Its name, or something like it")
async def look_up(reply: Reply, game: AnyGame, name: Range[str, 1, 100]) -> None:
    say, pack = reply.say, await _pack_of(reply, game, await _table_here(reply, game))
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
    await reply.send(Post(["\n\n".join(articles)]))


async def _table_here(reply: Reply, game: AnyGame) -> Table | None:
    with suppress(Refusal):
        return await locate.find(reply, game, None)
    return None


async def _pack_of(reply: Reply, game: AnyGame, table: Table | None) -> Pack:
    """The table's pack, or without a table, the one that a new table would get."""
    if table:
        return await reply.tables.loader.pack(table)
    text = await opening.pack_text(reply.tables, game, reply.interaction.guild_id)
    return await reply.run_rules(packed_view.parsed, game, text)
