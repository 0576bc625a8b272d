"""What `tablekeeper` offers to a program that runs the bot."""

from bot.app import Tablekeeper as Tablekeeper
from bot.app import create_bot as create_bot
from bot.cli.hosting import keep_pauses_short as keep_pauses_short
from bot.settings import Settings as Settings
