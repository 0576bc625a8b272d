"""What to say when a command, as Discord sent it, does not reach its handler."""

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice

from engines.core.errors import Refusal
from engines.core.words import shorten
from engines.tables.lobby import tidy_name

_LONGEST_VALUE = 100
_FAILED = "I could not make suggestions: a fault on my side, or an outdated command."


def cause(error: Exception) -> Exception:
    """A refusal that names the cause, unless the fault is the bot's own."""
    match error:
        case app_commands.CommandInvokeError():
            return error.original
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return Refusal(
                "Your Discord has an outdated version of that command. Restart Discord, and pick the command again."
            )
        case app_commands.TransformerError(value=discord.User() as user):
            return Refusal(f"{tidy_name(user.display_name)} is not in this server.")
        case app_commands.TransformerError(value=AppCommandChannel() | AppCommandThread() as channel):
            return Refusal(
                f"I cannot use “{channel.name}”: it is archived, hidden from me, or the wrong kind of channel."
            )
        case app_commands.TransformerError():
            return Refusal(f"“{shorten(str(error.value), 60)}” is not a value that this command takes.")
    return error


def no_suggestions(interaction: discord.Interaction, words: str = _FAILED) -> list[Choice[str | int | float]]:
    """One entry that says why there are no suggestions. Picking it leaves typed text as it was."""
    options = dict(interaction.data or {}).get("options")
    while isinstance(options, list) and options:
        if focused := next((option for option in options if option.get("focused")), None):
            if focused["type"] != discord.AppCommandOptionType.string.value:
                return [Choice(name=words, value=1)]
            typed = focused["value"]
            return [Choice(name=words, value=typed if 0 < len(typed) <= _LONGEST_VALUE else "?")]
        options = options[0].get("options")
    return []
