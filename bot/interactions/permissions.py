"""What the bot needs in a channel, and what fails without it."""

import discord

from bot.delivery import places, readers, trouble
from bot.delivery.readers import Readers
from engines.core.errors import Refusal
from engines.core.messages import Joined, Listing, Message, Text

# Each permission's name in Discord's settings, and what does not work without it.
NEEDS: dict[str, tuple[Text, Text]] = {
    "view_channel": (Message("View Channel"), Message("No table can play here.")),
    "send_messages": (Message("Send Messages"), Message("No table can be opened here.")),
    "attach_files": (Message("Attach Files"), Message("No board can be shown.")),
    "read_message_history": (
        Message("Read Message History"),
        Message("After a crash, a board may stay posted twice."),
    ),
    "create_public_threads": (
        Message("Create Public Threads"),
        Message("Tables play in the channel itself."),
    ),
    "create_private_threads": (Message("Create Private Threads"), Message("No table can be private.")),
    "send_messages_in_threads": (
        Message("Send Messages in Threads"),
        Message("Tables cannot play in threads."),
    ),
}
WANTED = discord.Permissions(**dict.fromkeys(NEEDS, True))


def invitation(client: discord.Client, guild_id: int | None = None) -> str:
    """The link that adds the bot to a server, with the permissions that it needs."""
    server = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(client.application_id or 0, permissions=WANTED, guild=server)


def lacking(allowed: discord.Permissions) -> list[tuple[Text, Text]]:
    return [words for flag, words in NEEDS.items() if not getattr(allowed, flag)]


def missing(allowed: discord.Permissions, *, in_thread: bool, pictures: bool = True) -> Listing:
    """The names of the permissions that the bot lacks, and without which it cannot post."""
    vital = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if pictures:
        vital.append("attach_files")
    return Listing(NEEDS[flag][0] for flag in vital if not getattr(allowed, flag))


def require(allowed: discord.Permissions, *, in_thread: bool) -> None:
    if names := missing(allowed, in_thread=in_thread):
        raise Refusal(
            Message(
                "I cannot run a game there without {permissions}. A moderator can allow that.",
                permissions=names,
            )
        )


def require_in(channel: discord.abc.GuildChannel | discord.Thread, *, private: bool) -> None:
    """Refuses a place in which the bot could not run a table, or a private one."""
    allowed = channel.permissions_for(channel.guild.me)
    require(allowed, in_thread=isinstance(channel, discord.Thread))
    if private:
        _require_private_threads(channel, allowed)


def require_private_threads(interaction: discord.Interaction) -> None:
    _require_private_threads(interaction.channel, interaction.app_permissions)


def _require_private_threads(channel: object, allowed: discord.Permissions) -> None:
    if getattr(channel, "type", None) is not discord.ChannelType.text:
        raise Refusal(Message("A private table gets a thread of its own, so open it in a text channel."))
    vital = ("create_private_threads", "send_messages_in_threads")
    if names := [NEEDS[flag][0] for flag in vital if not getattr(allowed, flag)]:
        raise Refusal(
            Message(
                "I cannot open a private table here without {permissions}. A moderator can allow that.",
                permissions=Listing(names),
            )
        )


def can_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person can read that channel of this server. For a table, ask `visibility`."""
    if channel_id == interaction.channel_id:
        return True
    channel = interaction.guild and interaction.guild.get_channel_or_thread(channel_id)
    return channel is not None and is_among(interaction, readers.of(channel))


def is_among(interaction: discord.Interaction, those: Readers) -> bool:
    """Whether the person's permissions make them one of those readers.

    Discord does not say who is in a private thread, so that counts only for someone who may manage threads.
    """
    channel = interaction.guild and interaction.guild.get_channel(those.channel_id)
    if not channel or not isinstance(interaction.user, discord.Member):
        return False
    allowed = channel.permissions_for(interaction.user)
    return allowed.view_channel and (those.private_thread_id is None or allowed.manage_threads)


async def require_access(interaction: discord.Interaction) -> None:
    """Refuses a thread that the bot cannot post in.

    It asks Discord, since the permissions look the same in a private thread that the bot is not in.
    """
    if isinstance(thread := interaction.channel, discord.Thread) and (
        code := await places.refusal_in(interaction.client, thread.id)
    ):
        what, way_on = Message("I cannot post in this thread."), Message("Or open a table in a channel.")
        raise Refusal(Joined([what, trouble.obstacle(code), way_on]))
