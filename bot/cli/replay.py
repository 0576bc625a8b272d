"""`tablekeeper replay`: a record as an animated GIF."""

from argparse import Namespace

from bot.cli import files
from bot.features.records.replay_gif import replay_gif
from engines.tables.records import record


def main(options: Namespace) -> None:
    files.write(options.out, replay_gif(record.read(files.read(options.file, record.MOST_BYTES))))
