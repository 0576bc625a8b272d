"""The table's public message: what happened, the board, and who is to do what."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Any

from discord import ButtonStyle, ui

from bot.panels import menu, table_state, text
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import PAGE_LENGTH, Part, Post, paged, rows
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from bot.render.scoresheet import ranking, score_text, verdict
from engines.core.walking import first_question
from engines.core.words import listing
from engines.tables import options, voting
from engines.tables.sitting import Sitting


def scene(sitting: Sitting, history: Sequence[Sequence[int]] = ()) -> Scene:
    """The board; at the end also the chart of the scores in `history`, and the score sheet."""
    result = sitting.result() if sitting.over else None
    return Scene(
        sitting.game, sitting.view(None), partial(scenes.board, sitting.table.names, result, history)
    )


def pictures(sitting: Sitting, history: Sequence[Sequence[int]] = ()) -> list[Picture]:
    return scene(sitting, history).draw()


def digest(sitting: Sitting) -> str:
    """Changes when anything on the board's message does, and needs no drawing."""
    table = sitting.table
    calls = [(n, sitting.question(n).secret or table.seats[n].asked_at) for n in sitting.awaited]
    seats = [(seat.name, seat.person, seat.offered) for seat in table.seats]
    shown = (artist_for(sitting.game).board_text(sitting.view(None)), calls, seats, table.vote, table.paused)
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


def board(
    sitting: Sitting, drawn: Sequence[Picture | str], story: str = "", *, everyone: bool = False
) -> Post:
    """Pings those who are awaited, or have yet to vote; at the start and the end, `everyone`."""
    table, welcome = sitting.table, ""
    waited_for = [seat for seat in sitting.awaited if table.seats[seat].person and not table.paused]
    called = table.people if everyone else voting.unheard(table) or waited_for
    if everyone and not sitting.over:
        guests = ", ".join(text.mention(table, seat) for seat in table.people)
        welcome = f"Welcome to {title(sitting.game, table)}, {guests}.\n> {sitting.game.aim}"
    pings = [user_id for seat in called if (user_id := table.seats[seat].user_id)]

    def with_call(call: Sequence[Part]) -> Post:
        return Post(
            [welcome, story, *drawn, *call, *table_state.parts(table), ui.Separator(), *_tools(sitting)],
            pings,
        )

    if sitting.over:
        return with_call(_ending(sitting))
    if table.paused:
        return with_call([])
    if (question := _question(sitting)) and (post := with_call(question)).fits():
        return post
    waiting = listing(text.mention(table, seat) for seat in sitting.awaited)
    return with_call(
        [
            f"{text.escape(sitting.status)}: waiting for {waiting}.{_deadline(sitting)}",
            *rows(my_move_button(table.id)),
        ]
    )


def board_as_text(sitting: Sitting, control: Control) -> Post:
    sections = [*artist_for(sitting.game).board_text(sitting.view(None))]
    if sitting.over:
        sections = [*score_text(sitting.result()), *sections]
    return paged(text.paginate(text.section_lines(sections, sitting.table), 2 * PAGE_LENGTH), control)


def my_move_button(table_id: int) -> ui.Button[Any]:
    return Control(Action.MY_MOVE, table_id).button("My move", ButtonStyle.primary)


def _tools(sitting: Sitting) -> list[Part]:
    table, halt = sitting.table, sitting.game.halt
    playing = not sitting.over and not table.paused
    tools = (
        (Action.HAND, "Hand", True),
        (Action.CATCH_UP, "Catch up", not sitting.over),
        (Action.HINT, "Hint", playing and options.has_hints(table)),
        (Action.HALT, f"{halt} (pause)", playing and halt),
        (Action.LOG, "Log", sitting.over),
        (Action.RULES, "Rules", True),
        (Action.BOARD_TEXT, "As text", True),
        (Action.MORE, "More", not sitting.over),
    )
    buttons = [Control(action, table.id).button(label) for action, label, wanted in tools if wanted]
    if playing:
        buttons.insert(2, Control(Action.UNDO, table.id, table.revision).button("Undo"))
    return rows(*buttons)


def _question(sitting: Sitting) -> list[Part]:
    """One person's public decision is asked on the spot. Anything else is asked in private."""
    table, awaited = sitting.table, sitting.awaited
    if (
        len(awaited) != 1
        or not table.seats[seat := awaited[0]].person
        or (asked := sitting.question(seat)).secret
    ):
        return []
    prompt, *controls = menu.question(
        table, seat, first_question(asked), lead=f"{text.mention(table, seat)} "
    )
    return [f"{prompt}{_deadline(sitting)}", *controls]


def _deadline(sitting: Sitting) -> str:
    """Shown only where something happens at it."""
    deadlines = [seat.deadline for seat in sitting.table.seats if seat.deadline]
    if not deadlines or options.chosen(sitting.table, options.TIMEOUT) != "computer":
        return ""
    return f"\n-# The computer decides <t:{min(deadlines)}:R>."


def _ending(sitting: Sitting) -> list[Part]:
    table, result = sitting.table, sitting.result()
    scores = "\n".join(f"{text.mention(table, seat)}: {result.totals[seat]}" for seat in ranking(result))
    rated = "Rated" if options.is_rated(table) else "Unrated"
    seed = f"-# Game over. {rated}. Fingerprint `{table.fingerprint}`. The seed was `{table.seed.hex()}`."
    buttons = (
        Control(Action.REMATCH, table.id).button("Rematch", ButtonStyle.primary),
        Control(Action.NEW, key=table.game).button("New table"),
        Control(Action.REPLAY, table.id).button("Replay"),
        Control(Action.EXPORT, table.id).button("Record"),
    )
    return [f"### {text.told(verdict(result), table)}\n{scores}\n{seed}", *rows(*buttons)]
