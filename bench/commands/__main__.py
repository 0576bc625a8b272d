"""Plays the parts that were asked for at both sizes, and prints the table."""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from bench.commands import at_a_table, command_line, in_the_club, moderating, names, setting_up
from bench.commands.inputs import Size
from bench.commands.sheet import NotDone, Sheet
from bench.commands.stage import Stage, staged
from bot.cli.hosting import keep_pauses_short
from bot.features.board.controls import ShowBoard
from bot.features.move.controls import Hint
from bot.features.table_actions.controls import StepAway
from engines.core.game import AnyGame
from engines.games import GAMES

Part = Callable[..., Awaitable[None]]
# In the order in which they are played. The last ones take from the largest server what the others need.
_WITH_ONE_GAME: list[Part] = [
    in_the_club.lists,
    in_the_club.suggesting_tables,
    in_the_club.watching,
    in_the_club.settings,
    in_the_club.finding_a_game,
    in_the_club.an_evening,
    in_the_club.votes,
    in_the_club.seats,
    in_the_club.a_league,
    moderating.tables,
    moderating.bans,
]
_WITH_EVERY_GAME: list[Part] = [
    at_a_table.opening,
    at_a_table.looking,
    at_a_table.writing,
    at_a_table.moving,
    at_a_table.planning,
    at_a_table.records,
    at_a_table.reviewing,
    moderating.rewinding,
    moderating.packs,
]
_IN_THE_BOT = [
    *_WITH_ONE_GAME,
    *_WITH_EVERY_GAME,
    in_the_club.being_forgotten,
    setting_up.by_panel,
    setting_up.by_command,
]


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.commands")
    known = ", ".join(part.__name__ for part in [*_IN_THE_BOT, *command_line.PARTS])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these of: {known}")
    parser.add_argument("--size", type=Size, choices=list(Size), help="only this one")
    parser.add_argument("--game", choices=list(GAMES), help="only this one, where a part plays every game")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known.split(", ")):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    return options


async def _attempt(sheet: Sheet, what: str, playing: Awaitable[None]) -> None:
    try:
        await playing
    except NotDone as fault:
        sheet.faults.append(f"{what}: {fault}")


async def _warm_up(stage: Stage, games: Sequence[AnyGame]) -> None:
    """Starts the workers that a running bot keeps ready, and has them load each game."""
    with stage.untimed():
        for game in games:
            table = await stage.sit_down(game, hints="on")
            await stage.click(ShowBoard(table))
        await stage.click(Hint(table))
        await stage.slash(f"{game.key} pack")
        await stage.click(StepAway(table))


async def _play_in_the_bot(
    stage: Stage, parts: Sequence[Part], games: Sequence[AnyGame], sheet: Sheet
) -> None:
    await _warm_up(stage, games)
    keep_pauses_short()
    for part in tqdm(parts, f"The bot, {stage.size}", disable=None, leave=False):
        sheet.time_the_peer()
        for game in games if part in _WITH_EVERY_GAME else [None]:
            stage.begin(part.__name__, note := game.key if game else "")
            playing = part(stage, game) if game else part(stage)
            await _attempt(sheet, f"{part.__name__} {note}, {stage.size}", playing)


async def _play(options: argparse.Namespace, folder: Path, sheet: Sheet) -> None:
    def wanted(parts: Sequence[Part]) -> list[Part]:
        return [part for part in parts if not options.parts or part.__name__ in options.parts]

    sizes = [options.size] if options.size else list(Size)
    games = [GAMES[options.game]] if options.game else list(GAMES.values())
    for part in tqdm(wanted(command_line.PARTS), "The command line", disable=None, leave=False):
        sheet.time_the_peer()
        for size in sizes:
            await _attempt(sheet, f"{part.__name__}, {size}", command_line.play(part, folder, size, sheet))
    for size in sizes if wanted(_IN_THE_BOT) else ():
        async with staged(folder, size, sheet) as stage:
            await _play_in_the_bot(stage, wanted(_IN_THE_BOT), games, sheet)


def main() -> int:
    options, sheet = _read_options(), Sheet()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_play(options, Path(folder), sheet))
    print(*sheet.lines(), sep="\n")
    for fault in sheet.faults:
        print(f"Stopped early, in {fault}")
    missing = set() if options.parts or options.game else names.everything() - sheet.rows.keys()
    if missing:
        print(f"Not timed: {'; '.join(sorted(missing))}")
    return 1 if missing or sheet.faults else 0


if __name__ == "__main__":
    sys.exit(main())
