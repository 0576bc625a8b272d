"""`tablekeeper pack check`: the check that an uploaded pack gets."""

from argparse import Namespace

from bot.cli import files
from bot.jobs.proof import check_pack
from engines.core.packs import MOST_BYTES
from engines.games import GAMES
from engines.tables import packs


def main(options: Namespace) -> None:
    game = GAMES[check_pack(packs.text_of(files.read(options.file, MOST_BYTES)))]
    print(f"This is a good pack for {game.title}: trial games were played and drawn.")
