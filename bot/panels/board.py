"""The table's public message: what happened, the board, and who is to do what."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from discord import ButtonStyle, ui

from bot.panels import menu, news, table_state, text
from bot.panels.controls import Action, Control
from bot.panels.lobby import occasion, title
from bot.panels.outcome import ratings
from bot.panels.post import PAGE_LENGTH, Part, Post, items, packed, paged, rows
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from bot.render.scoresheet import ranking, score_text, total_text, verdict
from engines.core.events import Event
from engines.core.walking import first_question
from engines.core.words import listing
from engines.store.results import Outcome
from engines.tables import clock, idleness, options, seats, voting
from engines.tables.record import seeds_of
from engines.tables.sitting import LESSON_SIGN, Sitting

_AT_HAND = ((Action.HAND, "Hand"), (Action.BOARD, "Board"))


def scene(sitting: Sitting, history: Sequence[Sequence[int]] = (), *, ask: bool = True) -> Scene:
    """The overview, and the picture of a public question; at the end, the scores in `history` and the result."""
    names, view = sitting.table.names, sitting.view(None)
    if ask and (seat := asked_in_public(sitting)) is not None:
        path = first_question(sitting.question(seat)).path
        return Scene(sitting.game, view, partial(scenes.board_and_step, names, seat, path))
    return Scene(
        sitting.game, view, partial(scenes.board, names, sitting.result() if sitting.over else None, history)
    )


def people_to_move(sitting: Sitting) -> list[int]:
    table = sitting.table
    return [seat for seat in sitting.awaited if table.seats[seat].person and not table.paused]


def asked_in_public(sitting: Sitting) -> int | None:
    """The seat that is asked on the spot, if one person's public decision is all that is awaited.

    Anything else is asked in private.
    """
    people = people_to_move(sitting)
    alone = len(people) == len(sitting.awaited) == 1
    return people[0] if alone and not sitting.question(people[0]).secret else None


def pictures(sitting: Sitting, history: Sequence[Sequence[int]] = ()) -> list[Picture]:
    return scene(sitting, history).draw()


def digest(sitting: Sitting) -> str:
    """A digest that changes when anything on the board's message does, and needs no drawing."""
    table = sitting.table
    calls = [(n, sitting.question(n).secret or table.seats[n].asked_at) for n in sitting.awaited]
    sitters = [(seat.name, seat.person, seat.offered) for seat in table.seats]
    shown = (
        artist_for(sitting.game).board_text(sitting.view(None)),
        calls,
        sitters,
        table.vote,
        table.paused,
        _deadline(sitting),
    )
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


def board(
    sitting: Sitting,
    drawn: Sequence[Picture | str],
    story: str = "",
    *,
    everyone: bool = False,
    since: Sequence[Event] = (),
    ask: bool = True,
    outcome: Outcome | None = None,
) -> Post:
    """The board's post. It pings those who are awaited, or have yet to vote, or else `everyone`.

    A phone shows the end of a message, so a question comes last, under its picture and under what has happened
    `since` its player last moved. Without `ask`, it is behind My move.
    """
    table = sitting.table
    waited_for = people_to_move(sitting)
    called = table.people if everyone else voting.unheard(table) or waited_for
    pings = [user_id for seat in called if (user_id := table.seats[seat].user_id)]
    state = table_state.parts(table)

    def ending_in(call: Sequence[Part]) -> Post:
        in_view = [*drawn[-1:], *call, *state]
        *more, latest = news.above(in_view, since, table, waited_for[0])
        earlier, tools = _before(story, str(latest).splitlines()), _tools(sitting, call)
        return Post([earlier, *drawn[:-1], *tools, ui.Separator(), *more, latest, *in_view], pings)

    seat = asked_in_public(sitting) if ask else None
    if seat is not None and (post := ending_in(_question(sitting, seat))).fits():
        return post
    if waited_for and (post := ending_in(_waiting(sitting))).fits():
        return post
    call = _ending(sitting, outcome) if sitting.over else [] if table.paused else _waiting(sitting)
    return Post([story, *drawn, *call, *state, ui.Separator(), *_tools(sitting, call)], pings)


def welcome(sitting: Sitting) -> Post:
    """The table's first message, which is never edited. It pings those whom the first board does not."""
    table = sitting.table
    guests = listing(
        (text.name if seat in sitting.awaited else text.mention)(table, seat) for seat in table.people
    )
    pings = [seat.user_id for seat in table.seats if seat.user_id and not seat.awaited]
    words = f"{title(sitting.game, table)} has begun. Welcome, {guests}.\n> {text.escape(sitting.game.aim)}"
    return Post(["\n".join([words, *occasion(table)])], pings, plain=True)


def _before(story: str, latest: Sequence[str]) -> str:
    """The story, without the lessons and the last lines that the news repeats."""
    lines = story.splitlines()
    while lines and re.sub(r"^### (.*)", r"**\1**", lines[-1]) in latest:
        lines.pop()
    return "\n".join(line for line in lines if not (line.startswith(LESSON_SIGN) and line in latest))


