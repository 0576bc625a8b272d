"""The kinds of channel in which tables play, and what the bot lacks in each."""

import discord
from discord import AppCommandOptionType, ChannelType, app_commands

from bot.interactions import permissions
from engines.core.messages import Message, Text

# A voice channel's tables play in its chat, and a forum's in its posts, which are threads.
Voice = discord.VoiceChannel | discord.StageChannel
Place = discord.TextChannel | discord.ForumChannel | discord.Thread | Voice
FOR_HOME_POST = (ChannelType.text, ChannelType.news)
_CHATS = (*FOR_HOME_POST, ChannelType.voice, ChannelType.stage_voice)
_THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)
ALLOWABLE, PLAYABLE = (*_CHATS, ChannelType.forum), (*_CHATS, *_THREADS)


class _OfKind(app_commands.Transformer[discord.Client]):
    """An option for a channel of exactly these kinds.

    discord.py's own option for a forum also asks for media channels, a kind that Discord's API does not list.
    """

    def __init__(self, *kinds: ChannelType) -> None:
        self._kinds = kinds

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return list(self._kinds)

    async def transform(
        self, interaction: discord.Interaction, value: app_commands.AppCommandChannel
    ) -> object:
        if value.type not in self._kinds or (channel := value.resolve()) is None:
            raise app_commands.TransformerError(value, self.type, self)
        return channel


# As options of a command.
Allowable = app_commands.Transform[Place, _OfKind(*ALLOWABLE)]
Playable = app_commands.Transform[Place, _OfKind(*PLAYABLE)]
ForHomePost = app_commands.Transform[Place, _OfKind(*FOR_HOME_POST)]
Checkable = app_commands.Transform[Place, _OfKind(*PLAYABLE, ChannelType.forum)]


def allowed_in(channel: Place) -> discord.Permissions:
    """What the bot may do there; for a forum, in its posts."""
    if isinstance(channel, discord.ForumChannel):
        # A forum's own reckoning takes Attach Files from whoever may not open a post.
        return discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    return channel.permissions_for(channel.guild.me)


def lack(channel: Place, *, pictures: bool) -> Text:
    """A sentence that names the permissions without which the bot cannot post there, if any are missing."""
    in_thread = isinstance(channel, discord.ForumChannel | discord.Thread)
    if missing := permissions.missing(allowed_in(channel), in_thread=in_thread, pictures=pictures):
        return Message("In <#{channel}> I lack {permissions}.", channel=channel.id, permissions=missing)
    return ""


def lacking(channel: object, allowed: discord.Permissions) -> list[tuple[Text, Text]]:
    """The missing permissions that matter in a channel of this kind, each with what fails without it."""
    needless, own = discord.Permissions.none(), list[tuple[Text, Text]]()
    if isinstance(channel, discord.ForumChannel | discord.Thread):
        needless.update(send_messages=True, create_public_threads=True, create_private_threads=True)
    elif isinstance(channel, Voice):
        needless.update(
            send_messages_in_threads=True, create_public_threads=True, create_private_threads=True
        )
        if not allowed.connect:
            own.append((Message("Connect"), Message("Discord may keep me out of the chat.")))
    return [*own, *permissions.lacking(allowed | needless)]
