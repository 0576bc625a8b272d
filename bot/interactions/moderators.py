"""Who is a moderator: asked of every command, suggestion and button."""

import discord

from bot.interactions.reply import Reply
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.tables.lobby import tidy_name
from engines.tables.moderation import Moderator


async def moderator(reply: Reply) -> Moderator:
    interaction = reply.interaction
    if interaction.guild_id is None or not isinstance(interaction.user, discord.Member):
        raise Refusal(Message("Moderators act in their own server."))
    role_id = (await reply.tables.directory.server(interaction.guild_id)).role_id
    if not (interaction.permissions.manage_guild or (role_id and interaction.user.get_role(role_id))):
        raise Refusal(
            Message("This is for members with Manage Server, or with the role that they have named.")
        )
    return Moderator(reply.tables, interaction.guild_id, reply.user_id, tidy_name(reply.name))
