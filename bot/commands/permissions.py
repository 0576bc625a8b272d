"""What the bot needs in a channel, and what fails without it."""

import discord

from bot.delivery import blocked, places
from engines.core.errors import Refusal
from engines.core.words import listing

# Each permission's name in Discord's settings, and what does not work without it.
NEEDS = {
    "view_channel": ("View Channel", "no table can play here"),
    "send_messages": ("Send Messages", "no table can be opened here"),
    "attach_files": ("Attach Files", "no board can be shown"),
    "read_message_history": ("Read Message History", "after a crash, a board may stay posted twice"),
    "create_public_threads": ("Create Public Threads", "tables play in the channel itself"),
    "send_messages_in_threads": ("Send Messages in Threads", "tables cannot play in threads"),
}
WANTED = discord.Permissions(**dict.fromkeys(NEEDS, True))


def lacking(allowed: discord.Permissions) -> list[tuple[str, str]]:
    return [words for flag, words in NEEDS.items() if not getattr(allowed, flag)]


def require(allowed: discord.Permissions, *, in_thread: bool) -> None:
    vital = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files")
    if missing := [NEEDS[flag][0] for flag in vital if not getattr(allowed, flag)]:
        raise Refusal(f"I cannot run a game there without {listing(missing)}. A moderator can allow that.")


async def require_access(interaction: discord.Interaction) -> None:
    """Asks Discord, for a thread: the permissions look the same in a private one that the bot is not in."""
    if isinstance(thread := interaction.channel, discord.Thread) and (
        code := await places.refusal_in(interaction.client, thread.id)
    ):
        raise Refusal(
            f"I cannot post in this thread. {blocked.obstacle(code).value} Or open a table in a channel."
        )
