"""The message that opens a table, and afterwards points to it."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.evening.controls import AskForTime, CheckIn
from bot.features.help.controls import ShowRules
from bot.features.lobby import controls, lists, terms
from bot.features.watch.controls import Follow
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, packed, rows
from bot.messages.titles import go_to, title
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.artist import Picture
from engines.club.history import Reliability
from engines.core.game import AnyGame
from engines.core.messages import Duration, Joined, Listing, Message, Plural, Text
from engines.core.packs import Pack
from engines.core.setup import Value
from engines.core.words import who
from engines.store.models.table import Invitation, Status, Table
from engines.tables import options
from engines.tables.lobby import host, not_here
from engines.tables.timing import appointments


def lobby(
    say: MarkdownWriter,
    game: AnyGame,
    pack: Pack,
    table: Table,
    preview: Sequence[Picture] | None = None,
    records: Mapping[int, Reliability] | None = None,
    packs: Sequence[Value] = (),
) -> Post:
    """The open lobby. Its pictures come first, so that a phone shows the rest. Without a `preview`, this draws one."""
    say = say.at(table)
    if preview is None:
        preview = scenes.lobby(say.plain, options.setup(table).options, game, pack)
    seated = [*_seats(game, pack, table, records or {}), *map(guest_line, table.invitations)]
    tagline = game.tagline if table.free_seats or table.held else ""  # it is for those who may yet join
    return Post(
        [
            say.lines([say.heading(title(game, table)), say.small(tagline)]),
            *preview,
            say.lines(game.pack_notes(pack)),
            say.lines(terms.lines(say, game, pack, table)),
            say.lines([*seated, _next_step(game, table)]),
            *_seat_buttons(say, table),
            *lists.in_lobby(say, game, pack, table, packs),
            *rows(
                say.button(ShowRules(table.id), Message("Rules")),
                say.button(controls.ShowSettings(table.id), Message("Settings")),
                *_way_to_start(say, game, table),
            ),
        ]
    )


def closed(say: MarkdownWriter, game: AnyGame, table: Table) -> Post:
    why = table.ending or Message("Everyone left, so this lobby is closed.")
    return Post([say.lines([say.heading(title(game, table)), why])])


def started(say: MarkdownWriter, game: AnyGame, pack: Pack, table: Table, place: int | None) -> Post:
    """What a lobby becomes. `place` is where the game plays, if that is known and is not where this message is."""
    say, where = say.at(table), _where(table, place)
    if (
        table.occasion
    ):  # kept short, since a league opens many at once. The thread's first message has the terms
        heading = Joined([say.bold(title(game, table)), table.occasion], " · ")
        return Post([say.lines([heading, Listing(map(text.person, table.names)), where])])
    seats, unusual = _seats(game, pack, table, {}), terms.of_the_game(game, pack, table)
    lines = [say.heading(title(game, table)), *seats, *unusual]
    if table.status is not Status.RUNNING:
        return Post([say.lines([*lines, where])])
    buttons = [go_to(say, table, place)] if place else []
    if not (table.direct or table.is_for_learning or options.is_unwatched(table)):
        buttons.append(say.button(Follow(table.id), Message("Follow")))
    return Post([say.lines(lines), *rows(*buttons)])


def _where(table: Table, place: int | None) -> Text:
    if place is None:
        return ""
    if table.status is Status.RUNNING:
        return Message("Playing in {place}.", place=Markup(f"<#{place}>"))
    return Message("Played in {place}.", place=Markup(f"<#{place}>"))


def _seats(game: AnyGame, pack: Pack, table: Table, records: Mapping[int, Reliability]) -> list[Text]:
    factions = {faction.key: faction.label for faction in game.factions(pack)}
    levels = {level.key: level.label for level in options.LEVEL.values}
    lines: list[Text] = []
    for number, seat in enumerate(table.seats):
        about = (
            levels.get(seat.agent or "", "") if seat.user_id is None else _record(records.get(seat.user_id))
        )
        here = Message("checked in") if table.is_checking_in and seat.here else ""
        lines.append(Joined([who(number), factions.get(seat.faction, ""), about, here], " · "))
    return lines


def _record(record: Reliability | None) -> Text:
    if record is None:
        return ""
    if not record.games:
        return Message("no record yet")
    return Plural(
        "finished {finished} of {n} game",
        "finished {finished} of {n} games",
        record.games,
        finished=record.finished,
    )


def guest_line(invitation: Invitation) -> Text:
    if invitation.declined:
        return Message("✉️ {person} · declined", person=text.person(invitation.name))
    return Message("✉️ {person} · invited", person=text.person(invitation.name))


def _next_step(game: AnyGame, table: Table) -> Text:
    free, missing = table.free_seats, game.players[0] - len(table.seats)
    room = Plural("Room for {n} more.", "Room for {n} more.", free) if free else ""
    if table.is_checking_in:
        return Joined([_waiting_for(game, table), room])
    if table.appointment:
        asked = Message(
            "To keep your seat, check in when I ask, {time} before.", time=Duration(appointments.CHECK_IN)
        )
        return Joined([room, asked])
    if table.held:
        return Joined([Message("It can start once every guest has answered."), room])
    if missing > 0:
        return Plural("Needs {n} more player.", "Needs {n} more players.", missing)
    if free:
        return Joined([room, Message("{host} can start at any time.", host=who(host(table)))])
    return Message("The table is full. Press Start.")


def _waiting_for(game: AnyGame, table: Table) -> Text:
    """Whom a lobby that is checking in waits for, and until when."""
    until = table.appointment and table.appointment.deadline
    time = text.moment(until or 0, "t")
    if missing := appointments.missing(table, game):
        if not until:
            return Plural("{n} more player must check in.", "{n} more players must check in.", missing)
        return Plural(
            "{n} more player must check in by {time}.",
            "{n} more players must check in by {time}.",
            missing,
            time=time,
        )
    if not (absent := [text.person(seat.name) for seat in not_here(table)]):
        return Message("Everyone is here, so it starts on time.")
    if not until:
        return Message("It waits for {people}.", people=Listing(absent))
    return Message("It waits for {people} until {time}, and then starts.", people=Listing(absent), time=time)


def _way_to_start(say: MarkdownWriter, game: AnyGame, table: Table) -> list[ui.Button[Any]]:
    """A table that is set for a time starts by itself, and can start early only once everyone is there."""
    if table.appointment is None or not not_here(table):
        return [say.button(controls.Start(table.id), Message("Start"), _start_style(game, table))]
    if table.is_checking_in:
        return [say.button(CheckIn(table.id), Message("I’m here"), ButtonStyle.success)]
    return []


def _start_style(game: AnyGame, table: Table) -> ButtonStyle:
    ready = not table.held and len(table.seats) >= game.players[0]
    return ButtonStyle.success if ready else ButtonStyle.secondary


def _seat_buttons(say: MarkdownWriter, table: Table) -> list[Part]:
    buttons = []
    if table.free_seats or table.held:
        buttons.append(say.button(controls.Join(table.id), Message("Join"), ButtonStyle.primary))
    if table.held:
        buttons.append(say.button(controls.DeclineInvitation(table.id), Message("Decline")))
    buttons.append(say.button(controls.Leave(table.id), Message("Leave")))
    if table.free_seats:
        buttons.append(say.button(controls.AddComputer(table.id), Message("Add computer")))
    if not all(seat.person for seat in table.seats):
        buttons.append(say.button(controls.RemoveComputer(table.id), Message("Remove computer")))
    buttons.append(say.button(controls.ShowPlayers(table.id), Message("Players & invites")))
    time = Message("Change time") if table.appointment else Message("Set a time")
    return packed(*buttons, say.button(AskForTime(table.id), time))
