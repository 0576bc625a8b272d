"""A server's ratings: one person's, and the best of a game."""

from bot.commands.reply import Reply
from bot.panels import text
from bot.panels.post import Post
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.records import Rating
from engines.tables import rating
from engines.tables.lobby import tidy_name

_LEADERS = 15


def _standing(own: Rating) -> str:
    return f"**{rating.shown(own)}** · {count(own.wins, 'win')} in {count(own.games, 'game')}"


def _server(reply: Reply) -> int:
    if reply.interaction.guild_id is None:
        raise Refusal("Each server has its own ratings. Ask in one.")
    return reply.interaction.guild_id


_WHAT_COUNTS = "-# Rated games are between people, with no computer moves, substitutes, hints or rewinds."


async def stats(reply: Reply, user_id: int, name: str = "") -> None:
    """Without a name, that of the person's newest seat."""
    own, games = await reply.tables.people.ratings(_server(reply), user_id=user_id), reply.tables.games
    lines = [f"{games[r.game].title}: {_standing(r)}" for r in own if r.game in games] or [
        "No rated games yet."
    ]
    names = {user_id: tidy_name(name)} if name else await reply.names(_server(reply), [user_id])
    await reply.send(
        Post(["\n".join([f"## Ratings of {text.known_as(user_id, names)}", *lines, _WHAT_COUNTS])])
    )


async def leaderboard(reply: Reply, game: AnyGame) -> None:
    best = (await reply.tables.people.ratings(_server(reply), game=game.key))[:_LEADERS]
    names = await reply.names(_server(reply), [r.user_id for r in best])
    lines = [
        f"{place}. {text.known_as(r.user_id, names)} {_standing(r)}" for place, r in enumerate(best, 1)
    ] or ["No rated games yet."]
    await reply.send(
        Post(["\n".join([f"## {text.escape(game.title)}: the best here", *lines, _WHAT_COUNTS])])
    )
