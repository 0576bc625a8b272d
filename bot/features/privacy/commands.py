"""The Privacy button of `/help`, `/my-data` and `/forget-me`."""

import gzip

from pydantic_core import to_json

from bot.features.privacy.controls import ForgetMe, ShowPrivacy
from bot.interactions.reply import Reply
from bot.messages.confirmation import confirmation
from bot.messages.markdown import Markup
from bot.messages.post import Download, Post
from bot.messages.titles import title
from engines.core.installation import ASSETS
from engines.core.words import count, listing, shorten
from engines.store.models.table import Status

_LARGE = 5_000_000  # bytes, well under the 10 MB that Discord takes


async def privacy(reply: Reply, control: ShowPrivacy) -> None:
    await reply.send(Post([(ASSETS / "privacy.md").read_text(encoding="utf-8")]))


async def my_data(reply: Reply) -> None:
    data = to_json(await reply.club.stored_about(reply.user_id), indent=1)
    file = (
        Download("my-data.json.gz", gzip.compress(data))
        if len(data) > _LARGE
        else Download("my-data.json", data)
    )
    words = (
        "This is what I store about you, in every server. Only you see it.\n"
        "-# A finished game's moves are in its Record, under `/history`. `/forget-me` deletes your data."
    )
    await reply.send(Post([words, file]))


async def ask_to_forget(reply: Reply) -> None:
    own = await reply.tables.directory.tables_of(reply.user_id)
    shared = [table for table in own if not table.direct]
    running = [
        str(title(reply.tables.games[table.game], table))
        for table in sorted(shared, key=lambda table: table.id)
        if table.status is Status.RUNNING
    ]
    lines = [
        "This deletes your name, settings, ratings, history and list of blocks, in every server, and your games in "
        "direct messages. You leave all queues and leagues. Names in any file of yours are removed."
    ]
    if running:
        lines.append(
            f"You give up your seat for good in {count(len(running), 'running game')}: "
            f"{shorten(listing(running), 600)}. The computer plays it, and a league game counts as resigned. "
            "You cannot rejoin those games."
        )
    if lobbies := len(shared) - len(running):
        lines.append(f"You leave {count(lobbies, 'lobby', 'lobbies')}.")
    if not own:
        lines.append("You are at no open table.")
    lines += [
        "-# A scrambled form of your Discord id stays for a year, so that I forget you again after a restore. It "
        "stays longer while someone bans or blocks you, or a game that you left goes on. Whoever runs this bot could "
        "tell that it is yours.",
        "Being forgotten cannot be undone. Messages that are already in Discord stay there.",
    ]
    await reply.send(confirmation(reply.say, Markup("\n".join(lines)), "Forget me", ForgetMe()))


async def forget(reply: Reply, control: ForgetMe) -> None:
    await reply.tables.privacy.forget(reply.user_id)
    await reply.show(Post(["I have forgotten you."]))
