"""The message that opens a table and afterwards points to it, and the panel of its settings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.help.controls import ShowRules
from bot.features.lobby import controls
from bot.messages import text
from bot.messages.controls import Control
from bot.messages.post import Part, Post, rows
from bot.messages.titles import title
from bot.messages.writer import UNSTATED
from bot.render import scenes
from bot.render.artist import Picture
from engines.club.history import Reliability
from engines.core.chance import seal
from engines.core.game import AnyGame
from engines.core.length import length_at
from engines.core.packs import Pack
from engines.core.setup import Setting, Value
from engines.core.words import count, duration, listing, shorten
from engines.store.models.table import Invitation, Seat, Status, Table
from engines.tables import options
from engines.tables.lobby import host
from engines.tables.records.record import seeds_of
from engines.tables.timing import deadlines

DRAWN = "?"
_OF_PLAYERS = (options.ACCESS, options.AUTOSTART, options.RELIABILITY)


def lobby(
    game: AnyGame,
    pack: Pack,
    table: Table,
    place: int | None = None,
    preview: Sequence[Picture] | None = None,
    records: Mapping[int, Reliability] | None = None,
) -> Post:
    """The lobby's post. Without a `preview`, this draws one."""
    heading = f"## {title(game, table)}"
    if table.status is Status.CANCELLED:
        return Post([f"{heading}\n{table.ending or 'Everyone left, so this lobby is closed.'}"])
    seated = "\n".join(
        [
            *(
                text.name(table, n)
                + _beside(game, pack, seat)
                + _record((records or {}).get(seat.user_id or 0))
                for n, seat in enumerate(table.seats)
            ),
            *map(_invited, table.invitations),
            *_decided(game, pack, table),
        ]
    )
    if table.status is not Status.LOBBY:
        doing = "Playing" if table.status is Status.RUNNING else "Played"
        sealed = (
            f"-# Every draw comes from a seed with SHA-256 `{seal(seeds_of(table)[0])}`, shown at the end."
        )
        where = "here" if table.direct else f"in <#{place or table.channel_id}>"
        if (
            table.occasion
        ):  # kept short, since a league opens many at once. The thread's first message has the terms
            heading = f"**{title(game, table)}** · {text.escape(table.occasion)}"
            seated = " v ".join(text.person(name) for name in table.names)
        return Post([f"{heading}\n{seated}\n{doing} {where}.\n{sealed}"])
    free, missing = table.free_seats, game.players[0] - len(table.seats)
    if table.held:
        guests = listing(text.person(each.name) for each in table.held)
        hint = f"Waiting for {guests} to press Join or Decline." + (f" Room for {free} more." if free else "")
    elif missing > 0:
        hint = f"Needs {count(missing, 'more player')}."
    elif free:
        hint = f"Room for {free} more. {text.name(table, host(table))} can start at any time."
    else:
        hint = "The table is full. Press Start."
    people = [controls.Leave(table.id).button("Leave")]
    if table.held:
        people.insert(0, controls.DeclineInvitation(table.id).button("Decline"))
    if free or table.held:
        people.insert(0, controls.Join(table.id).button("Join", ButtonStyle.primary))
    if free:
        people.append(controls.AddComputer(table.id).button("Add computer"))
    if not all(seat.person for seat in table.seats):
        people.append(controls.RemoveComputer(table.id).button("Remove computer"))
    people.append(controls.ShowPlayers(table.id).button("Players & invites"))
    lists = [_setting(table, setting) for setting in game.settings(pack)[:1]]
    if factions := game.factions(pack):
        drawn = Value(DRAWN, "Draw one for me", "This is what happens if you pick none")
        lists.append(_list(controls.PickFaction(table.id), "Pick your faction", [*factions, drawn]))
    last = (
        controls.Start(table.id).button("Start", ButtonStyle.success),
        controls.ShowSettings(table.id).button("Settings"),
        ShowRules(table.id).button("Rules"),
    )
    if preview is None:
        preview = scenes.lobby(UNSTATED.plain, options.setup(table).options, game, pack)
    notes = "\n".join(map(text.escape, game.pack_notes(pack)))
    return Post(
        [
            f"{heading}\n{game.tagline}\n\n{seated}\n\n{hint}",
            *preview,
            notes,
            *rows(*people),
            *lists,
            *rows(*last),
        ]
    )


def settings(game: AnyGame, pack: Pack, table: Table) -> Post:
    shared = (setting for setting in options.SETTINGS.values() if setting not in _OF_PLAYERS)
    lists = [_setting(table, setting) for setting in (*shared, *game.settings(pack)[1:])]
    return Post([f"**Settings** · {title(game, table)}", *lists])


