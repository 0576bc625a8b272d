"""`tablekeeper replay`: a record as an animated GIF."""

from argparse import Namespace

from bot.cli import files
from bot.jobs.film import film
from engines.tables import record


def main(options: Namespace) -> None:
    files.write(options.out, film(record.read(files.read(options.file, record.MOST_BYTES))))
