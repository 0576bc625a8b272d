"""A seat in a running game changing hands. Nobody ever gets to see the secrets of two seats."""

from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Joined, Message, Text
from engines.core.results import Forfeit
from engines.core.words import who
from engines.store.models.plan import Plan
from engines.store.models.table import Seat, Status, Table
from engines.tables import invitations, lobby, marks, options
from engines.tables.lobby import NAMELESS
from engines.tables.play.ending import call_off_game, resign_seat
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits
from engines.tables.timing import idleness

ALL_AWAY = Message("No person is playing now, so the game waits until one takes their seat back.")
ALL_GONE = Message("No player is left, so the game ends after a day unless someone takes a seat.")
TWO_SEATS = Message("Nobody can have two seats at one table.")


def offer(sitting: Sitting, seat: int) -> None:
    sitting.check_not_daily(Message("The daily challenge has no substitutes."))
    if sitting.table.seats[seat].offered:
        raise Refusal(Message("Your seat is on offer already."))
    sitting.table.seats[seat].offered = True
    sitting.note(Message("{player} is looking for a substitute.", player=who(seat)))


def computer_would_play(table: Table, seat: int) -> bool:
    """Whether the computer would move for the seat. It plays only while some person does."""
    return not table.daily and any(other != seat for other in table.people)


def check_stepping_away(sitting: Sitting, seat: int) -> None:
    sitting.check_not_daily(Message("The daily challenge has no computer player."))
    if not computer_would_play(sitting.table, seat):
        raise Refusal(Message("No other person is playing, so the computer would not play for you."))


def step_away(sitting: Sitting, seat: int) -> None:
    check_stepping_away(sitting, seat)
    hand_to_computer(sitting, seat)


def hand_to_computer(sitting: Sitting, seat: int, news: Text = "") -> None:
    sitting.check_not_daily(Message("The daily challenge has no computer player."))
    table = sitting.table
    table.seats[seat].agent = options.chosen(table, options.LEVEL)
    sitting.note(Joined([news or Message("{player} steps away.", player=who(seat)), _who_plays_on(table)]))


def _who_plays_on(table: Table) -> Text:
    """What becomes of a seat that its person has just left."""
    if idleness.is_deserted(table):
        return ALL_GONE
    return Message("The computer plays that seat for now.") if table.people else ALL_AWAY


def leave_server(sitting: Sitting, seat: int) -> None:
    sitting.table.seats[seat].offered = True
    hand_to_computer(sitting, seat, Message("{player} has left the server.", player=who(seat)))


def lent_by(table: Table, user_id: int) -> int | None:
    """The seat that the person could take back from a substitute."""
    for number, seat in enumerate(table.seats):
        if seat.lender and seat.lender[0] == user_id and not seat.resigned:
            return number
    return None


def take_back(sitting: Sitting, user_id: int, name: str) -> None:
    """Gives the person their seat back from the computer, from the offer, or from a substitute."""
    table = sitting.table
    if (lent := lent_by(table, user_id)) is not None:
        seat_person(sitting, lent, user_id, name)
        table.seats[lent].lender = None
        return
    number = sitting.seat_of(user_id, away=True)
    seat = table.seats[number]
    if seat.person and not seat.offered:
        raise Refusal(Message("You are playing your seat already."))
    seat.agent, seat.offered = None, False
    table.keep_alive()
    sitting.note(Message("{player} plays on.", player=who(number)))


def take(sitting: Sitting, number: int, user_id: int, name: str) -> None:
    """Gives a seat that is on offer to a substitute."""
    if number >= len(sitting.table.seats) or not (seat := sitting.table.seats[number]).offered:
        raise OutOfDate(Message("That seat is no longer on offer."))
    if seat.user_id == user_id or (seat.lender and seat.lender[0] == user_id):
        take_back(sitting, user_id, name)
        return
    lender = seat.lender or (None if seat.user_id is None else (seat.user_id, seat.name))
    seat_person(sitting, number, user_id, name)
    seat.lender = lender


def seat_person(
    sitting: Sitting, number: int, user_id: int, name: str, *, by_moderator: bool = False
) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    if table.seat_of(user_id) is not None:
        raise Refusal(TWO_SEATS)
    check_not_barred(table, number, user_id)
    _vacate(sitting, number)
    seat.user_id, seat.name, seat.agent, seat.offered = user_id, lobby.tidy_name(name), None, False
    seat.restart_clock()
    table.keep_alive()
    if by_moderator:
        sitting.note(Message("A moderator gave seat {n} to {player}.", n=number + 1, player=who(number)))
    else:
        sitting.note(Message("{player} takes over seat {n}.", player=who(number), n=number + 1))


def remove(sitting: Sitting, number: int) -> None:
    """Removes the player from the seat for good. The computer plays it until a substitute takes it."""
    table, seat = sitting.table, sitting.table.seats[number]
    charge_removal(seat)
    _vacate(sitting, number)
    seat.name, seat.lender, seat.offered = NAMELESS, None, True
    seat.agent = options.chosen(table, options.LEVEL)


