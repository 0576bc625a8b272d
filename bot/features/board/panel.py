"""The table's public message: what has happened since the last one, the board, and who is to do what."""

import hashlib
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.features.board import ending, table_state
from bot.features.board.controls import BoardAsText
from bot.features.move import tools
from bot.features.move.asking import asked_in_public, ending_scene, my_move_button, people_to_move
from bot.features.move.news import latest_height
from bot.features.move.tools import Button
from bot.features.move.turn import Turn
from bot.features.table_actions.controls import TakeSeatBack
from bot.messages import screen, text
from bot.messages.outcome import with_picture
from bot.messages.post import PAGE_LENGTH, Post, packed, paged
from bot.messages.titles import occasion, title
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from bot.render.scoresheet import score_text
from engines.core.events import Event
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.walking import first_question
from engines.core.words import who
from engines.store.models.results import Outcome
from engines.store.models.table import Table
from engines.tables.people import seats, voting
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines, idleness


def scene(say: MarkdownWriter, sitting: Sitting, *, ask: bool = True) -> Scene:
    """The overview, and the picture of a public question; at the end, the finished game's picture."""
    if sitting.over:
        return ending_scene(say, sitting)
    learning = sitting.table.is_for_learning
    if ask and (seat := asked_in_public(sitting)) is not None:
        path = first_question(sitting.question(seat)).path
        paint = partial(scenes.board_and_step, say.plain, seat, path, learning=learning)
        return Scene(sitting.game, sitting.view(None), paint)
    return overview(say, sitting)


def overview(say: MarkdownWriter, sitting: Sitting) -> Scene:
    paint = partial(scenes.board, say.plain, learning=sitting.table.is_for_learning)
    return Scene(sitting.game, sitting.view(None), paint)


def key_scene(say: MarkdownWriter, sitting: Sitting) -> Scene:
    return Scene(sitting.game, sitting.view(None), partial(scenes.key_to_board, say.plain))


def digest(sitting: Sitting) -> str:
    """A digest that changes when the board's message does, apart from its pictures. For those, see `look_alike`."""
    table = sitting.table
    calls = [(n, sitting.question(n).secret or table.seats[n].asked_at) for n in sitting.awaited]
    sitters = [(seat.name, seat.person, seat.offered) for seat in table.seats]
    shown = (calls, sitters, table.vote, table.paused, _deadline(table))
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:32]


def look_alike(one: Sitting, other: Sitting) -> bool:
    """Whether two moments of a game have the same public pictures. It needs no drawing."""
    artist = artist_for(one.game)
    return artist.board_text(one.view(None)) == artist.board_text(other.view(None))


def board(
    say: MarkdownWriter,
    sitting: Sitting,
    drawn: Sequence[Picture | str],
    story: str = "",
    *,
    everyone: bool = False,
    news: Sequence[Event] = (),
    lessons: Sequence[Text] = (),
    ask: bool = True,
    outcome: Outcome | None = None,
) -> Post:
    """The board's post. It pings those who are awaited, or have yet to vote, or else `everyone`.

    A phone shows the end of a message, so the story stands right above the last picture, and the question under it.
    `news` are the events that it ends with. Without `ask`, the question is behind My move.
    """
    table = sitting.table
    called = table.people if everyone else voting.unheard(table) or people_to_move(sitting)
    pings = [user_id for seat in called if (user_id := table.seats[seat].user_id)]
    state, above, picture = table_state.parts(say, table), [*drawn[:-1], story], drawn[-1] if drawn else ""
    if sitting.over:
        result = with_picture(say, ending.words(say, sitting, outcome), picture)
        buttons = ending.buttons(say, table, tools.board(say, table.id))
        return Post([*above, *result, *buttons], pings, has_text_form=True)
    if (seat := asked_in_public(sitting) if ask else None) is not None:
        room = screen.HEIGHT - screen.height(state) - latest_height(say, news)
        step = first_question(sitting.question(seat))
        turn = Turn(say, seat, step, picture, room, lessons=lessons, in_private=False, note=_deadline(table))
        if (post := Post([*above, *turn.parts(), *state], pings, has_text_form=True)).fits():
            return post
    status, next_step = waiting(say, sitting)
    own = packed(*next_step, tools.hand(say, table.id)) if next_step else []
    below = [status, *own, *packed(*tools.while_waiting(say, table.id))]
    return Post([*above, picture, *below, *state], pings, has_text_form=True)


def welcome(say: MarkdownWriter, sitting: Sitting) -> Post:
    """The table's first message, which is never edited. It pings those whom the first board does not."""
    table = sitting.table
    guests = Listing(who(seat) if seat in sitting.awaited else say.mention(seat) for seat in table.people)
    pings = [seat.user_id for seat in table.seats if seat.user_id and not seat.awaited]
    begun = Message(
        "{table} has begun. Welcome, {players}.", table=title(sitting.game, table), players=guests
    )
    aim = "" if table.is_for_learning else f"\n> {say(sitting.aim)}"  # it is the first lesson
    return Post(["\n".join([say(begun) + aim, *map(say, occasion(table))])], pings, plain=True)


def board_as_text(say: MarkdownWriter, sitting: Sitting, control: BoardAsText) -> Post:
    sections = [*artist_for(sitting.game).board_text(sitting.view(None))]
    if sitting.over:
        sections = [*score_text(sitting.result()), *sections]
    return paged(say, text.paginate(text.section_lines(say, sections), 2 * PAGE_LENGTH), control)


def waiting(say: MarkdownWriter, sitting: Sitting) -> tuple[str, list[Button]]:
    """Whom the table waits for, and the button with which the game goes on, if there is one."""
    table, status = sitting.table, Message("{status}.", status=sitting.status)
    if table.paused:
        return "", []
    if idleness.is_deserted(table):
        return say(Joined([status, seats.ALL_GONE])), []
    if not table.people:
        back = say.button(TakeSeatBack(table.id), Message("Take my seat back"), ButtonStyle.primary)
        return say(Joined([status, seats.ALL_AWAY])), [back]
    awaited = Listing(map(say.mention, sitting.awaited))
    if any(seat.last for seat in table.seats):
        call = Message(
            "{status}: waiting for {players}, the last to choose.", status=sitting.status, players=awaited
        )
    else:
        call = Message("{status}: waiting for {players}.", status=sitting.status, players=awaited)
    return say.lines([call, say.small(_deadline(table))]), [my_move_button(say, table.id)]


def _deadline(table: Table) -> Text:
    """A line on the nearest deadline, and what has put it off."""
    if not (timed := [seat for seat in table.seats if seat.deadline]):
        return ""
    seat = min(timed, key=lambda seat: seat.deadline or 0)
    time, counted = text.moment(seat.deadline or 0), []
    if deadlines.bank_left(table, seat):
        counted.append(Message("the time bank"))
    if seat.rest:
        counted.append(Message("a holiday") if seat.rest.holiday else Message("quiet hours"))
    extra = Listing(counted)
    if deadlines.is_enforced(table) and extra:
        return Message("The computer decides {time}, counting {extra}.", time=time, extra=extra)
    if deadlines.is_enforced(table):
        return Message("The computer decides {time}.", time=time)
    if extra:
        return Message("Due {time}, counting {extra}.", time=time, extra=extra)
    return Message("Due {time}.", time=time)
