"""`tablekeeper review`: where the game of a record was won and lost."""

from argparse import Namespace

from tqdm import tqdm

from bot.cli import files
from bot.features.review import pages as wording
from engines.core.errors import Refusal
from engines.core.words import with_names
from engines.tables.records import record, reviewing
from engines.tables.records.move_history import history_of


def main(options: Namespace) -> None:
    kept = record.read(files.read(options.file, record.MOST_BYTES))
    if (review := reviewing.survey(kept)) is None:
        raise Refusal("A review needs a game with moves, between opponents.")
    for seat in tqdm(range(len(kept.names)), unit="player", disable=None, leave=False):
        review = reviewing.study(kept, review, seat)
    line = history_of(kept)
    print(with_names(wording.turning_point(review), kept.shown_names))
    for seat in range(len(kept.names)):
        print(with_names(wording.summary(review, seat), kept.shown_names))
        for verdict in review.costliest(seat):
            when = f"Move {verdict.number + 1}, {line.game.status(line.states[verdict.number])}"
            print(f"  {when}: {with_names(wording.sentence(line, verdict), kept.shown_names)}")
    if options.out:
        files.write(options.out, wording.chart(kept, review).png)
