"""`tablekeeper review`: where the game of a record was won and lost."""

from argparse import Namespace

from tqdm import tqdm

from bot.cli import files
from bot.features.review import pages as wording
from engines.core.errors import Refusal
from engines.core.writer import Writer
from engines.tables.records import record, reviewing
from engines.tables.records.move_history import history_of


def main(options: Namespace) -> None:
    kept = record.read(files.read(options.file, record.MOST_BYTES))
    if (review := reviewing.survey(kept)) is None:
        raise Refusal("A review needs a game with moves, between opponents.")
    for seat in tqdm(range(len(kept.names)), unit="player", disable=None, leave=False):
        review = reviewing.study(kept, review, seat)
    line, say = history_of(kept), Writer(names=kept.shown_names)
    print(say(wording.turning_point(review)))
    for seat in range(len(kept.names)):
        print(say(wording.summary(review, seat)))
        for verdict in review.costliest(seat):
            when = f"Move {verdict.number + 1}, {say(line.game.status(line.states[verdict.number]))}"
            print(f"  {when}: {say(wording.comparison(say, line, verdict))}")
    if options.out:
        files.write(options.out, wording.chart_sheet(say.language, kept, review).canvas.png())
