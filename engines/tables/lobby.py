"""Who may sit down, get up and start. These change the table that they are given, or refuse."""

import unicodedata
from dataclasses import replace

from engines.core.errors import OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.words import count, listing, shorten, who
from engines.store.models.table import Invitation, Seat, Status, Table
from engines.tables import options

LONGEST_NAME = 32
NAMELESS = "Former player"
EXPIRED = "This lobby has expired."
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
            f"A table for {capacity} has room for you and {count(capacity - 1, 'computer')}, not {computers}."
        )
    return capacity


def host(table: Table) -> int:
    """The first person in the lobby."""
    return table.people[0]


def join(table: Table, user_id: int, name: str) -> None:
    check_open(table)
    if table.seat_of(user_id) is not None:
        raise Refusal("You already sit at this table.")
    if user_id in table.barred:
        raise Refusal("You were removed from this lobby. Only an invitation from its host lets you in again.")
    if invitation := invitation_for(table, user_id):
        table.invitations.remove(invitation)
    elif table.seats and options.chosen(table, options.ACCESS) != options.OPEN:
        raise Refusal(f"This table is by invitation. Ask {who(host(table))} for one, or see /lobbies.")
    _check_room(table)
    table.seats.append(Seat(tidy_name(name), user_id))


def invitation_for(table: Table, user_id: int) -> Invitation | None:
    return next((invitation for invitation in table.invitations if invitation.user_id == user_id), None)


def is_full(table: Table) -> bool:
    return table.status is Status.LOBBY and len(table.seats) >= table.capacity


def starts_itself(table: Table) -> bool:
    return is_full(table) and options.chosen(table, options.AUTOSTART) == "on"


def check_host(table: Table, user_id: int, doing: str) -> None:
    if _own_seat(table, user_id) != host(table):
        raise Refusal(f"Only {who(host(table))}, the first at the table, can {doing}.")


def leave(table: Table, user_id: int) -> None:
    seat = _own_seat(table, user_id)
    if sum(other.person for other in table.seats) == 1:
        table.status = Status.CANCELLED
        table.seats[seat].resigned = True
    else:
        del table.seats[seat]


def add_computer(table: Table, user_id: int) -> None:
    _own_seat(table, user_id)
    _check_room(table)
    number = 1 + sum(not seat.person for seat in table.seats)
    table.seats.append(Seat(f"Computer {number}", agent=options.chosen(table, options.LEVEL)))


def remove_computer(table: Table, user_id: int) -> None:
    _own_seat(table, user_id)
    computers = [number for number, seat in enumerate(table.seats) if not seat.person]
    if not computers:
        raise Refusal("No computer sits at this table.")
    del table.seats[computers[-1]]


def set_option(table: Table, user_id: int, game: AnyGame, pack: Pack, key: str, value: str) -> None:
    check_host(table, user_id, "change how it plays")
    if key == options.ACCESS.key and options.is_private(table) != (value == options.PRIVATE):
        raise Refusal(f"Whether a table is private is settled when it is opened, by /{game.key} new.")
    table.options[key] = options.SETTINGS[key].value(value).key if key in options.SETTINGS else value
    for seat in table.seats:
        seat.agent = seat.agent and options.chosen(table, options.LEVEL)
    _check_setup(table, game, pack)


def set_seats(table: Table, user_id: int, game: AnyGame, seats: int) -> None:
    check_host(table, user_id, "change its seats")
    game.check_players(seats)
    if seats < (taken := table.capacity - table.free_seats):
        raise Refusal(f"{taken} seats are taken or held. Remove someone first.")
    table.capacity = seats


def pick_faction(table: Table, user_id: int, game: AnyGame, pack: Pack, faction: str) -> None:
    """Sets the person's faction. No faction means that one is drawn at the start."""
    own = _own_seat(table, user_id)
    for number, seat in enumerate(table.seats):
        if faction and seat.faction == faction and number != own:
            raise Refusal(f"{who(number)} has picked that faction. Pick another.")
    table.seats[own].faction = faction
    _check_setup(table, game, pack)


def _check_setup(table: Table, game: AnyGame, pack: Pack) -> None:
    """Checks the lobby's setup, as if enough players had come."""
    game.complete(pack, replace(options.setup(table), players=max(len(table.seats), game.players[0])))


def check_start(table: Table, game: AnyGame, user_id: int) -> None:
    seat = _own_seat(table, user_id)
    if table.held:
        raise Refusal(
            f"A seat is held for {listing(each.name for each in table.held)}. Wait for the answer, "
            f"or {who(host(table))} can withdraw the invitation under Players & invites."
        )
    if len(table.seats) < game.players[0]:
        raise Refusal(f"{game.title} needs at least {game.players[0]} players. Wait, or add a computer.")
    if seat != host(table) and len(table.seats) < table.capacity:
        raise Refusal(f"Until every seat is taken, only {who(host(table))} can start the game.")


def _own_seat(table: Table, user_id: int) -> int:
    check_open(table)
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("You do not sit at this table. Press Join first.")
    return seat


def check_open(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise OutOfDate(
            "This lobby is closed." if table.status is Status.CANCELLED else "This game has started."
        )


def _check_room(table: Table) -> None:
    if len(table.seats) >= table.capacity:
        raise Refusal(f"The table is full: it has {count(table.capacity, 'seat')}.")
    if not table.free_seats:
        raise Refusal(f"What seats are left are held for {listing(each.name for each in table.held)}.")
