"""The table's public message: what happened, the board, and who is to do what."""

import hashlib
import re
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle, ui

from bot.features.board import table_state
from bot.features.board.controls import BoardAsText, ShowBoard
from bot.features.board.rating_changes import ratings
from bot.features.hand.controls import ShowHand
from bot.features.help.controls import ShowRules
from bot.features.lobby.controls import Learn, NewTable, Rematch
from bot.features.log.controls import CatchUp, ShowLog
from bot.features.move import menu, news
from bot.features.move.controls import Hint
from bot.features.move.menu import asked_in_public, my_move_button, people_to_move
from bot.features.plans.controls import OpenPlan
from bot.features.records.controls import ExportRecord, Replay
from bot.features.review.controls import ShowReview
from bot.features.table_actions.controls import Halt, More, TakeSeatBack, Undo
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Part, Post, items, packed, paged, rows
from bot.messages.titles import occasion, title
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from bot.render.scoresheet import ranking, score_text, total_text, verdict
from engines.core.events import Event
from engines.core.walking import first_question
from engines.core.words import listing
from engines.store.models.results import Outcome
from engines.tables import options
from engines.tables.people import seats, voting
from engines.tables.play.lessons import LESSON_SIGN
from engines.tables.play.sitting import Sitting
from engines.tables.records.record import seeds_of
from engines.tables.timing import deadlines, idleness


def scene(sitting: Sitting, history: Sequence[Sequence[int]] = (), *, ask: bool = True) -> Scene:
    """The overview, and the picture of a public question; at the end, the scores in `history` and the result."""
    names, view = sitting.table.names, sitting.view(None)
    if ask and (seat := asked_in_public(sitting)) is not None:
        path = first_question(sitting.question(seat)).path
        return Scene(sitting.game, view, partial(scenes.board_and_step, names, seat, path))
    return Scene(
        sitting.game, view, partial(scenes.board, names, sitting.result() if sitting.over else None, history)
    )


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
        return Post(
            [earlier, *drawn[:-1], *tools, ui.Separator(), *more, latest, *in_view], pings, has_text_form=True
        )

    seat = asked_in_public(sitting) if ask else None
    if seat is not None and (post := ending_in(_question(sitting, seat))).fits():
        return post
    if waited_for and (post := ending_in(_waiting(sitting))).fits():
        return post
    call = _ending(sitting, outcome) if sitting.over else [] if table.paused else _waiting(sitting)
    return Post(
        [story, *drawn, *call, *state, ui.Separator(), *_tools(sitting, call)], pings, has_text_form=True
    )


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
        back = TakeSeatBack(table.id).button("Take my seat back", ButtonStyle.primary)
        return [f"{text.escape(sitting.status)}. {seats.ALL_AWAY}", *rows(back)]
    waiting = listing(text.mention(table, seat) for seat in sitting.awaited)
    last = ", the last to choose" if any(seat.last for seat in table.seats) else ""
    return [
        f"{text.escape(sitting.status)}: waiting for {waiting}{last}.{_deadline(sitting)}",
        *rows(
            my_move_button(table.id), ShowHand(table.id).button("Hand"), ShowBoard(table.id).button("Board")
        ),
    ]


def details(sitting: Sitting) -> Scene:
    """The overview, and the pictures that are left out of the channel."""
    return Scene(sitting.game, sitting.view(None), partial(scenes.details, sitting.table.names))


def in_full(sitting: Sitting, drawn: Sequence[Picture]) -> Post:
    """The overview and the details, for whoever asks."""
    call = [] if sitting.table.paused else _waiting(sitting)
    return Post([*drawn, *call, *table_state.parts(sitting.table)])


def board_as_text(sitting: Sitting, control: BoardAsText) -> Post:
    sections = [*artist_for(sitting.game).board_text(sitting.view(None))]
    if sitting.over:
        sections = [*score_text(sitting.result()), *sections]
    return paged(text.paginate(text.section_lines(sections, sitting.table), 2 * PAGE_LENGTH), control)


def _tools(sitting: Sitting, call: Sequence[Part]) -> list[Part]:
    """The rows of the board's buttons that are not beside the call already."""
    table, halt = sitting.table, sitting.game.halt
    playing = not sitting.over and not table.paused
    tools = (
        (ShowHand(table.id), "Hand", True),
        (ShowBoard(table.id), "Board", not sitting.over),
        (CatchUp(table.id), "Catch up", not sitting.over),
        (OpenPlan(table.id), "Plan ahead", not sitting.over and len(table.people) > 1),
        (Hint(table.id), "Hint", playing and options.has_hints(table)),
        (Halt(table.id), f"Pause: {halt}", playing and halt),
        (ShowLog(table.id), "Log", sitting.over),
        (ShowRules(table.id), "Rules", True),
        (BoardAsText(table.id), "As text", True),
        (More(table.id), "More", not sitting.over),
    )
    buttons = [control.button(label) for control, label, wanted in tools if wanted]
    if playing and not table.daily:
        buttons.insert(3, Undo(table.id, table.revision).button("Undo"))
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
    extra = ["the time bank"] if deadlines.bank_left(table, seat) else []
    if seat.rest:
        extra.append("a holiday" if seat.rest.holiday else "quiet hours")
    due = f"\n-# {'The computer decides' if deadlines.is_enforced(table) else 'Due'} <t:{seat.deadline}:R>"
    return f"{due}, counting {listing(extra)}." if extra else f"{due}."


def _ending(sitting: Sitting, outcome: Outcome | None) -> list[Part]:
    table, result = sitting.table, sitting.result()
    scores = "\n".join(f"{text.name(table, seat)}: {total_text(result, seat)}" for seat in ranking(result))
    rated = "Rated" if (outcome.rated if outcome else options.is_rated(table)) else "Unrated"
    changes = ratings(outcome) if outcome and outcome.rated else []
    if table.voided:
        changes = ["This game was voided, so it changes nobody’s rating."]
    seeds = ", and after a restore ".join(f"`{each.hex()}`" for each in seeds_of(table))
    seed = (
        f"-# Game over. {rated}. For anyone who checks the Record for fair dice and cards: "
        f"fingerprint `{table.fingerprint}`, seed {seeds}."
    )
    if table.daily:
        seed = (
            f"{text.escape(table.occasion)}. `/daily` shows how you stand.\n"
            "-# Game over. Review, Replay and Record work once the day has closed, so that nobody can pass it on."
        )
    again = []
    if table.direct:
        again = [Learn(table.game).button("Play again", ButtonStyle.primary)]
    elif not table.daily:
        again = [
            Rematch(table.id).button("Rematch", ButtonStyle.primary),
            NewTable(table.game).button("New table"),
        ]
    buttons = (
        *again,
        ShowReview(table.id).button("Review"),
        Replay(table.id).button("Replay"),
        ExportRecord(table.id).button("Record"),
    )
    return ["\n".join([f"### {text.told(verdict(result), table)}", scores, *changes, seed]), *rows(*buttons)]
