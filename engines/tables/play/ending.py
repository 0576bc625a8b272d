"""The ways in which a game, or one seat's part in it, ends."""

from engines.core.messages import Joined, Message, Text
from engines.core.words import who
from engines.store.models.table import Status
from engines.tables import options
from engines.tables.play.sitting import Sitting


def finish(sitting: Sitting) -> None:
    """Marks the game as over, and works out its result anew."""
    table = sitting.table
    table.status, table.paused, table.forgotten, table.result = Status.FINISHED, None, [], None
    table.result = sitting.result()
    for seat in table.seats:
        seat.awaited = seat.offered = False


def drop_vote_if_over(sitting: Sitting) -> None:
    if sitting.over:
        sitting.drop_vote(Message("The game is over."))


def resign_seat(sitting: Sitting, seat: int) -> None:
    drop_out(sitting, seat, Message("{player} resigns.", player=who(seat)))


def ends_without(sitting: Sitting, seat: int) -> bool:
    """Whether the game ends if this seat drops out, since that leaves no person or no opponent."""
    left = [other for n, other in enumerate(sitting.table.seats) if n != seat and not other.resigned]
    fewest = 1 if sitting.game.result(sitting._state).together else 2
    return len(left) < fewest or all(other.user_id is None for other in left)


def drop_out(sitting: Sitting, seat: int, news: Text) -> None:
    """Gives the seat to the computer for good, or ends the game."""
    own = sitting.table.seats[seat]
    own.resigned, own.agent, own.offered = True, options.chosen(sitting.table, options.LEVEL), False
    if ends_without(sitting, seat):
        finish(sitting)
    sitting.note(news if sitting.over else Joined([news, Message("The computer plays that seat from here.")]))
    drop_vote_if_over(sitting)


def void_game(sitting: Sitting, news: Text) -> None:
    """Makes the game unrated. Its result stands, and it is played as it was set up."""
    sitting.table.unrated = sitting.table.voided = True
    if sitting.over:
        sitting.table.result = sitting.result()
    sitting.note(news)


def stop_game(sitting: Sitting, why: Text) -> None:
    """Ends the game early. The present score decides it."""
    sitting.table.stopped = True
    _end_early(sitting, why)


def call_off_game(sitting: Sitting, why: Text) -> None:
    """Ends the game early. It is unrated, and nobody wins."""
    sitting.table.unrated = True
    _end_early(sitting, why)


def _end_early(sitting: Sitting, why: Text) -> None:
    sitting.table.ending = why
    finish(sitting)
    sitting.note(why)
    drop_vote_if_over(sitting)
