"""The commands that work on games, their packs and their records, with their arguments."""

import argparse
from pathlib import Path

from bot.cli.arguments import Commands, add_file_command, number
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players import AGENTS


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
    parser.add_argument("--edition", type=number(1), metavar="N", help="of the rules (default: the newest)")
    parser.add_argument(
        "--factions", type=_names, default=(), metavar="A,B,…", help="in seat order (default: drawn)"
    )


def add(commands: Commands) -> None:
    sim = commands.add_parser("sim", help="let computer players play, and count who wins")
    _add_game(sim)
    sim.add_argument("--games", type=number(1), default=100, metavar="K", help="default: 100")
    sim.add_argument(
        "--agents",
        type=_names,
        default="random",
        metavar="A,B,…",
        help=f"one for all seats or one each, moving on a seat every game: {', '.join(AGENTS)} (default: random)",
    )
    sim.add_argument("--jobs", type=number(1, 61), metavar="J", help="processes (default: one for each core)")
    sim.add_argument("--report", action="store_true", help="add factions, game length and components chosen")
    sim.add_argument("--json", action="store_true", help="print the figures as JSON")

    render = commands.add_parser("render", help="draw the board and every hand after some random moves")
    _add_game(render)
    render.add_argument("--moves", type=number(0), default=0, metavar="M", help="default: 0")
    render.add_argument("--step", action="store_true", help="also draw what is being decided")
    render.add_argument("--out", type=Path, required=True, metavar="DIR")

    add_file_command(commands, "verify", "replay a game's record, and confirm every roll and draw")
    replay = add_file_command(commands, "replay", "make an animated GIF of a game's record")
    replay.add_argument("--out", type=Path, required=True, metavar="GIF")
    review = add_file_command(
        commands, "review", "show each player's luck and costliest decisions in a game's record"
    )
    review.add_argument("--out", type=Path, metavar="PNG", help="also draw the chances of winning")
    train = commands.add_parser("train", help="learn the expert's judge for a game from self-play")
    _add_game_name(train)
    train.add_argument(
        "--games", type=number(6), nargs="+", metavar="K", help="of each stage (default: as shipped)"
    )
    train.add_argument(
        "--jobs", type=number(1, 61), metavar="J", help="processes (default: one for each core)"
    )
    train.add_argument("--out", type=Path, metavar="FILE", help="default: in place of the shipped judge")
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

    for upload in filter(None, (game.upload for game in GAMES.values())):
        reader = commands.add_parser(upload.name, help=f"read as a lobby would: {upload.description}")
        source = reader.add_mutually_exclusive_group(required=True)
        source.add_argument("file", type=Path, nargs="?", metavar="FILE")
        source.add_argument("--template", action="store_true", help="print an example as CSV")
        reader.add_argument("--json", action="store_true", help="print what was read as JSON")
        reader.set_defaults(module="upload", upload=upload)
