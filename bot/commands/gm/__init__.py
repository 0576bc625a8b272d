"""`/gm`. Discord shows it to everyone, since a server may name any role for it; the bot checks every use."""

from discord import app_commands

from bot.commands.gm import acting, packs, setup
from bot.commands.reply import SERVERS_ONLY, Desk


def commands(desk: Desk) -> app_commands.Group:
    group = app_commands.Group(
        name="gm", description="For this server's moderators", allowed_contexts=SERVERS_ONLY
    )
    for part in (setup, acting, packs):
        part.add_commands(group, desk)
    return group
