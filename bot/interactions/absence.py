"""A server can have the commands without the bot, which can then answer there but never post."""

import discord

from bot.interactions import mismatch, permissions
from bot.interactions.responder import Responder
from bot.messages.markdown import Markup
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message

# The `extras` of a command that works in such a server too.
WORKS_WITHOUT_BOT = {"works_without_bot": True}


def bot_is_absent(interaction: discord.Interaction) -> bool:
    """Whether the interaction comes from a server that the bot is not in.

    A session lists all its servers before it brings any interaction, also those that are unavailable or yet to load.
    """
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def needs_bot(interaction: discord.Interaction) -> bool:
    """Whether the interaction's command works only where the bot is."""
    return not (interaction.command and WORKS_WITHOUT_BOT.items() <= interaction.command.extras.items())


async def refuse(interaction: discord.Interaction, say: MarkdownWriter) -> None:
    if interaction.type is discord.InteractionType.autocomplete:
        words = Message("I am not in this server. Send the command to get the link that adds me.")
        await interaction.response.autocomplete(mismatch.no_suggestions(interaction, say.plain, words))
        return
    await Responder(interaction, say).refuse(
        Message(
            "⛔ This server has my commands, but I am not in it, so I cannot run games here. "
            "Someone with Manage Server can [add me to this server]({link}).",
            link=Markup(permissions.invitation(interaction.client, interaction.guild_id)),
        )
    )
