"""What is left of finished games: records, replays and ratings."""

from bot.commands.reply import Reply
from bot.jobs.film import film
from bot.panels import text
from bot.panels.controls import Control
from bot.panels.post import Download, Post
from bot.render.artist import Picture
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.words import count
from engines.store.records import Rating
from engines.tables import rating, record

_LEADERS, _FILM_SECONDS = 15, 90


async def _record(reply: Reply, control: Control) -> record.Record:
    table, store = await reply.tables.get(control.table), reply.tables.store
    return record.of_table(
        table, await store.log(table.id, 0, table.revision), await store.pack_text(table.pack_hash)
    )


async def export(reply: Reply, control: Control) -> None:
    kept = await _record(reply, control)
    name = f"{kept.game}-{control.table}.json"
    await reply.send(
        Post(
            [
                f"`tablekeeper verify {name}` replays this and confirms every roll and draw.",
                Download(name, record.dump(kept)),
            ]
        )
    )


async def replay(reply: Reply, control: Control) -> None:
    try:
        data = await reply.tables.workers.run(_FILM_SECONDS, film, await _record(reply, control))
    except TimeoutError:
        raise Refusal(
            "The replay took too long here. `tablekeeper replay` makes one from the record."
        ) from None
    await reply.send(Post([Picture("replay.gif", data, f"An animated replay of table {control.table}.")]))


def _standing(own: Rating) -> str:
    return f"**{rating.shown(own)}** · {count(own.wins, 'win')} in {count(own.games, 'game')}"


def _server(reply: Reply) -> int:
    if reply.interaction.guild_id is None:
        raise Refusal("Each server has its own ratings. Ask in one.")
    return reply.interaction.guild_id


_WHAT_COUNTS = "-# Rated games are between people, with no computer moves, substitutes, hints or rewinds."


async def stats(reply: Reply, user_id: int) -> None:
    own, games = await reply.tables.people.ratings(_server(reply), user_id=user_id), reply.tables.games
    lines = [f"{games[r.game].title}: {_standing(r)}" for r in own if r.game in games] or [
        "No rated games yet."
    ]
    await reply.send(Post(["\n".join([f"## Ratings of <@{user_id}>", *lines, _WHAT_COUNTS])]))


async def leaderboard(reply: Reply, game: AnyGame) -> None:
    best = (await reply.tables.people.ratings(_server(reply), game=game.key))[:_LEADERS]
    lines = [f"{place}. <@{r.user_id}> {_standing(r)}" for place, r in enumerate(best, 1)] or [
        "No rated games yet."
    ]
    await reply.send(
        Post(["\n".join([f"## {text.escape(game.title)}: the best here", *lines, _WHAT_COUNTS])])
    )
