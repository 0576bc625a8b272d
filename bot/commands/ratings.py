"""A server's ratings: one person's, and the best of a game."""

from bot.commands.reply import Reply
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Post, page_of, rows
from engines.club import history
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.records import Rating
from engines.tables import rating
from engines.tables.lobby import tidy_name

_ON_A_PAGE = 15
_WHAT_COUNTS = "-# A game is rated if only people start it, against each other and without hints."


def _standing(own: Rating) -> str:
    return f"**{rating.shown(own)}** · {count(own.wins, 'win')} in {count(own.games, 'game')}"


async def stats(reply: Reply, user_id: int, name: str = "") -> None:
    """Shows a person's ratings. Without a name, they go by that of their newest seat."""
    directory, games = reply.tables.directory, reply.tables.games
    own = await directory.ratings(reply.guild_id, user_id=user_id)
    lines = [f"{games[r.game].title}: {_standing(r)}" for r in own if r.game in games] or [
        "No rated games yet."
    ]
    record = history.reliability(await directory.games_of(reply.guild_id, user_id), user_id)
    if record.games:
        lines.append(f"Finished {record.finished} of the last {count(record.games, 'game')} against people.")
    names = {user_id: tidy_name(name)} if name else await reply.names(reply.guild_id, [user_id])
    await reply.send(
        Post(["\n".join([f"## Ratings of {text.known_as(user_id, names)}", *lines, _WHAT_COUNTS])])
    )


async def leaderboard(reply: Reply, game: AnyGame) -> None:
    await reply.send(await _page(reply, game, 1))


async def leaders(reply: Reply, control: Control) -> None:
    """Shows a page of the leaderboard. A public one stays as it is, and its other pages come in private."""
    await reply.show(await _page(reply, reply.tables.game(control.key), control.page))


async def _page(reply: Reply, game: AnyGame, wanted: int) -> Post:
    ranked = await reply.tables.directory.ratings(reply.guild_id, game=game.key)
    shown, turners = page_of(
        list(enumerate(ranked, 1)), Control(Action.LEADERS, page=wanted, key=game.key), _ON_A_PAGE
    )
    names = await reply.names(reply.guild_id, [r.user_id for _, r in shown])
    lines = [f"{n}. {text.known_as(r.user_id, names)} {_standing(r)}" for n, r in shown] or [
        "No rated games yet."
    ]
    return Post(
        ["\n".join([f"## {text.escape(game.title)}: the best here", *lines, _WHAT_COUNTS]), *rows(*turners)]
    )
