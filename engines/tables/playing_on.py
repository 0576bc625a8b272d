"""A new, unrated table that goes on from a moment of a finished game, against the computer."""

from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.words import who
from engines.store.models.log import LogBatch
from engines.store.models.table import EarlierSeed, Seat, Table
from engines.tables import lobby, opening, options, packed_view
from engines.tables.opening import Requester
from engines.tables.play.starting import resume_game
from engines.tables.records import move_history
from engines.tables.service import Tables

_SECONDS = 30
_OPTIONS = {options.PACE.key: "none", options.LEVEL.key: "expert", options.HINTS.key: "on"}


def seeds_at(table: Table, revision: int) -> tuple[bytes, list[EarlierSeed]]:
    """The seed that the table was using at that revision, and those that it had used before."""
    in_use = next((each.seed for each in table.earlier_seeds if each.until >= revision), table.seed)
    return in_use, [each for each in table.earlier_seeds if each.until < revision]


async def play_on(
    tables: Tables, table_id: int, moves: int, seat: int, requester: Requester, *, private: bool
) -> Table:
    """Opens a table that goes on after that many of the moves that stand, with the person in that seat."""
    old, record = await tables.directory.get(table_id), await tables.finished.record(table_id)
    game, standing = tables.loader.game(old.game), move_history.effective_moves(record)
    if moves >= len(standing) or seat >= len(old.seats):
        raise Refusal(Message("That game has no such moment."))
    await opening.check(tables, game, requester)
    revision = standing[moves].revision
    states = await tables.workers.run(
        _SECONDS, move_history.states_until, record, revision, owner=old.work_owner
    )
    seed, earlier_seeds = seeds_at(old, revision)
    table = Table(0, game.key, requester.guild_id, requester.channel_id, len(old.seats), old.pack_hash, seed)
    table.earlier_seeds = earlier_seeds
    table.seats = [
        Seat(lobby.tidy_name(requester.name), requester.user_id, faction=own.faction)
        if number == seat
        else Seat(
            f"Computer {number + 1 if number < seat else number}",
            agent=_OPTIONS[options.LEVEL.key],
            faction=own.faction,
        )
        for number, own in enumerate(old.seats)
    ]
    access = options.PRIVATE if private else options.OPEN
    table.options = {**record.setup.options, **_OPTIONS, options.ACCESS.key: access}
    table.roll_call, table.host, table.edition = old.roll_call, old.host, old.edition
    table.pack_name, table.uploaded, table.uploader = old.pack_name, old.uploaded, old.uploader
    table.occasion = Message(
        "Playing on from table {table}, where this seat ended with {score}",
        table=old.id,
        score=record.entries[-1].totals[seat],
    )
    earlier = LogBatch([entry for entry in record.entries if entry.revision <= revision], states)
    news = Message(
        "{player} plays on after move {n} of table {table}, against the expert. It is unrated.",
        player=who(seat),
        n=moves,
        table=old.id,
    )
    sitting = await tables.run_rules(
        table, lambda: resume_game(table, game, packed_view.parsed(game, record.pack), earlier, news)
    )
    await tables.transactions.add(table, record.pack, sitting.played)
    return table
