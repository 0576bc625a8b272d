"""The names of the table's rows. They come from the product, so that whatever is not timed can be listed."""

import argparse
from collections.abc import Iterator

from discord import app_commands

from bot.cli.main import parser
from bot.client import create_bot
from bot.interactions.router import Route
from bot.settings import Settings
from engines.games import GAMES


def of_command(command: str) -> str:
    first, *others = command.split()
    return " ".join(["/GAME" if first in GAMES else f"/{first}", *others])


def of_suggestions(command: str) -> str:
    return f"{of_command(command)}, suggestions"


def of_route(route: Route) -> str:
    return f"{route.control.__name__}, in a plan" if route.in_plan else route.control.__name__


def everything() -> set[str]:
    bot = create_bot(Settings.model_construct())
    commands = [each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    suggesting = [each for each in commands if any(option.autocomplete for option in each.parameters)]
    return {
        *(of_command(each.qualified_name) for each in commands),
        *(of_suggestions(each.qualified_name) for each in suggesting),
        *map(of_route, bot.app.router.routes.values()),
        *_subcommands(parser()),
    }


def _subcommands(command: argparse.ArgumentParser) -> Iterator[str]:
    groups = [action for action in command._actions if isinstance(action, argparse._SubParsersAction)]
    if not groups:
        yield command.prog
    for group in groups:
        for below in group.choices.values():
            yield from _subcommands(below)
