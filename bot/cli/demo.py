"""`tablekeeper demo`: the real bot on simcord's in-memory Discord, shown in a browser."""

import asyncio
import tempfile
import webbrowser
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import discord

from bot.app import create_bot
from bot.cli import hosting
from bot.panels.guides import front_page
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store.records import Person

if TYPE_CHECKING:
    from simcord.preview import Preview

_NEEDS_EXTRA = 'The playground needs the demo extra. Run: pip install "simcord[preview]"'
_TOPIC = "Press Learn or Play. “Viewing as” switches between two people."


def main(options: Namespace) -> None:
    try:
        import simcord
    except ImportError:
        raise Refusal(_NEEDS_EXTRA) from None
    hosting.start_logging("WARNING")
    try:
        asyncio.run(_serve(options.port, not options.no_browser))
    except (simcord.SetupError, OSError) as error:
        raise Refusal(f"The playground could not start: {error}") from None


async def _serve(port: int | None, browse: bool) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    hosting.on_termination(serving.cancel)
    with suppress(asyncio.CancelledError):
        async with playground(port) as preview:
            print(
                f"The playground is open at {preview.url}\nIts games last until you press Ctrl+C.", flush=True
            )
            if browse:
                asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
            await preview.wait_closed()


@asynccontextmanager
async def playground(port: int | None = None) -> AsyncIterator["Preview"]:
    """Runs the bot in a simulated server, and yields the page that shows it.

    The page shows a single channel, so the bot is given neither threads nor direct messages here. The simulated
    server is forgotten on exit, so its database is temporary and never the host's own.
    """
    import simcord

    with tempfile.TemporaryDirectory(prefix="tablekeeper-") as folder:
        bot = create_bot(Settings.model_construct(database=Path(folder) / "playground.db", backups=0))
        async with simcord.run(bot, shard_count=1, settle_timeout=60, check_errors=False) as env:
            env.backend.edit_bot_profile("tablekeeper")
            guild = env.create_guild("Playground")
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel(
                "games", topic=_TOPIC, overwrites={guild.default_role: no_threads}
            )
            people = [guild.add_member(env.create_user(name)) for name in ("Guest", "Friend")]
            env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
            await env.settle()
            bot.courier.emoji = {}  # simcord keeps no picture of an emoji
            for person in people:
                await bot.tables.set_person(person.id, Person(direct_messages=False))
            await bot.get_partial_messageable(channel.id).send(**front_page(bot.tables.games).to_send())
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                yield preview
