"""The panel behind More. It offers only what the person can do now, with what is wanted most at the bottom."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.features.board.controls import BoardAsText
from bot.features.help.controls import ShowRules
from bot.features.move import tools
from bot.features.move.asking import asked_in_public
from bot.features.move.controls import ALL_LESSONS, Choose, MyMove
from bot.features.move.tools import Button
from bot.features.notes.controls import EditNotes
from bot.features.plans.controls import OpenPlan
from bot.features.reports.controls import ReportProblem
from bot.features.table_actions import controls
from bot.features.watch.controls import Follow
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, packed
from bot.messages.titles import occasion, sealed, title
from bot.messages.writer import MarkdownWriter
from engines.core.keys import path_key
from engines.core.messages import Duration, Joined, Listing, Message, Text
from engines.core.walking import first_question
from engines.core.words import shorten, who
from engines.store.models.table import Motion, Pause, Seat, Status, Table
from engines.tables import options
from engines.tables.people import seats, stalling, voting
from engines.tables.play.sitting import Sitting
from engines.tables.records.record import seeds_of
from engines.tables.timing import deadlines

_SHORT_NAME = 12  # characters, so that two names share a row


def more(
    say: MarkdownWriter, sitting: Sitting, user_id: int, now: float, *, can_undo: bool, following: bool
) -> Post:
    """`now` is on the table's clock. The person may have a move to undo, or be following the table."""
    table, number = sitting.table, sitting.table.seat_of(user_id)
    own = None if (hand := table.seat_with_hand(user_id)) is None else table.seats[hand]
    in_game = None if sitting.over else own
    playing = number if in_game and in_game.person else None
    parts: list[Part] = [
        say.lines([say.bold(title(sitting.game, table)), say.small(_facts(table, in_game))]),
    ]
    if number is not None and in_game:
        resign = say.button(controls.AskToResign(table.id), Message("Resign"))
        parts += packed(*_about_the_seat(say, table, number), *_requests(say, sitting, number), resign)
    elif not sitting.over and seats.lent_by(table, user_id) is not None:
        parts += packed(say.button(controls.TakeSeatBack(table.id), Message("Take my seat back")))
    looks = [
        _report(say, table.id),
        say.button(controls.ShowSeed(table.id), Message("Fair dice")),
        say.button(BoardAsText(table.id), Message("As text")),
        say.button(ShowRules(table.id), Message("Rules")),
        tools.log(say, table.id),
        tools.board(say, table.id),
    ]
    if own:
        looks.append(tools.hand(say, table.id))
    if in_game:
        looks.append(say.button(EditNotes(table.id), Message("Notes")))
    elif not sitting.over:
        looks.append(say.button(Follow(table.id), Message("Unfollow") if following else Message("Follow")))
    looks += _explain(say, sitting, playing)
    if playing is None:
        return Post([*parts, *packed(*looks)], titled=True)
    parts += packed(*looks, *_for_a_move(say, sitting, playing, can_undo=can_undo))
    return Post([*parts, *_about_late_players(say, table, playing, now)], titled=True)


def without_the_game(say: MarkdownWriter, table_id: int) -> Post:
    """What is left of More when the table's rules fail."""
    return Post([say(Message("I cannot open this game just now.")), *packed(_report(say, table_id))])


def _report(say: MarkdownWriter, table_id: int) -> Button:
    return say.button(ReportProblem(table_id), Message("Report a problem"))


def _explain(say: MarkdownWriter, sitting: Sitting, playing: int | None) -> Iterator[Button]:
    """For the person's own question, or else the board's. A crowded question has no room for this button."""
    seat = playing if playing in sitting.awaited else asked_in_public(sitting)
    if seat is not None:
        table, asked = sitting.table, first_question(sitting.question(seat))
        yield tools.explain(say, Choose(table.id, table.revision, seat, key=path_key(asked.path)))


def _facts(table: Table, seat: Seat | None) -> Text:
    pace = options.PACE.value(table.options.get(options.PACE.key))
    facts: list[Text] = [pace.label, Message("Rated") if options.is_rated(table) else Message("Unrated")]
    if seat and (bank := deadlines.bank_left(table, seat)):
        facts.append(Message("{time} in your time bank", time=Duration(bank)))
    return Joined([*facts, *occasion(table)[:1]], " · ")


