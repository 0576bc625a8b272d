"""The table's public message: what happened, the board, and who is to do what."""

import hashlib
from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.panels import menu, text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import PAGE_LENGTH, Part, Post, paged, rows
from bot.render.artist import Picture, artist_for
from bot.render.scoresheet import ranking, score_sheet, score_text, verdict
from engines.core.walking import first_question
from engines.core.words import listing
from engines.tables.sitting import Sitting


def pictures(sitting: Sitting) -> list[Picture]:
    """The board, and the score sheet at the end. This draws: call it off the event loop."""
    artist, names = artist_for(sitting.game), sitting.table.names
    drawn = artist.board(sitting.view(None), names)
    if sitting.over:
        drawn.append(score_sheet(artist.theme, sitting.game.title, sitting.result(), names))
    return drawn


def digest(sitting: Sitting) -> str:
    """Changes when the board or the question under it does, and needs no drawing."""
    seats = sitting.table.seats
    calls = [(n, sitting.question(n).secret or seats[n].asked_at) for n in sitting.awaited]
    shown = (
        artist_for(sitting.game).board_text(sitting.view(None)),
        calls,
        [(s.name, s.user_id, s.person) for s in seats],
    )
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


def board(sitting: Sitting, drawn: Sequence[Picture], story: str = "", *, everyone: bool = False) -> Post:
    """Pings those who are awaited; at the start and the end, `everyone`."""
    table = sitting.table
    people = [number for number, seat in enumerate(table.seats) if seat.person]
    called = people if everyone else [seat for seat in sitting.awaited if seat in people]
    welcome = ""
    if everyone and not sitting.over:
        guests = ", ".join(text.mention(table, seat) for seat in people)
        welcome = f"Welcome to {title(sitting.game, table)}, {guests}.\n> {sitting.game.aim}"
    tools = [
        Control(action, table.id).button(label)
        for action, label in (
            (Action.HAND, "Hand"),
            (Action.LOG, "Log"),
            (Action.RULES, "Rules"),
            (Action.BOARD_TEXT, "As text"),
        )
    ]
    parts = [
        welcome,
        story,
        *drawn,
        *(_ending(sitting) if sitting.over else _call(sitting)),
        ui.Separator(),
        *rows(*tools),
    ]
    return Post(parts, [user_id for seat in called if (user_id := table.seats[seat].user_id)])


def board_as_text(sitting: Sitting, control: Control) -> Post:
    sections = [*artist_for(sitting.game).board_text(sitting.view(None))]
    if sitting.over:
        sections = [*score_text(sitting.result()), *sections]
    return paged(text.paginate(text.section_lines(sections, sitting.table), 2 * PAGE_LENGTH), control)


def my_move_button(table_id: int) -> ui.Button[Any]:
    return Control(Action.MY_MOVE, table_id).button("My move", ButtonStyle.primary)


def _call(sitting: Sitting) -> list[Part]:
    """One person's public decision is asked on the spot. Anything else is asked in private."""
    table, awaited = sitting.table, sitting.awaited
    if len(awaited) == 1 and table.seats[seat := awaited[0]].person:
        asked = sitting.question(seat)
        if not asked.secret:
            return menu.question(table, seat, first_question(asked), lead=f"{text.mention(table, seat)} ")
    waiting = listing(text.mention(table, seat) for seat in awaited)
    return [f"{text.escape(sitting.status)}: waiting for {waiting}.", *rows(my_move_button(table.id))]


def _ending(sitting: Sitting) -> list[Part]:
    table, result = sitting.table, sitting.result()
    scores = "\n".join(f"{text.mention(table, seat)}: {result.totals[seat]}" for seat in ranking(result))
    seed = f"-# Game over. The seed was `{table.seed.hex()}`."
    again = Control(Action.NEW, key=table.game).button("New table", ButtonStyle.primary)
    return [f"### {text.told(verdict(result), table)}\n{scores}\n{seed}", *rows(again)]
