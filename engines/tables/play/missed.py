"""Decisions that the computer or a substitute makes for a person. Too many forfeit the game."""

from engines.core.results import Forfeit
from engines.core.words import who
from engines.tables import options
from engines.tables.play import ending
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits, table_result


def count(sitting: Sitting, seat: int) -> None:
    own = sitting.table.seats[seat]
    own.missed += 1
    strict = options.chosen(sitting.table, options.TIMEOUT) == options.STRICT
    if forfeits.of(own):
        return
    if own.missed < forfeits.MOST_MISSED:
        if strict and own.person and not sitting.over:
            sitting.note(f"That is strike {own.missed} of {forfeits.MOST_MISSED} for {who(seat)}.")
        return
    own.forfeit = Forfeit.ABSENT
    whose = who(seat) if own.user_id == own.starter_id else f"the first player of seat {seat + 1}"
    made = f"{forfeits.MOST_MISSED} decisions have now been made for {whose}"
    if strict and own.user_id == own.starter_id and not sitting.over:
        ending.drop_out(sitting, seat, f"{made}, who is out of the game.")
    elif table_result.is_contest(sitting.table, sitting.game.result(sitting._state)):
        sitting.note(f"{made}, so the game counts as a last place for them.")
