"""What the commands that load discord.py have in common. The others start in half the time without it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from yarl import URL

from bot.cli.hosting import GETTING_A_TOKEN
from bot.settings import Settings
from engines.core.errors import Refusal

_CERTIFICATES = """\
The network works, but this machine does not trust the answer. Check its date, and install its root certificates:
ca-certificates on Linux, or "Install Certificates.command" in Python's folder on macOS. Behind a proxy that
inspects traffic, set SSL_CERT_FILE to the proxy's certificate."""


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Points discord.py at the configured address, and says why a connection has failed."""
    if settings.discord_api:
        discord.http.Route.BASE = str(settings.discord_api).rstrip("/")
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(f"Discord refused the token in DISCORD_TOKEN.\n{GETTING_A_TOKEN}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
        raise Refusal(
            f"The certificate of {error.host} could not be verified: {cause}.\n{_CERTIFICATES}"
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise Refusal(f"Could not connect to Discord: {error}\nCheck the network, then try again.") from None


async def follow_proxy(client: discord.Client, settings: Settings) -> None:
    """Asks a proxy for its gateway, or discord.py would go past it to the built-in one. Call it after logging in."""
    if settings.discord_api:
        _, gateway, _ = await client.http.get_bot_gateway()
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)


def start_logging(level: str) -> None:
    logging.getLogger().setLevel(level)
    discord.utils.setup_logging(level=logging.getLogger().level)
    # Below INFO these write out whole messages, hands among them.
    for library in ("discord", "PIL", "fontTools", "filelock", "asyncio"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
