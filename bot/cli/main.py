"""Reads the command line. Each command imports only what it needs, so `sim` never loads Discord."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from engines.core.errors import Refusal
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players import AGENTS


def _number(least: int, most: int = sys.maxsize) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or not least <= int(text) <= most:
            limits = f"{least} or more" if most == sys.maxsize else f"from {least} to {most}"
            raise argparse.ArgumentTypeError(f"“{text}” is not a whole number, {limits}")
        return int(text)

    return read


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.lower().partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"“{text}” is not KEY=VALUE")
    return key.strip(), value.strip()


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.lower().split(","))


def setup_from(options: argparse.Namespace) -> Setup:
    return Setup(
        options.players, dict(options.set), options.factions, edition=getattr(options, "edition", None)
    )


def _add_game_name(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=", ".join(GAMES))


def _add_pack(parser: argparse.ArgumentParser) -> None:
    _add_game_name(parser)
    parser.add_argument("--pack", type=Path, metavar="FILE", help="XLSX or TOML (default: the house pack)")


def _add_game(parser: argparse.ArgumentParser) -> None:
    _add_pack(parser)
    parser.add_argument("--players", type=int, default=2, metavar="N", help="default: 2")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="default: 1")
    parser.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a setting of the game's lobby, such as mode=co-op",
    )
    parser.add_argument("--edition", type=_number(1), metavar="N", help="of the rules (default: the newest)")
    parser.add_argument(
        "--factions", type=_names, default=(), metavar="A,B,…", help="in seat order (default: drawn)"
    )


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="tablekeeper", description="A Discord game master for board games.")
    root.add_argument("--version", action="version", version=f"tablekeeper {version('tablekeeper')}")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")
    start = commands.add_parser(
        "start", help="run on Discord if DISCORD_TOKEN is set, otherwise in the playground"
    )
    commands.add_parser("run", help="run the bot on Discord")

    for playground in (start, commands.add_parser("demo", help="play in your browser, without Discord")):
        playground.add_argument(
            "--port", type=_number(0, 65535), help="of the playground (default: any free one)"
        )
        playground.add_argument(
            "--no-browser", action="store_true", help="only print the playground's address"
        )
        playground.add_argument(
            "--folder",
            type=Path,
            default=Path("data/playground"),
            metavar="DIR",
            help="where the playground keeps its games (default: data/playground)",
        )
    root.set_defaults(port=None, no_browser=False, module=None)

    sim = commands.add_parser("sim", help="let computer players play, and count who wins")
    _add_game(sim)
    sim.add_argument("--games", type=_number(1), default=100, metavar="K", help="default: 100")
    sim.add_argument(
        "--agents",
        type=_names,
        default="random",
        metavar="A,B,…",
        help=f"one for all seats or one each, moving on a seat every game: {', '.join(AGENTS)} (default: random)",
    )
    sim.add_argument(
        "--jobs", type=_number(1, 61), metavar="J", help="processes (default: one for each core)"
    )
    sim.add_argument("--report", action="store_true", help="add factions, game length and components chosen")
    sim.add_argument("--json", action="store_true", help="print the figures as JSON")

    render = commands.add_parser("render", help="draw the board and every hand after some random moves")
    _add_game(render)
    render.add_argument("--moves", type=_number(0), default=0, metavar="M", help="default: 0")
    render.add_argument("--step", action="store_true", help="also draw what is being decided")
    render.add_argument("--out", type=Path, required=True, metavar="DIR")

    def add_file_command(name: str, help: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=help)
        command.add_argument("file", type=Path, metavar="FILE")
        return command

    add_file_command("verify", "replay a game's record, and confirm every roll and draw")
    replay = add_file_command("replay", "make an animated GIF of a game's record")
    replay.add_argument("--out", type=Path, required=True, metavar="GIF")
    review = add_file_command("review", "show each player's luck and costliest decisions in a game's record")
    review.add_argument("--out", type=Path, metavar="PNG", help="also draw the chances of winning")
    train = commands.add_parser("train", help="learn the expert's judge for a game from self-play")
    _add_game_name(train)
    train.add_argument(
        "--games", type=_number(6), nargs="+", metavar="K", help="of each stage (default: as shipped)"
    )
    train.add_argument(
        "--jobs", type=_number(1, 61), metavar="J", help="processes (default: one for each core)"
    )
    train.add_argument("--out", type=Path, metavar="FILE", help="default: in place of the shipped judge")
    add_file_command("backup", "copy the database, also while the bot runs")
    restore = commands.add_parser(
        "restore", help="put a backup in the database's place, with the bot stopped"
    )
    restored = restore.add_mutually_exclusive_group(required=True)
    restored.add_argument("file", type=Path, nargs="?", metavar="FILE")
    restored.add_argument(
        "--in-place",
        action="store_true",
        help="the database has been restored by other means: only note that",
    )
    restore.add_argument(
        "--moving", action="store_true", help="the bot has not run since this backup, so nothing is lost"
    )
    migrate = commands.add_parser(
        "migrate", help="copy the SQLite database to PostgreSQL, and check the copy"
    )
    migrate.add_argument("--to", required=True, metavar="URL", help="postgresql://USER:PASSWORD@HOST/NAME")
    migrate.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="default: the configured database"
    )
    pack = commands.add_parser("pack", help="work with content packs").add_subparsers(
        required=True, metavar="check|export"
    )
    pack.add_parser("check", help="check a pack as an upload would be").add_argument(
        "file", type=Path, metavar="FILE"
    )
    export = pack.add_parser("export", help="write a pack as a workbook or as TOML, to edit")
    _add_pack(export)
    export.add_argument("--out", type=Path, required=True, metavar="FILE", help="ending in .xlsx or .toml")
    new_game = commands.add_parser("new-game", help="write a package with a tiny game, to make your own from")
    new_game.add_argument("name", metavar="NAME")
    new_game.add_argument("--out", type=Path, metavar="DIR", help="default: tablekeeper-NAME")
    _add_game_name(
        commands.add_parser("check-game", help="test a game against the contract that all games keep")
    )
    selftest = commands.add_parser("selftest", help="try on Discord everything that the bot relies on")
    selftest.add_argument(
        "--channel", type=_number(1), required=True, metavar="ID", help="a text channel to post in"
    )
    selftest.add_argument(
        "--user", type=_number(1), metavar="ID", help="someone to ping, and to send a direct message"
    )
    commands.add_parser("doctor", help="check the configuration, database, fonts and packs")
    commands.add_parser("health", help="ask the running bot whether it is well")

    for upload in filter(None, (game.upload for game in GAMES.values())):
        reader = commands.add_parser(upload.name, help=f"read as a lobby would: {upload.description}")
        source = reader.add_mutually_exclusive_group(required=True)
        source.add_argument("file", type=Path, nargs="?", metavar="FILE")
        source.add_argument("--template", action="store_true", help="print an example as CSV")
        reader.add_argument("--json", action="store_true", help="print what was read as JSON")
        reader.set_defaults(module="upload", upload=upload)
    return root


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a character is no reason to stop
    options = parser().parse_args(arguments)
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