def _waiting(sitting: Sitting) -> list[Part]:
    if idleness.is_deserted(table := sitting.table):
        return [f"{text.escape(sitting.status)}. {seats.ALL_GONE}"]
    if not table.people:
        back = Control(Action.TAKE_BACK, table.id).button("Take my seat back", ButtonStyle.primary)
        return [f"{text.escape(sitting.status)}. {seats.ALL_AWAY}", *rows(back)]
    waiting = listing(text.mention(table, seat) for seat in sitting.awaited)
    last = ", the last to choose" * any(seat.last for seat in table.seats)
    return [
        f"{text.escape(sitting.status)}: waiting for {waiting}{last}.{_deadline(sitting)}",
        *rows(
            my_move_button(table.id), *(Control(action, table.id).button(label) for action, label in _AT_HAND)
        ),
    ]


def details(sitting: Sitting) -> Scene:
    """The overview, and the pictures that are left out of the channel."""
    return Scene(sitting.game, sitting.view(None), partial(scenes.details, sitting.table.names))


def in_full(sitting: Sitting, drawn: Sequence[Picture]) -> Post:
    """The overview and the details, for whoever asks."""
    call = [] if sitting.table.paused else _waiting(sitting)
    return Post([*drawn, *call, *table_state.parts(sitting.table)])


def board_as_text(sitting: Sitting, control: Control) -> Post:
    sections = [*artist_for(sitting.game).board_text(sitting.view(None))]
    if sitting.over:
        sections = [*score_text(sitting.result()), *sections]
    return paged(text.paginate(text.section_lines(sections, sitting.table), 2 * PAGE_LENGTH), control)


def my_move_button(table_id: int) -> ui.Button[Any]:
    return Control(Action.MY_MOVE, table_id).button("My move", ButtonStyle.primary)


def _tools(sitting: Sitting, call: Sequence[Part]) -> list[Part]:
    """The rows of the board's buttons that are not beside the call already."""
    table, halt = sitting.table, sitting.game.halt
    playing = not sitting.over and not table.paused
    tools = (
        (Action.HAND, "Hand", True),
        (Action.BOARD, "Board", not sitting.over),
        (Action.CATCH_UP, "Catch up", not sitting.over),
        (Action.PLAN, "Plan ahead", not sitting.over and len(table.people) > 1),
        (Action.HINT, "Hint", playing and options.has_hints(table)),
        (Action.HALT, f"Pause: {halt}", playing and halt),
        (Action.LOG, "Log", sitting.over),
        (Action.RULES, "Rules", True),
        (Action.BOARD_TEXT, "As text", True),
        (Action.MORE, "More", not sitting.over),
    )
    buttons = [Control(action, table.id).button(label) for action, label, wanted in tools if wanted]
    if playing and not table.daily:
        buttons.insert(3, Control(Action.UNDO, table.id, table.revision).button("Undo"))
    shown = {getattr(item, "custom_id", None) for item in items(call)}
    return packed(*(button for button in buttons if button.custom_id not in shown))


def _question(sitting: Sitting, seat: int) -> list[Part]:
    table = sitting.table
    prompt, *controls = menu.question(
        table, seat, first_question(sitting.question(seat)), lead=f"{text.mention(table, seat)} "
    )
    return [f"{prompt}{_deadline(sitting)}", *controls]


def _deadline(sitting: Sitting) -> str:
    """A line on the nearest deadline, and what has put it off."""
    table = sitting.table
    if not (timed := [seat for seat in table.seats if seat.deadline]):
        return ""
    seat = min(timed, key=lambda seat: seat.deadline or 0)
    rest = ["a holiday" if seat.rest.holiday else "quiet hours"] if seat.rest else []
    extra = [*["the time bank"] * bool(clock.bank_left(table, seat)), *rest]
    what = "The computer decides" if clock.is_enforced(table) else "Due"
    return f"\n-# {what} <t:{seat.deadline}:R>{f', counting {listing(extra)}' * bool(extra)}."


def _ending(sitting: Sitting, outcome: Outcome | None) -> list[Part]:
    table, result = sitting.table, sitting.result()
    scores = "\n".join(f"{text.name(table, seat)}: {total_text(result, seat)}" for seat in ranking(result))
    rated = "Rated" if (outcome.rated if outcome else options.is_rated(table)) else "Unrated"
    changes = ratings(outcome) if outcome and outcome.rated else []
    seed = f"-# Game over. {rated}. These let the Record prove that the draws were fair. "
    seeds = ", and after a restore ".join(f"`{each.hex()}`" for each in seeds_of(table))
    seed += f"Fingerprint `{table.fingerprint}`. The seed was {seeds}."
    if table.daily:
        seed = (
            f"{text.escape(table.occasion)}. `/daily` shows how you stand.\n"
            "-# Game over. Review, Replay and Record work once the day has closed, so that nobody can pass it on."
        )
    again = (
        Control(Action.REMATCH, table.id).button("Rematch", ButtonStyle.primary),
        Control(Action.NEW, key=table.game).button("New table"),
    )
    buttons = (
        *(
            [Control(Action.LEARN, key=table.game).button("Play again", ButtonStyle.primary)]
            if table.direct
            else again * (not table.daily)
        ),
        Control(Action.REVIEW, table.id).button("Review"),
        Control(Action.REPLAY, table.id).button("Replay"),
        Control(Action.EXPORT, table.id).button("Record"),
    )
    return ["\n".join([f"### {text.told(verdict(result), table)}", scores, *changes, seed]), *rows(*buttons)]
