"""Decisions that the computer or a substitute makes for a person. Too many forfeit the game."""

from engines.core.messages import Message, Plural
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
            sitting.note(
                Message(
                    "That is strike {n} of {most} for {player}.",
                    n=own.missed,
                    most=forfeits.MOST_MISSED,
                    player=who(seat),
                )
            )
        return
    own.forfeit = Forfeit.ABSENT
    first_player = own.user_id == own.starter_id
    if strict and first_player and not sitting.over:
        news = Plural(
            "{player} has missed {n} decision, and is out of the game.",
            "{player} has missed {n} decisions, and is out of the game.",
            forfeits.MOST_MISSED,
            player=who(seat),
        )
        ending.drop_out(sitting, seat, news)
    elif table_result.is_contest(sitting.table, sitting.game.result(sitting._state)):
        news = Plural(
            "After {n} missed decision, the game counts as a last place for {player}.",
            "After {n} missed decisions, the game counts as a last place for {player}.",
            forfeits.MOST_MISSED,
            player=who(seat) if first_player else Message("the first player of seat {n}", n=seat + 1),
        )
        sitting.note(news)
