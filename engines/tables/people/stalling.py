"""What the other players can do, with no moderator, about someone whose time is up."""

from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Message
from engines.core.words import who
from engines.store.models.table import Motion, Seat, Table
from engines.tables.people import voting
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines


def can_nudge(table: Table, late: int, now: float) -> bool:
    """The players share one nudge when time is up, and get another each time that the limit passes again."""
    waited_for, pace = table.seats[late], deadlines.pace_of(table)
    time_up = deadlines.time_up_at(table, waited_for)
    assert pace.limit
    assert time_up
    return waited_for.reminders - len(pace.reminders) <= max(0, now - time_up) // pace.limit


def nudge(sitting: Sitting, seat: int, late: int, now: float) -> None:
    """Gives the late seat one more reminder."""
    waited_for = late_seat(sitting, seat, late)
    if not can_nudge(sitting.table, late, now):
        raise Refusal(
            Message(
                "{player} has been nudged already. Give them more time, or let the computer decide.",
                player=who(late),
            )
        )
    waited_for.reminders += 1
    sitting.table.revision += 1


def let_computer_decide(sitting: Sitting, seat: int, late: int) -> None:
    late_seat(sitting, seat, late).overdue = True
    sitting.note(
        Message(
            "Time is up for {late}, and {player} has the computer make that decision.",
            late=who(late),
            player=who(seat),
        )
    )


def ask_to_open_seat(sitting: Sitting, seat: int, late: int) -> None:
    if late_seat(sitting, seat, late).offered:
        raise Refusal(Message("That seat is open to a substitute already."))
    voting.propose(sitting, seat, Motion.OPEN_SEAT, late)


def late_seat(sitting: Sitting, seat: int, late: int) -> Seat:
    """The seat `late`. Refuses unless its time is up, and it is not `seat` itself."""
    sitting.check_running()
    if late == seat:
        raise Refusal(Message("That is your own seat."))
    if late not in deadlines.late_seats(sitting.table):
        raise OutOfDate(Message("That player is no longer late."))
    return sitting.table.seats[late]
