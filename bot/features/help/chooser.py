"""Choosing a game, in `/help` and wherever a button opens the chooser."""

from collections.abc import Callable, Mapping, Sequence

from bot import drawing
from bot.features.help import chooser_panel
from bot.features.help.controls import ChooseGame, ShowGame
from bot.interactions.reply import Reply
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from bot.render import covers
from bot.render.artist import Picture
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner


async def help_(reply: Reply) -> None:
    await choose(reply, ChooseGame(in_help=True))


async def choose(reply: Reply, control: ChooseGame) -> None:
    post = await shelf(reply.tables, reply.say, reply.work_owner, reply.interaction.guild_id, control)
    await reply.show_page(control, post)


async def shelf(
    tables: Tables, say: MarkdownWriter, owner: Owner, guild_id: int | None, control: ChooseGame
) -> Post:
    """The chooser. It may be posted in public, since each of its buttons answers in private."""
    games = await _offered(tables, guild_id)
    picture = await _drawn(tables, say, owner, covers.shelf, chooser_panel.on_page(say, games, control))
    return chooser_panel.shelf(say, games, control, picture, in_server=guild_id is not None)


async def show_game(reply: Reply, control: ShowGame) -> None:
    game, guild_id = reply.tables.loader.game(control.game), reply.interaction.guild_id
    games = await _offered(reply.tables, guild_id)
    if game not in games:
        raise Refusal(Message("This server's moderators have switched {game} off.", game=game.title))
    back = ChooseGame(control.learning, control.in_help, page=games.index(game) // covers.ON_A_SHELF + 1)
    picture = await _drawn(reply.tables, reply.say, reply.work_owner, covers.cover, [game])
    await reply.show(chooser_panel.one_game(reply.say, game, back, picture, in_server=guild_id is not None))


async def _offered(tables: Tables, guild_id: int | None) -> list[AnyGame]:
    closed = (await tables.directory.server(guild_id)).closed_games if guild_id else ()
    return [game for game in tables.games.values() if game.key not in closed]


async def _drawn(
    tables: Tables,
    say: MarkdownWriter,
    owner: Owner,
    paint: Callable[[Writer, Mapping[str, AnyGame]], Picture],
    games: Sequence[AnyGame],
) -> Picture | None:
    return None if say.text_first else await drawing.of_games(tables, say.plain, owner, paint, games)
