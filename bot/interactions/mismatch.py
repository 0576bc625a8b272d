"""What to say when a command, as Discord sent it, does not reach its handler."""

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice

from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.core.words import shorten
from engines.core.writer import Writer
from engines.tables.lobby import tidy_name

_LONGEST_VALUE = 100


def cause(error: Exception) -> Exception:
    """A refusal that names the cause, unless the fault is the bot's own."""
    match error:
        case app_commands.CommandInvokeError():
            return error.original
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return Refusal(
                Message(
                    "Your Discord has an outdated version of that command. "
                    "Restart Discord, and pick the command again."
                )
            )
        case app_commands.TransformerError(value=discord.User() as user):
            return Refusal(Message("{person} is not in this server.", person=tidy_name(user.display_name)))
        case app_commands.TransformerError(value=AppCommandChannel() | AppCommandThread() as channel):
            return Refusal(
                Message(
                    "I cannot use “{channel}”: it is archived, hidden from me, or the wrong kind of channel.",
                    channel=channel.name,
                )
            )
        case app_commands.TransformerError():
            return Refusal(
                Message(
                    "“{typed}” is not a value that this command takes.", typed=shorten(str(error.value), 60)
                )
            )
    return error


def no_suggestions(
    interaction: discord.Interaction, say: Writer, why: Text
) -> list[Choice[str | int | float]]:
    """One entry that says why there are no suggestions. Picking it leaves typed text as it was."""
    words, options = shorten(say(why), _LONGEST_VALUE), dict(interaction.data or {}).get("options")
    while isinstance(options, list) and options:
        if focused := next((option for option in options if option.get("focused")), None):
            if focused["type"] != discord.AppCommandOptionType.string.value:
                return [Choice(name=words, value=1)]
            typed = focused["value"]
            return [Choice(name=words, value=typed if 0 < len(typed) <= _LONGEST_VALUE else "?")]
        options = options[0].get("options")
    return []
