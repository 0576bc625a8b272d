"""`tablekeeper demo`: the real bot on a simulated Discord server, shown in a browser."""

import asyncio
import webbrowser
from argparse import Namespace
from contextlib import suppress

from bot.cli import connecting, hosting
from engines.core.errors import Refusal


def main(options: Namespace) -> None:
    try:
        with hosting.refusing_database_faults("--folder says where the playground keeps its games."):
            asyncio.run(_serve(options))
    except OSError as error:
        raise Refusal(f"The playground could not start: {error}") from None


async def _serve(options: Namespace) -> None:
    try:
        from bot.playground.site import playground
    except ModuleNotFoundError as missing:
        raise Refusal(
            f"The playground needs the demo extra, and {missing.name} is not installed. "
            'In tablekeeper’s folder, run: pip install ".[demo]"'
        ) from None
    connecting.start_logging("WARNING")  # not sooner: importing simcord makes discord.py log a warning
    serving = asyncio.current_task()
    assert serving is not None
    hosting.on_termination(serving.cancel)
    with suppress(asyncio.CancelledError):
        async with playground(options.folder, options.port) as site:
            print(f"The playground is open at {site.url}")
            print(f"Ctrl+C closes it. Its games are kept in {options.folder}.", flush=True)
            if not options.no_browser:
                asyncio.get_running_loop().run_in_executor(None, webbrowser.open, site.url)
            await asyncio.Event().wait()
