"""`tablekeeper selftest`: tries on Discord what the bot relies on, and says what to do about whatever fails."""

import asyncio
from argparse import Namespace
from collections.abc import Awaitable, Callable

import discord

from bot.cli import connecting, hosting
from bot.client import create_bot
from bot.delivery import codes
from bot.delivery.retries import EXPECTED
from bot.interactions import permissions
from bot.selftest.samples import Samples
from bot.selftest.trial import NotTried, Trial
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.core.words import count, listing
from engines.games import GAMES

_STEP_SECONDS = 90
_POSTING = "Allow Send Messages and Attach Files in this channel."
_OUR_FAULT = "Discord does not take what tablekeeper sends. Upgrade it, or report this line."
# Each step's name, and what to do if it fails.
_STEPS: list[tuple[str, Callable[[Trial], Awaitable[None]], str]] = [
    ("Application", Trial.application, "Clear that field under General Information in the developer portal."),
    ("Gateway", Trial.gateway, "Let this machine open WebSocket connections to gateway.discord.gg."),
    ("Permissions", Trial.allowed, "Allow them for the bot's role, and in this channel."),
    ("Slash commands", Trial.commands, "Invite the bot again with the link that tablekeeper run prints."),
    ("A lobby, with buttons and lists, and an edit", Trial.lobby, _POSTING),
    ("A board with its picture, and an edit", Trial.board, _POSTING),
    ("A plain call that is edited into a board", Trial.call, _POSTING),
    ("A file", Trial.file, _POSTING),
    ("A retry that posts nothing twice", Trial.retry, _POSTING),
    ("Reading its own messages", Trial.history, "Allow Read Message History."),
    ("A public thread", Trial.public_thread, "Allow Create Public Threads and Send Messages in Threads."),
    ("A private thread", Trial.private_thread, "Allow Create Private Threads and Send Messages in Threads."),
    (
        "An emoji",
        Trial.emoji,
        "Make room under Emojis in the developer portal. Until then, goods are plain words.",
    ),
    (
        "A direct message",
        Trial.direct_message,
        "That person has to allow direct messages from this server's members.",
    ),
    ("A press, a form and a private answer", Trial.press, _POSTING),
]


def main(options: Namespace) -> None:
    settings = hosting.read_settings()
    hosting.check_token(settings.token)
    connecting.start_logging("ERROR")
    with connecting.reaching_discord(settings):
        faults = asyncio.run(_test(settings, options.channel, options.user))
    if faults:
        raise Refusal(f"Found {count(faults, 'fault')}.")
    print("Everything that was tried works.")


async def _test(settings: Settings, channel_id: int, user_id: int | None) -> int:
    tree = create_bot(settings).tree
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    intents, mentions = discord.Intents(guilds=True), discord.AllowedMentions.none()
    async with discord.AutoShardedClient(intents=intents, allowed_mentions=mentions) as client:
        await client.login(settings.token)
        print(f"ok      Token: logged in as {client.user}.", flush=True)
        await connecting.follow_proxy(client, settings)
        channel = await _text_channel(client, channel_id)
        trial = Trial(client, channel, user_id, Samples(next(iter(GAMES.values()))), commands)
        async with trial.undo:
            faults = sum([await _report(name, step(trial), advice) for name, step, advice in _STEPS])
        print(
            f"left    {listing(trial.left)}."
            if trial.left
            else "ok      All that was posted has been removed."
        )
        return faults


async def _text_channel(client: discord.Client, channel_id: int) -> discord.TextChannel:
    try:
        channel = await client.fetch_channel(channel_id)
    except discord.Forbidden:
        link = permissions.invitation(client)
        raise Refusal(
            f"The bot cannot see that channel. Allow it View Channel there, or invite it: {link}"
        ) from None
    except discord.HTTPException as error:
        raise Refusal(
            f"Discord gives no channel {channel_id} ({error.text}). Switch on Developer Mode in Discord's settings, "
            "then hold or right-click a channel and choose Copy Channel ID."
        ) from None
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("That is not a server's text channel. Name one, so that threads can be tried.")
    return channel


async def _report(name: str, step: Awaitable[None], advice: str) -> bool:
    """Says how the step went, and returns whether it failed."""
    try:
        await asyncio.wait_for(step, _STEP_SECONDS)
    except NotTried as why:
        print(f"skipped {name}: {why}.", flush=True)
    except (Refusal, *EXPECTED) as error:
        print(f"FAULT   {name}: {str(error) or 'no answer'}\n        {_advice(error) or advice}", flush=True)
        return True
    else:
        print(f"ok      {name}.", flush=True)
    return False


def _advice(error: BaseException) -> str:
    """The advice for a failure that means the same in every step, or else nothing."""
    if isinstance(error, Refusal):
        return ""
    if not isinstance(error, discord.HTTPException) or isinstance(error, discord.DiscordServerError):
        return "Discord or the network has failed. Try again later."
    if error.code == codes.UPLOADS_LIMITED:
        return "Discord limits uploads in this server for now. Until it stops, boards come as text."
    if error.code in (codes.NO_ACCESS, codes.NO_PERMISSION, codes.TOO_MANY_EMOJI, *codes.DMS_CLOSED):
        return ""
    return _OUR_FAULT
