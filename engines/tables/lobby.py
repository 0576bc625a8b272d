"""Who may sit down, get up and start. These change the table that they are given, or refuse."""

import unicodedata
from dataclasses import replace

from engines.core.errors import OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Listing, Message, Plural
from engines.core.packs import Pack
from engines.core.words import shorten, who
from engines.store.models.table import Invitation, Seat, Status, Table
from engines.tables import options

LONGEST_NAME = 32
NAMELESS = "Former player"
_JOINERS = "\u200c\u200d"  # invisible, but Persian and emoji need them


def tidy_name(name: str) -> str:
    """The name on one line, without the control characters that could turn the text around it."""
    kept = (
        c
        for c in name
        if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Co", "Cs")
    )
    tidy = " ".join("".join(kept).split())
    return shorten(tidy, LONGEST_NAME) if tidy.strip(_JOINERS + " ") else "Player"


def seats_for(game: AnyGame, players: int | None, computers: int) -> int:
    """How many seats a new table has."""
    capacity = game.players[-1] if players is None else players
    game.check_players(capacity)
    if not 0 <= computers < capacity:
        raise Refusal(
            Plural(
                "A table for {seats} has room for you and {n} computer, not {asked}.",
                "A table for {seats} has room for you and {n} computers, not {asked}.",
                capacity - 1,
                seats=capacity,
                asked=computers,
            )
        )
    return capacity


def host(table: Table) -> int:
    """The first person in the lobby."""
    return table.people[0]


def join(table: Table, user_id: int, name: str) -> None:
    check_open(table)
    if table.seat_of(user_id) is not None:
        raise Refusal(Message("You already sit at this table."))
    if user_id in table.barred:
        raise Refusal(
            Message("You were removed from this lobby. Only an invitation from its host lets you in again.")
        )
    if invitation := invitation_for(table, user_id):
        table.invitations.remove(invitation)
    elif table.seats and options.chosen(table, options.ACCESS) != options.OPEN:
        raise Refusal(
            Message(
                "This table is by invitation. Ask {host} for one, or see /lobbies.", host=who(host(table))
            )
        )
    _check_room(table)
    host_choice = invitation is not None or not table.seats
    table.seats.append(Seat(tidy_name(name), user_id, here=table.is_checking_in, host_choice=host_choice))


def invitation_for(table: Table, user_id: int) -> Invitation | None:
    return next((invitation for invitation in table.invitations if invitation.user_id == user_id), None)


def is_full(table: Table) -> bool:
    return table.status is Status.LOBBY and len(table.seats) >= table.capacity


def waits_only_for_start(table: Table) -> bool:
    return is_full(table) and table.appointment is None


def not_here(table: Table) -> list[Seat]:
    """The seats of the people who have not checked in."""
    return [seat for seat in table.seats if seat.person and not seat.here]


def check_in(table: Table, user_id: int) -> None:
    seat = _own_seat(table, user_id)
    if not table.is_checking_in:
        raise OutOfDate(
            Message("The time has changed, so there is nothing to confirm now. You keep your seat.")
        )
    table.seats[seat].here = True


def starts_itself(table: Table) -> bool:
    return waits_only_for_start(table) and options.chosen(table, options.AUTOSTART) == "on"


def check_host(table: Table, user_id: int) -> None:
    if _own_seat(table, user_id) != host(table):
        raise Refusal(Message("Only {host}, the host, can do that.", host=who(host(table))))


def leave(table: Table, user_id: int) -> None:
    seat = _own_seat(table, user_id)
    if sum(other.person for other in table.seats) == 1:
        table.status = Status.CANCELLED
        table.seats[seat].resigned = True
    else:
        del table.seats[seat]


def expire(table: Table) -> None:
    table.status, table.expired, table.wake_at = Status.CANCELLED, True, None
    table.ending = Message("This lobby has expired.")


def add_computer(table: Table, user_id: int) -> None:
    _own_seat(table, user_id)
    _check_room(table)
    number = 1 + sum(not seat.person for seat in table.seats)
    table.seats.append(Seat(f"Computer {number}", agent=options.chosen(table, options.LEVEL)))