def proof_of_fair_dice(table: Table) -> Text:
    """Others play a daily challenge with the same seed, so that is never shown here."""
    if table.status is not Status.FINISHED or table.daily:
        return sealed(table)
    return Message(
        "For anyone who checks the Record for fair dice and cards: fingerprint `{fingerprint}`, seed {seeds}.",
        fingerprint=table.fingerprint,
        seeds=Listing(Markup(f"`{seed.hex()}`") for seed in seeds_of(table)),
    )


def _about_the_seat(say: MarkdownWriter, table: Table, number: int) -> Iterator[Button]:
    seat = table.seats[number]
    if not (seat.offered or table.direct or table.daily):
        yield say.button(controls.OfferSeat(table.id), Message("Find a substitute"))
    if not seat.person:
        yield say.button(controls.TakeSeatBack(table.id), Message("Take my seat back"), ButtonStyle.primary)
        return
    if seat.offered:
        yield say.button(controls.TakeSeatBack(table.id), Message("Keep my seat"))
    if seats.computer_would_play(table, number):
        yield say.button(controls.StepAway(table.id, asks_first=True), Message("Let the computer play"))


def _requests(say: MarkdownWriter, sitting: Sitting, seat: int) -> Iterator[Button]:
    """A button says "Ask" only if someone else has to agree."""
    table = sitting.table
    if not table.seats[seat].person:
        return

    def label(motion: Motion, asking: Text, alone: Text) -> Text:
        return asking if voting.needed(table, motion) > 1 else alone

    if options.is_rated(table) and voting.can_propose(table, seat, Motion.VOID):
        words = label(Motion.VOID, Message("Ask to make it unrated"), Message("Make it unrated"))
        yield say.button(controls.AskToVoid(table.id), words)
    if not table.paused:
        if voting.can_propose(table, seat, Motion.PAUSE):
            words = label(Motion.PAUSE, Message("Ask to pause"), Message("Pause"))
            yield say.button(controls.AskToPause(table.id), words)
        if halt := sitting.game.halt:
            yield say.button(controls.Halt(table.id), Message("Pause: {name}", name=halt))
    elif table.halted_by == seat:
        yield say.button(controls.AskToResume(table.id), Message("Resume"))
    elif table.paused is not Pause.MODERATOR and voting.can_propose(table, seat, Motion.RESUME):
        words = label(Motion.RESUME, Message("Ask to resume"), Message("Resume"))
        yield say.button(controls.AskToResume(table.id), words)


def _for_a_move(say: MarkdownWriter, sitting: Sitting, seat: int, *, can_undo: bool) -> Iterator[Button]:
    table = sitting.table
    yield say.button(OpenPlan(table.id), Message("Plan ahead"))
    if table.paused:
        return
    if can_undo and not table.daily:
        yield say.button(controls.Undo(table.id, table.revision), Message("Undo"))
    if seat in sitting.awaited and options.has_hints(table):
        yield tools.hint(say, table.id)
    if sitting.menu(seat):
        style = ButtonStyle.primary if seat in sitting.awaited else ButtonStyle.secondary
        yield say.button(MyMove(table.id, lessons_read=ALL_LESSONS), Message("My move"), style)


def _about_late_players(say: MarkdownWriter, table: Table, seat: int, now: float) -> list[Part]:
    """A phone has room for one player's remedies, so several players get a button each."""
    late = [number for number in deadlines.late_seats(table) if number != seat]
    if len(late) <= 1:
        return remedies(say, table, seat, late[0], now) if late else []
    names = (
        say.button(controls.ShowRemedies(table.id, n), shorten(table.names[n], _SHORT_NAME)) for n in late
    )
    return [say(Message("⏰ Time is up for these players.")), *packed(*names)]


def remedies(say: MarkdownWriter, table: Table, seat: int, late: int, now: float) -> list[Part]:
    buttons = []
    if stalling.can_nudge(table, late, now):
        buttons.append(say.button(controls.Nudge(table.id, late), Message("Nudge")))
    buttons.append(say.button(controls.DecideFor(table.id, late), Message("Computer decides")))
    if not table.seats[late].offered and voting.can_propose(table, seat, Motion.OPEN_SEAT, late):
        buttons.append(say.button(controls.OpenSeat(table.id, late), Message("Open their seat")))
    lines: list[Text] = [Message("⏰ Time is up for {player}.", player=who(late))]
    if options.is_rated(table):
        lines.append(say.small(Message("A missed decision counts against them alone.")))
    return [say.lines(lines), *packed(*buttons)]
