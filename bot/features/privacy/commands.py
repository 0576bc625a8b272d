"""The Privacy button of `/help`, `/my-data` and `/forget-me`."""

import gzip

from pydantic_core import to_json

from bot.features.privacy.controls import ForgetMe, ShowPrivacy
from bot.interactions.reply import Reply
from bot.messages.confirmation import confirmation
from bot.messages.post import Download, Post
from bot.messages.titles import some_of, title
from engines.core.installation import ASSETS
from engines.core.messages import Message, Plural, Text
from engines.store.models.table import Status

_LARGE = 5_000_000  # bytes, well under the 10 MB that Discord takes
_MOST_NAMED = 10  # tables


async def privacy(reply: Reply, control: ShowPrivacy) -> None:
    await reply.send(Post([(ASSETS / "privacy.md").read_text(encoding="utf-8")]))


async def my_data(reply: Reply) -> None:
    data = to_json(await reply.club.stored_about(reply.user_id), indent=1)
    file = (
        Download("my-data.json.gz", gzip.compress(data))
        if len(data) > _LARGE
        else Download("my-data.json", data)
    )
    what = Message("This is what I store about you, in every server. Only you see it.")
    more = Message(
        "A finished game's moves are in its Record, under `/history`. `/forget-me` deletes your data."
    )
    await reply.send(Post([reply.say.lines([what, reply.say.small(more)]), file]))


async def ask_to_forget(reply: Reply) -> None:
    own = await reply.tables.directory.tables_of(reply.user_id)
    shared = [table for table in own if not table.direct]
    running = [
        title(reply.tables.games[table.game], table)
        for table in sorted(shared, key=lambda table: table.id)
        if table.status is Status.RUNNING
    ]
    lines: list[Text] = [
        Message(
            "This deletes your name, settings, ratings, history and list of blocks, in every server, and your games "
            "in direct messages. You leave all queues and leagues. Names in any file of yours are removed."
        )
    ]
    if running:
        lines.append(_giving_up(running))
    if lobbies := len(shared) - len(running):
        lines.append(Plural("You leave {n} lobby.", "You leave {n} lobbies.", lobbies))
    if not own:
        lines.append(Message("You are at no open table."))
    mark = Message(
        "A scrambled form of your Discord id stays for a year, so that I forget you again after a restore. It "
        "stays longer while someone bans or blocks you, or a game that you left goes on. Whoever runs this bot could "
        "tell that it is yours."
    )
    final = Message("Being forgotten cannot be undone. Messages that are already in Discord stay there.")
    question = reply.say.lines([*lines, reply.say.small(mark), final])
    await reply.send(confirmation(reply.say, question, Message("Forget me"), ForgetMe()))


def _giving_up(tables: list[Text]) -> Text:
    return Plural(
        "You give up your seat for good in {n} running game: {tables}. The computer plays it, and a league game "
        "counts as resigned. You cannot rejoin it.",
        "You give up your seat for good in {n} running games: {tables}. The computer plays it, and a league game "
        "counts as resigned. You cannot rejoin those games.",
        len(tables),
        tables=some_of(tables, _MOST_NAMED),
    )


async def forget(reply: Reply, control: ForgetMe) -> None:
    await reply.tables.privacy.forget(reply.user_id)
    await reply.show(Post([reply.say(Message("I have forgotten you."))]))
