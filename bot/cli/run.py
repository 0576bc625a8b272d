"""`tablekeeper run`: the bot on Discord."""

import asyncio
from argparse import Namespace
from contextlib import suppress

from bot.cli import connecting, hosting
from bot.client import create_bot
from bot.interactions import permissions
from bot.monitor import monitoring
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.store import upkeep


def main(options: Namespace) -> None:
    settings = hosting.read_settings()
    hosting.check_token(settings.token)
    connecting.start_logging(settings.log_level)
    with (
        connecting.reaching_discord(settings),
        hosting.refusing_database_faults("TABLEKEEPER_DATABASE says which database to use."),
        upkeep.claimed(settings.database),
    ):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    serving = asyncio.current_task()
    assert serving is not None
    hosting.on_termination(serving.cancel)
    with suppress(asyncio.CancelledError):
        async with create_bot(settings) as bot, monitoring(bot, settings.monitor_port):
            await bot.login(settings.token)
            invitation = permissions.invitation(bot)
            print(f"Logged in as {bot.user}. Invite the bot to a server: {invitation}", flush=True)
            await connecting.follow_proxy(bot, settings)
            hosting.keep_pauses_short()
            await bot.connect()
        if bot.replaced:
            raise Refusal(f"This process lost touch with the database, and has stopped: {bot.replaced}.")