def players(game: AnyGame, table: Table) -> Post:
    """The panel in which the host says who plays."""
    others = [
        *(Value(str(s.user_id), s.name, "Seated") for s in table.seats[host(table) + 1 :] if s.user_id),
        *(Value(str(each.user_id), each.name, "Invited") for each in table.held),
    ]
    invite: ui.UserSelect[Any] = ui.UserSelect(
        custom_id=str(controls.Invite(table.id)), placeholder="Invite…", max_values=game.players[-1]
    )
    access = replace(
        options.ACCESS, values=tuple(v for v in options.ACCESS.values if v.key != options.PRIVATE)
    )
    choices = (*([access] if not options.is_private(table) else []), options.AUTOSTART, options.RELIABILITY)
    seated = [*(text.name(table, n) for n in range(len(table.seats))), *map(_invited, table.invitations)]
    return Post(
        [
            "\n".join([f"**Players** · {title(game, table)}", *seated]),
            ui.ActionRow(invite),
            *([_list(controls.Uninvite(table.id), "Remove…", others)] if others else []),
            _list(
                controls.SetSeats(table.id),
                f"Seats: {table.capacity}",
                [Value(str(n), count(n, "seat")) for n in game.players],
            ),
            *(_setting(table, setting, among_players=True) for setting in choices),
            (
                f"-# For a table that nobody else can watch, use `/{game.key} new access:Private`."
                if not options.is_private(table)
                else ""
            ),
        ]
    )


def _invited(invitation: Invitation) -> str:
    return f"✉️ {text.person(invitation.name)} · {'declined' if invitation.declined else 'invited, seat held'}"


def _record(record: Reliability | None) -> str:
    if record is None:
        return ""
    return (
        f" · finished {record.finished} of {count(record.games, 'game')}" if record.games else " · new here"
    )


def _beside(game: AnyGame, pack: Pack, seat: Seat) -> str:
    picked = [faction.label for faction in game.factions(pack) if faction.key == seat.faction]
    return "".join(
        f" · {text.escape(fact)}" for fact in (*picked, seat.user_id is None and seat.agent) if fact
    )


def _decided(game: AnyGame, pack: Pack, table: Table) -> list[str]:
    """The pace, the game's first setting, and whatever else is not as usual."""
    own, lines = game.settings(pack), []
    for setting in (
        *own,
        options.PACE,
        options.TIMEOUT,
        options.BANK,
        options.HINTS,
        options.ACCESS,
        options.AUTOSTART,
    ):
        value = setting.value(table.options.get(setting.key))
        if setting in (*own[:1], options.PACE) or value != setting.values[0]:
            chosen = f"{value.label} ({value.detail})" if value.detail else value.label
            lines.append(f"**{setting.title}:** {text.escape(chosen)}")
        if setting is options.PACE and table.status is Status.LOBBY:
            lines += _length(game, table)
    if table.status is Status.LOBBY and table.capacity > 1:
        why = options.why_unrated(table, game, pack)
        lines.append(f"**Rated:** {f'no, since {text.escape(why)}' if why else 'yes'}")
    return lines + ([] if pack.name == game.house_pack.name else [f"**Pack:** {text.escape(pack.name)}"])


def _length(game: AnyGame, table: Table) -> list[str]:
    """A line on how long the game lasts if every free seat is taken by a person.

    A live decision is taken to last half a minute.
    """
    people, pace = table.capacity - sum(not seat.person for seat in table.seats), deadlines.pace_of(table)
    if game.lengths is None or people < 2:
        return []
    length, apart = length_at(people, *game.lengths), pace.limit or deadlines.DAY
    if pace.live:
        minutes = max(15, round(length.decisions / 30) * 15)
        took = f"{minutes} minutes" if minutes < 120 else f"{minutes / 60:.0f} hours"
        return [f"-# With {people} people, expect about {took}."]
    usual, planned = (f"{visits * apart / min(apart, deadlines.DAY):.0f}" for visits in length[1:])
    unit, often = ("hours of play", "hour") if pace.quick else ("days", duration(apart).removeprefix("1 "))
    return [
        f"-# If {people} people come once every {often}, expect about {usual} {unit}, or {planned} with Plan ahead."
    ]


def _setting(table: Table, setting: Setting, *, among_players: bool = False) -> Part:
    now = setting.value(table.options.get(setting.key)).label
    return _list(
        controls.SetOption(table.id, setting.key, among_players), f"{setting.title}: {now}", setting.values
    )


def _list(control: Control, placeholder: str, values: Sequence[Value]) -> Part:
    choices = [
        SelectOption(
            label=shorten(value.label, 100), value=value.key, description=shorten(value.detail, 100) or None
        )
        for value in values[:25]
    ]
    return ui.ActionRow(ui.Select(custom_id=str(control), placeholder=placeholder, options=choices))
