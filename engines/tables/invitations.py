"""Invitations to a lobby, and the host's say over who sits in it. These change the table, or refuse."""

from collections.abc import Iterable
from dataclasses import replace

from engines.core.errors import OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Plural
from engines.store.models.table import Invitation, Status, Table
from engines.tables import lobby, options


def invite(table: Table, user_id: int, game: AnyGame, guest_id: int, name: str) -> None:
    """Holds a seat for the guest. A full table gets another seat, if the game has one.

    Unless the host has said who can join, the table is for guests from now on, and has no seats to spare.
    """
    lobby.check_host(table, user_id)
    name = lobby.tidy_name(name)
    if table.seat_of(guest_id) is not None:
        raise Refusal(Message("{person} sits at this table already.", person=name))
    if earlier := lobby.invitation_for(table, guest_id):
        if earlier.declined:
            raise Refusal(Message("{person} has declined, and can still join.", person=name))
        raise Refusal(Message("{person} is invited already.", person=name))
    if options.ACCESS.key not in table.options:
        table.options[options.ACCESS.key] = options.INVITED
        table.capacity = max(game.players[0], len(table.seats))
    if not table.free_seats:
        if table.capacity >= game.players[-1]:
            raise Refusal(
                Plural(
                    "{game} has only {n} seat, so there is none for {person}.",
                    "{game} has at most {n} seats, so there is none for {person}.",
                    game.players[-1],
                    game=game.title,
                    person=name,
                )
            )
        table.capacity += 1
    table.barred.pop(guest_id, None)
    table.invitations.append(Invitation(guest_id, name, table.revision + 1))


def unanswered(user_id: int, tables: Iterable[Table]) -> list[Table]:
    """The lobbies that hold a seat for the person."""
    lobbies = (table for table in tables if table.status is Status.LOBBY)
    return [table for table in lobbies if lobby.invitation_for(table, user_id) in table.held]


def decline(table: Table, user_id: int) -> None:
    lobby.check_open(table)
    own = lobby.invitation_for(table, user_id)
    if own is None or own.declined:
        if table.seat_of(user_id) is not None:
            raise Refusal(Message("No seat is held for you here. To give up yours, press Leave."))
        raise Refusal(Message("No seat is held for you here."))
    table.invitations[table.invitations.index(own)] = replace(own, declined=True, since=table.revision + 1)


def withdraw(table: Table, guest_id: int) -> bool:
    """Withdraws the guest's invitation. False if there was none."""
    if invitation := lobby.invitation_for(table, guest_id):
        table.invitations.remove(invitation)
    return invitation is not None


def remove(table: Table, user_id: int, guest_id: int) -> None:
    lobby.check_host(table, user_id)
    if guest_id == user_id:
        raise Refusal(Message("To give up your own seat, press Leave."))
    show_out(table, guest_id)


def show_out(table: Table, guest_id: int) -> None:
    """Takes a guest out of the lobby. Only a new invitation lets them in again."""
    lobby.check_open(table)
    if not withdraw(table, guest_id):
        if table.seat_of(guest_id) is None:
            raise OutOfDate(Message("That person is no longer in this lobby."))
        lobby.leave(table, guest_id)
    table.barred[guest_id] = None
