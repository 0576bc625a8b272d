"""What the other players can do, with no moderator, about someone whose time is up."""

from engines.core.errors import OutOfDate, Refusal
from engines.core.words import who
from engines.store.models.table import Motion, Seat
from engines.tables.people import voting
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines


def nudge(sitting: Sitting, seat: int, late: int, now: float) -> None:
    """Gives the late seat one more reminder.

    The players share one nudge when time is up, and get another each time that the limit passes again.
    """
    waited_for, pace = _late_seat(sitting, seat, late), deadlines.pace_of(sitting.table)
    time_up = deadlines.time_up_at(sitting.table, waited_for)
    assert pace.limit
    assert time_up
    if waited_for.reminders - len(pace.reminders) > max(0, now - time_up) // pace.limit:
        raise Refusal(
            f"{who(late)} has been nudged already. Give them more time, or let the computer decide."
        )
    waited_for.reminders += 1
    sitting.table.revision += 1


def let_computer_decide(sitting: Sitting, seat: int, late: int) -> None:
    _late_seat(sitting, seat, late).overdue = True
    sitting.note(f"Time is up for {who(late)}, and {who(seat)} has the computer make that decision.")


def ask_to_open_seat(sitting: Sitting, seat: int, late: int) -> None:
    if _late_seat(sitting, seat, late).offered:
        raise Refusal("That seat is open to a substitute already.")
    voting.propose(sitting, seat, Motion.OPEN_SEAT, late)


def _late_seat(sitting: Sitting, seat: int, late: int) -> Seat:
    sitting.check_running()
    if late == seat:
        raise Refusal("That is your own seat.")
    if late not in deadlines.late_seats(sitting.table):
        raise OutOfDate("That player is no longer late.")
    return sitting.table.seats[late]
