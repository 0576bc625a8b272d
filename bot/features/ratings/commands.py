"""A server's ratings: one person's, and the best of a game."""

from collections import Counter

import discord
from discord import app_commands

from bot.features.board.rating_changes import EARLY_WINS
from bot.features.ratings import hall_of_fame
from bot.features.ratings.controls import ShowLeaderboard
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.post import Post, page_of, rows
from engines.club import history
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Ordinal, Plural, Text
from engines.store.models.results import Outcome, Rating
from engines.tables.lobby import tidy_name
from engines.tables.results import rating

_ON_A_PAGE = 15
_NONE_YET = Message("No rated games yet.")
_WHAT_COUNTS = Message(
    "A game is rated if only people start it, against each other, without hints and not in private."
)
_WHO_IS_MISSING = Message(
    "A win over someone who leaves in the first few moves counts only for the leaver, so the winner may not be listed."
)
_PROVISIONAL = Plural(
    "**Provisional**, with fewer than {n} game",
    "**Provisional**, with fewer than {n} games",
    rating.ESTABLISHED_GAMES,
)


async def visible_games(reply: Reply, user_id: int) -> list[Outcome]:
    """The person's finished games that the asker may see, the latest first."""
    found = await reply.tables.directory.games_of(reply.guild_id, user_id)
    return [
        game for game in found if game.game in reply.tables.games and await reply.viewer.may_see_result(game)
    ]


def _standing(own: Rating) -> Text:
    wins = Plural("{n} win", "{n} wins", own.wins)
    return Plural(
        "**{rating}** · {wins} in {n} game",
        "**{rating}** · {wins} in {n} games",
        own.games,
        rating=rating.shown(own),
        wins=wins,
    )


def _own_line(title: str, own: Rating) -> Text:
    line = Message("{game}: {rating}", game=title, rating=_standing(own))
    return Joined([line, Message("provisional")], " · ") if rating.is_provisional(own) else line


@app_commands.describe(player="Whose, if not your own")
async def stats(reply: Reply, player: discord.User | None = None) -> None:
    whose = player or reply.interaction.user
    user_id, name = whose.id, whose.display_name
    games, played = reply.tables.games, await visible_games(reply, user_id)
    own = {r.game: r for r in await reply.tables.directory.ratings(reply.guild_id, user_id=user_id)}
    uncounted = Counter(g.game for g in played if g.rated and g.placing_of(user_id) and g.game not in own)
    lines = [_own_line(games[key].title, each) for key, each in own.items() if key in games]
    lines += [
        Plural(
            "{game}: no rating yet · {n} game that did not count",
            "{game}: no rating yet · {n} games that did not count",
            number,
            game=games[key].title,
        )
        for key, number in uncounted.items()
    ]
    lines = lines or [_NONE_YET]
    record = history.reliability(played, user_id)
    if record.games:
        lines.append(
            Plural(
                "Stayed for {stayed} of {n} game against people.",
                "Stayed for {stayed} of the last {n} games against people.",
                record.games,
                stayed=record.finished,
            )
        )
    say = reply.say
    heading = say.title(Message("Ratings of {name}", name=text.person(tidy_name(name))))
    ratings = say.lines([heading, *lines, say.small(Joined([_WHAT_COUNTS, EARLY_WINS]))])
    await reply.send(Post([ratings, *await hall_of_fame.summary(reply, user_id)]))


@app_commands.describe(game="Which game", public="Post it for everyone in this channel")
async def leaderboard(reply: Reply, game: str, public: bool = False) -> None:
    await reply.acknowledge(public=public)
    await reply.send(await _page(reply, reply.tables.loader.game(game), 1))


async def leaders(reply: Reply, control: ShowLeaderboard) -> None:
    """Shows a page of the leaderboard. A public one stays as it is, and its other pages come in private."""
    await reply.show(await _page(reply, reply.tables.loader.game(control.game), control.page))


async def _page(reply: Reply, game: AnyGame, wanted: int) -> Post:
    ranked = rating.ranked(await reply.tables.directory.ratings(reply.guild_id, game=game.key))
    say = reply.say
    shown, turners = page_of(say, ranked, ShowLeaderboard(game.key, page=wanted), _ON_A_PAGE)
    names = await reply.names(reply.guild_id, [own.user_id for _, own in shown])

    def entry(own: Rating) -> Text:
        return Joined([text.known_as(own.user_id, names), _standing(own)])

    # Discord would number a list of "1." and "2." anew, and so part those who share a rank.
    lines: list[Text] = [Joined([Ordinal(rank), entry(own)]) for rank, own in shown if rank]
    if provisional := [entry(own) for rank, own in shown if rank is None]:
        lines += [_PROVISIONAL, *provisional]
    heading = say.title(Message("{game}: ratings here", game=game.title))
    note = say.small(Joined([_WHAT_COUNTS, _WHO_IS_MISSING]))
    return Post([say.lines([heading, *(lines or [_NONE_YET]), note]), *rows(*turners)])