def remove_by_moderator(sitting: Sitting, number: int) -> None:
    remove(sitting, number)
    removed = Message("A moderator removed the player in seat {n}.", n=number + 1)
    sitting.note(Joined([removed, _who_plays_on(sitting.table)]))


def charge_removal(seat: Seat) -> None:
    """Gives the seat a forfeit for its player's removal.

    A substitute's removal is not held against the person whose seat it is.
    """
    if seat.user_id == seat.starter_id:
        forfeits.give(seat, Forfeit.REMOVED)


def expel(sitting: Sitting, user_id: int) -> None:
    """Takes from a banned person any seat that they hold or have lent, for good."""
    table = sitting.table
    for number, seat in enumerate(table.seats):
        if seat.lender and seat.lender[0] == user_id:
            seat.lender = None
            forfeits.give(seat, Forfeit.REMOVED)
            sitting.note(Message("Seat {n} is now {player}’s for good.", n=number + 1, player=who(number)))
        elif seat.user_id == user_id and not seat.resigned:
            remove_by_moderator(sitting, number)
            table.barred[user_id] = None


def _vacate(sitting: Sitting, number: int) -> None:
    table, seat = sitting.table, sitting.table.seats[number]
    if seat.user_id is not None:
        table.barred[seat.user_id] = number
        seat.starter = seat.starter if seat.tenure else (seat.user_id, seat.name)
    seat.user_id, seat.tenure, seat.plan = None, seat.tenure + 1, Plan()
    if vote := table.vote:
        vote.ayes, vote.noes = ([s for s in side if s != number] for side in (vote.ayes, vote.noes))
        if vote.by == number:
            sitting.drop_vote(Message("That seat has changed hands."))


def forget(table: Table, sitting: Sitting | None, user_id: int) -> None:
    """Takes the person's id and name out of a table. A running one comes with its sitting.

    They stay barred from that one, and it ends if they were the last who could play it. A league's game is resigned,
    as by anyone who withdraws.
    """
    own = table.seat_of(user_id)
    if (
        sitting
        and table.league is not None
        and own is not None
        and table.seats[own].starter_id == user_id
        and not table.seats[own].resigned
    ):
        resign_seat(sitting, own)
        sitting = None if sitting.over else sitting
    if table.status is Status.LOBBY and table.seat_of(user_id) is not None:
        lobby.leave(table, user_id)
        table.revision += 1
    if invitations.withdraw(table, user_id):
        table.revision += 1
    freed = None
    for number, seat in enumerate(table.seats):
        lender = None if seat.lender and seat.lender[0] == user_id else seat.lender
        if seat.user_id == user_id and sitting and not seat.resigned:
            remove(sitting, freed := number)
            if lender:  # the lender gets it back, marked as away, so the table counts towards someone's limit
                (seat.user_id, seat.name), lender = lender, None
        elif seat.user_id == user_id:
            seat.user_id, seat.name, seat.tenure = None, NAMELESS, seat.tenure + 1
        if seat.starter and seat.starter[0] == user_id:
            seat.starter = None
            if sitting:
                forfeits.give(seat, Forfeit.REMOVED)
        seat.lender = lender
    table.barred.pop(user_id, None)
    table.absent = [each for each in table.absent if each != user_id]
    if sitting is None:
        return
    table.forgotten.append(marks.new_mark(user_id))  # bars them from every seat without keeping their id
    if idleness.is_deserted(table):
        call_off_game(sitting, idleness.DESERTED)
    elif freed is not None:
        sitting.note(Joined([Message("Seat {n} is free.", n=freed + 1), _who_plays_on(table)]))


def check_not_barred(table: Table, seat: int, user_id: int) -> None:
    """Refuses someone who is barred from the seat."""
    if table.barred.get(user_id, seat) is None:
        raise Refusal(
            Message(
                "Someone whom the host or a moderator has removed from this game cannot sit in it again, "
                "and nor can that moderator."
            )
        )
    if table.barred.get(user_id, seat) != seat:
        raise Refusal(
            Message(
                "Someone who has held another seat in this game has seen its secrets, and cannot take this one."
            )
        )
    if any(marks.is_mark_of(mark, user_id) for mark in table.forgotten):
        raise Refusal(
            Message(
                "Someone who used /forget-me after a part in this game cannot sit in it again. Other games are open."
            )
        )


def move_table(sitting: Sitting, channel_id: int, seat: int | None) -> None:
    """Moves the table for that seat, or a moderator. Delivery sees `postings` change, and posts the board anew."""
    sitting.table.channel_id = channel_id
    sitting.table.postings += 1
    if seat is None:
        sitting.note(Message("A moderator brought the table here."))
    else:
        sitting.note(Message("{player} brought the table here.", player=who(seat)))
