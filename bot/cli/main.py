"""Reads the command line. Each command imports only what it needs: `sim` loads no Discord, and `health` no game."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.cli import host_arguments
from engines.core.errors import Refusal


def parser(command: str = "") -> argparse.ArgumentParser:
    """The parser of every command or, if `command` is one of a host's, only of those."""
    root = argparse.ArgumentParser(prog="tablekeeper", description="A Discord game master for board games.")
    root.add_argument("--version", action="version", version=f"tablekeeper {version('tablekeeper')}")
    root.set_defaults(port=None, no_browser=False, module=None)
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")
    host_arguments.add(commands)
    if command not in commands.choices:
        from bot.cli import game_arguments  # it loads every game

        game_arguments.add(commands)
    return root


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a character is no reason to stop
    arguments = sys.argv[1:] if arguments is None else arguments
    options = parser(*arguments[:1]).parse_args(arguments)
    try:
        importlib.import_module(f"bot.cli.{options.module or options.command.replace('-', '_')}").main(
            options
        )
        sys.stdout.flush()
    except BrokenPipeError:
        # Whoever read the output has had enough, as `head` does. Python flushes once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