def remove_computer(table: Table, user_id: int) -> None:
    _own_seat(table, user_id)
    computers = [number for number, seat in enumerate(table.seats) if not seat.person]
    if not computers:
        raise Refusal(Message("No computer sits at this table."))
    del table.seats[computers[-1]]


def set_option(table: Table, user_id: int, game: AnyGame, pack: Pack, key: str, value: str) -> None:
    check_host(table, user_id)
    if key == options.ACCESS.key and options.is_private(table) != (value == options.PRIVATE):
        raise Refusal(
            Message("Whether a table is private is settled when it is opened, by /{game} new.", game=game.key)
        )
    if key in options.SETTINGS:
        options.offered(table, options.SETTINGS[key]).value(value)
    table.options[key] = value
    for seat in table.seats:
        seat.agent = seat.agent and options.chosen(table, options.LEVEL)
    check_setup(table, game, pack)


def set_seats(table: Table, user_id: int, game: AnyGame, seats: int) -> None:
    check_host(table, user_id)
    game.check_players(seats)
    if seats < (taken := table.capacity - table.free_seats):
        raise Refusal(
            Plural(
                "{n} seat is taken or held. Remove someone first.",
                "{n} seats are taken or held. Remove someone first.",
                taken,
            )
        )
    table.capacity = seats


def pick_faction(table: Table, user_id: int, game: AnyGame, pack: Pack, faction: str) -> None:
    """Sets the person's faction. No faction means that one is drawn at the start."""
    own = _own_seat(table, user_id)
    for number, seat in enumerate(table.seats):
        if faction and seat.faction == faction and number != own:
            raise Refusal(Message("{player} has picked that faction. Pick another.", player=who(number)))
    table.seats[own].faction = faction
    check_setup(table, game, pack)


def check_setup(table: Table, game: AnyGame, pack: Pack) -> None:
    """Checks the lobby's setup, as if enough players had come."""
    game.complete(pack, replace(options.setup(table), players=max(len(table.seats), game.players[0])))


def check_start(table: Table, game: AnyGame, user_id: int) -> None:
    seat = _own_seat(table, user_id)
    if table.appointment and not_here(table):
        raise Refusal(
            Message(
                "This table is set for a time. To start before everyone is here, {host} can clear that under "
                "Change time.",
                host=who(host(table)),
            )
        )
    if table.held:
        raise Refusal(
            Plural(
                "A seat is held for {guests}. Wait for the answer, or {host} can withdraw the invitation under "
                "Players & invites.",
                "Seats are held for {guests}. Wait for the answers, or {host} can withdraw the invitations under "
                "Players & invites.",
                len(table.held),
                guests=Listing(each.name for each in table.held),
                host=who(host(table)),
            )
        )
    if len(table.seats) < game.players[0]:
        raise Refusal(
            Plural(
                "{game} needs at least {n} player. Wait, or add a computer.",
                "{game} needs at least {n} players. Wait, or add a computer.",
                game.players[0],
                game=game.title,
            )
        )
    if seat != host(table) and len(table.seats) < table.capacity:
        raise Refusal(
            Message("Until every seat is taken, only {host} can start the game.", host=who(host(table)))
        )


def _own_seat(table: Table, user_id: int) -> int:
    check_open(table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal(Message("You do not sit at this table. Press Join first."))
    return seat


def check_open(table: Table) -> None:
    if table.status is Status.CANCELLED:
        raise OutOfDate(Message("This lobby is closed."))
    if table.status is not Status.LOBBY:
        raise OutOfDate(Message("This game has started."))


def _check_room(table: Table) -> None:
    if len(table.seats) >= table.capacity:
        raise Refusal(
            Plural(
                "The table is full: it has {n} seat.", "The table is full: it has {n} seats.", table.capacity
            )
        )
    if not table.free_seats:
        raise Refusal(
            Message(
                "What seats are left are held for {guests}.", guests=Listing(each.name for each in table.held)
            )
        )
