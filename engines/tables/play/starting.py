"""Starting a table's game, from the beginning or from a moment of another table."""

from engines.core import snapshots
from engines.core.chance import SealedChance
from engines.core.editions import find_edition
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import Pack
from engines.store.models.log import EntryKind, LogBatch
from engines.store.models.table import Status, Table
from engines.tables import blitz, options
from engines.tables.play import log_writing, moves
from engines.tables.play.sitting import Sitting
from engines.tables.results import table_result


def start_game(table: Table, game: AnyGame, pack: Pack) -> Sitting:
    table.status, table.invitations = Status.RUNNING, []
    table.appointment = None
    if options.is_blitz(table):
        table.time_limit = blitz.time_limit(game, table.capacity)
    for seat in table.seats:
        seat.moved = False
    table.roll_call, table.host = options.roll_call(table), table.people[0]
    table.edition = find_edition(game.editions, table.edition).number
    referee = Referee(SealedChance(table.seed))
    sitting = Sitting(table, game, pack, game.start(pack, options.setup(table), referee))
    contest = table_result.is_contest(table, sitting.result())
    table.casual = table.unrated = not contest or bool(options.why_casual(table, game, pack))
    log_writing.append(sitting, EntryKind.START, referee, [None] * len(table.seats))
    moves.play_forced_moves(sitting)
    return sitting


def resume_game(table: Table, game: AnyGame, pack: Pack, earlier: LogBatch, news: Text) -> Sitting:
    """Goes on from the end of another table's log. With that table's seed, the whole record can be verified."""
    last = earlier.entries[-1]
    table.status, table.casual, table.unrated = Status.RUNNING, True, True
    table.revision, table.fingerprint = last.revision, last.fingerprint
    table.drawn = sum(len(entry.outcomes) for entry in earlier.entries)
    state = snapshots.load(game, pack, earlier.snapshots[last.revision])
    if not (due := game.due(state)):
        raise Refusal(Message("The game is over at that point. Go back a move."))
    for number, seat in enumerate(table.seats):
        seat.awaited, seat.asked_at = number in due, table.revision
    sitting = Sitting(table, game, pack, state)
    sitting.played = earlier
    sitting.note(news)
    moves.play_forced_moves(sitting)
    return sitting
