"""What `tablekeeper` offers to a program that runs the bot."""

from bot.cli.hosting import keep_pauses_short as keep_pauses_short
from bot.client import Tablekeeper as Tablekeeper
from bot.client import create_bot as create_bot
from bot.settings import Settings as Settings
