"""A new, unrated table that goes on from a moment of a finished game, against the computer."""

from engines.core.errors import Refusal
from engines.core.words import who
from engines.store.models import EarlierSeed, Seat, Table
from engines.store.tables import Played
from engines.tables import lobby, looking_back, opening, options, parcel
from engines.tables.opening import Opener
from engines.tables.service import Tables
from engines.tables.sitting import Sitting

_SECONDS = 30
_OPTIONS = {options.PACE.key: "none", options.LEVEL.key: "expert", options.HINTS.key: "on"}


def seeds_at(table: Table, revision: int) -> tuple[bytes, list[EarlierSeed]]:
    """The seed that the table was using at that revision, and those that it had used before."""
    in_use = next((each.seed for each in table.earlier_seeds if each.until >= revision), table.seed)
    return in_use, [each for each in table.earlier_seeds if each.until < revision]


async def play_on(
    tables: Tables, table_id: int, moves: int, seat: int, opener: Opener, *, private: bool
) -> Table:
    """Opens a table that goes on after that many of the moves that stand, with the person in that seat."""
    old, record = await tables.get(table_id), await tables.record(table_id)
    game, standing = tables.game(old.game), looking_back.standing(record)
    if moves >= len(standing) or seat >= len(old.seats):
        raise Refusal("That game has no such moment.")
    await opening.check(tables, game, opener)
    revision = standing[moves].revision
    states = await tables.workers.run(
        _SECONDS, looking_back.states_until, record, revision, owner=old.work_owner
    )
    seed, earlier_seeds = seeds_at(old, revision)
    table = Table(0, game.key, opener.guild_id, opener.channel_id, len(old.seats), old.pack_hash, seed)
    table.earlier_seeds = earlier_seeds
    table.seats = [
        Seat(lobby.tidy_name(opener.name), opener.user_id, faction=own.faction)
        if number == seat
        else Seat(
            f"Computer {number + (number < seat)}", agent=_OPTIONS[options.LEVEL.key], faction=own.faction
        )
        for number, own in enumerate(old.seats)
    ]
    access = options.PRIVATE if private else options.OPEN
    table.options = {**record.setup.options, **_OPTIONS, options.ACCESS.key: access}
    table.roll_call, table.host, table.edition = old.roll_call, old.host, old.edition
    table.uploaded, table.uploader = old.uploaded, old.uploader
    table.occasion = (
        f"Playing on from table {old.id}, where this seat ended with {record.entries[-1].totals[seat]}"
    )
    earlier = Played([entry for entry in record.entries if entry.revision <= revision], states)
    news = f"{who(seat)} plays on after move {moves} of table {old.id}, against the expert. It is unrated."
    sitting = await tables.run_rules(
        table, lambda: Sitting.resume(table, game, parcel.parsed(game, record.pack), earlier, news)
    )
    await tables.add(table, record.pack, sitting.played)
    return table
