"""`tablekeeper backup`: a copy of the database, safe while the bot runs."""

from argparse import Namespace

from bot.cli import hosting
from engines.core.errors import Refusal
from engines.store import upkeep
from engines.store.database import UnusableDatabase


def main(options: Namespace) -> None:
    try:
        upkeep.back_up(hosting.read_settings().database, options.file)
    except UnusableDatabase as error:
        raise Refusal(str(error)) from None
    print(options.file)
