"""A lobby that is set for a time: people sign up, check in shortly before, and it starts with those who are there.

The time itself is on the wall clock. The time to answer is on the server's clock, and runs only from when people
have been asked, so nobody loses a seat while they could not answer.
"""

from dataclasses import replace

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Duration, Joined, Message, Text
from engines.core.packs import Pack
from engines.store.models.table import Appointment, Stage, Status, Table
from engines.tables import lobby, options
from engines.tables.timing.timekeeping import DRIFT, ServerTime

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
CHECK_IN = 15 * _MINUTE  # before the time
LEAST_TO_ANSWER = 10 * _MINUTE
FOR_LATECOMERS = 15 * _MINUTE
FURTHEST = 30 * _DAY
_TOO_LATE = 2 * _HOUR  # after the time, to begin asking who is there
_LOOK_AGAIN = _HOUR  # since short outages add up to a gap between the two clocks


def set_time(table: Table, user_id: int, at: int, wall: float) -> None:
    lobby.check_host(table, user_id)
    if table.appointment and table.appointment.at == at:
        return
    if at <= wall:
        raise Refusal(Message("That time has passed: it was {time} ago.", time=Duration(wall - at)))
    if not LEAST_TO_ANSWER <= at - wall <= FURTHEST:
        raise Refusal(
            Message(
                "A table can be set for {least} to {most} from now. That time is {time} away.",
                least=Duration(LEAST_TO_ANSWER),
                most=Duration(FURTHEST),
                time=Duration(at - wall),
            )
        )
    _replace(table, Appointment(at))


def pace_for(pace: str, usual: str) -> str:
    """The pace of a table that gets a time. People who meet at a time play live, unless the host chose otherwise."""
    return options.LIVE if pace == usual != options.BLITZ else pace


def clear_time(table: Table, user_id: int) -> None:
    lobby.check_host(table, user_id)
    if table.appointment:
        _replace(table, None)


def ask_again(table: Table) -> None:
    """Forgets who has checked in. If the time is near, everyone is asked anew."""
    if table.appointment:
        _replace(table, Appointment(table.appointment.at))


def _replace(table: Table, appointment: Appointment | None, not_started: Text = "") -> None:
    table.appointment, table.not_started, table.time_set_at = appointment, not_started, table.revision + 1
    table.options.pop(options.AUTOSTART.key, None)  # or a full table would start as soon as it had no time
    for seat in table.seats:
        seat.here = False


def answer_by(appointment: Appointment, wall: float) -> float:
    """Until when people have to answer, on the wall clock, if they are told of the present stage now."""
    if appointment.stage is Stage.TOO_FEW:
        return wall + FOR_LATECOMERS
    return max(appointment.at, wall + LEAST_TO_ANSWER)


def note_told(appointment: Appointment, time: ServerTime) -> None:
    appointment.ends_at = time.now + answer_by(appointment, time.wall) - time.wall


def show_deadline(table: Table, time: ServerTime) -> None:
    """Sets the end of the time to answer as people are shown it, which downtime may have moved."""
    appointment = table.appointment
    if appointment is None or appointment.ends_at is None:
        return
    deadline = round(time.wall + appointment.ends_at - time.now)
    if appointment.deadline is None or abs(deadline - appointment.deadline) > DRIFT:
        appointment.deadline = deadline
        table.revision += 1


def next_moment(appointment: Appointment, time: ServerTime) -> float:
    """When the lobby next needs to `advance`, on the server's clock."""
    ahead = appointment.at - time.wall
    if appointment.stage is Stage.SIGN_UP:
        return time.now + min(_LOOK_AGAIN, max(0, ahead - CHECK_IN))
    end = time.now + max(0, ahead + _TOO_LATE) if appointment.ends_at is None else appointment.ends_at
    return min(end, time.now + ahead) if ahead > 0 else end


def missing(table: Table, game: AnyGame) -> int:
    """How many more people must check in. Nobody is made to play alone at a table that has seats for more."""
    here = sum(seat.person and seat.here for seat in table.seats)
    fewest = max(game.players[0], min(2, table.capacity))
    return max(0 if here else 1, fewest - len(table.seats) + len(lobby.not_here(table)))


def advance(table: Table, game: AnyGame, pack: Pack, time: ServerTime) -> bool:
    """Does what is due. Returns True if the game is to start now, with the seats that are left."""
    if table.appointment is None or table.status is not Status.LOBBY:
        return False
    if table.is_checking_in and time.downtime - table.appointment.downtime > CHECK_IN:
        ask_again(table)  # whoever was there before so long an outage may have gone
    appointment = table.appointment
    if appointment.ends_at is None and time.wall >= appointment.at + _TOO_LATE:
        _give_up(table, Message("I could not reach you at the time."))
        return False
    if appointment.stage is Stage.SIGN_UP:
        if time.wall >= appointment.at - CHECK_IN:
            appointment.downtime = time.downtime
            _begin(table, appointment, Stage.CHECK_IN)
        return False
    ended = appointment.ends_at is not None and time.now >= appointment.ends_at
    if not missing(table, game):
        all_here = time.wall >= appointment.at and not lobby.not_here(table)
        return (ended or all_here or appointment.stage is Stage.TOO_FEW) and _seat_those_here(
            table, game, pack
        )
    if ended and appointment.stage is Stage.CHECK_IN:
        _begin(table, appointment, Stage.TOO_FEW)
    elif ended:
        _begin(table, appointment, Stage.CLOSED)
        table.status, table.ending = Status.CANCELLED, Message("Too few came, so this lobby is closed.")
    return False


def _begin(table: Table, appointment: Appointment, stage: Stage) -> None:
    table.revision += 1
    appointment.stage, appointment.since = stage, table.revision
    appointment.ends_at = appointment.deadline = None


def _seat_those_here(table: Table, game: AnyGame, pack: Pack) -> bool:
    """Takes away the seats of the absent, unless the game's settings do not suit those who are left."""
    seats = [seat for seat in table.seats if seat.here or not seat.person]
    try:
        game.complete(pack, options.setup(replace(table, seats=seats)))
    except Refusal as refusal:
        _give_up(table, Joined([Message("Its settings do not suit those who came."), refusal.text]))
        return False
    table.absent = [seat.user_id for seat in lobby.not_here(table) if seat.user_id is not None]
    table.seats = seats
    table.revision += 1
    return True


def _give_up(table: Table, why: Text) -> None:
    """Makes it an ordinary lobby again, in which everyone keeps their seat."""
    _replace(table, None, why)
    table.revision += 1
