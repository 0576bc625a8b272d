"""`tablekeeper verify`: replays a record, and confirms every roll and draw."""

from argparse import Namespace

from bot.cli import files
from engines.core.words import count, listing
from engines.store.models.log import EntryKind
from engines.tables import game_log
from engines.tables.records import record


def main(options: Namespace) -> None:
    kept = record.read(files.read(options.file, record.MOST_BYTES))
    *_, last = record.replay(kept)
    draws = count(sum(len(entry.outcomes) for entry in kept.entries), "roll or draw", "rolls and draws")
    scores = listing(
        f"{name} {total}" for name, total in zip(kept.shown_names, last.entry.totals, strict=True)
    )
    print(f"{last.game.title}: {count(len(kept.entries) - 1, 'move')} and {draws} confirmed.")
    print(f"Score: {scores}.{' The rules had not ended the game.' if last.game.due(last.state) else ''}")
    print(f"Compare the seed's hash with the lobby's: {kept.seal}")
    for each in kept.reseeds:
        print(
            f"It was restored from a backup after move {each.after}. Compare the hash posted then: {each.seal}"
        )
    print(f"Compare the fingerprint with the last post's: {last.entry.fingerprint}")
    undos, gone = (
        sum(entry.kind is EntryKind.UNDO for entry in kept.entries),
        len(game_log.undone(kept.entries)),
    )
    print(f"Undos: {undos}, which took back {count(gone, 'move')}." if undos else "Undos: 0.")
    print(f"Rules: edition {kept.edition}.")
