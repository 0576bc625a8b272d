"""The welcome."""

from discord import ButtonStyle

from bot.features.gm.controls import ShowSetup
from bot.features.help.controls import ChooseGame
from bot.messages.post import Post, rows
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Message, Text

KNOWN_BY = (ChooseGame(), ShowSetup())  # no other public post has both


def welcome(say: MarkdownWriter) -> Post:
    lines: list[Text] = [
        Message("Hello! I run board games, and know the rules for you."),
        say.small(Message("Set up is for moderators, and can wait. `/help` has the rest.")),
    ]
    buttons = rows(
        say.button(ChooseGame(learning=True), Message("Learn"), ButtonStyle.success),
        say.button(ChooseGame(), Message("Play"), ButtonStyle.primary),
        say.button(ShowSetup(), Message("Set up")),
    )
    return Post([say.lines(lines), *buttons])
