"""The pages of a review."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.features.review.controls import PlayOn, ShowMistake, ShowMoment, ShowReview
from bot.features.review.pages import Shown, summary, turning_point, uncertain
from bot.messages.post import Post, packed
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from bot.render.seats import LOOKS
from engines.core.messages import Joined, Message, Text
from engines.core.words import shorten
from engines.players.findings import Review, Verdict
from engines.store.models.table import Table

_LEAP = 10  # moves


def progress(say: MarkdownWriter, done: int, steps: int) -> Post:
    bar = "▰" * done + "▱" * (steps - done)
    return Post([say(Joined([Message("The expert is going through the game."), bar]))])


def _with_colour(say: MarkdownWriter, seat: int, label: Text) -> Text:
    return label if say.text_first else Joined([LOOKS[seat].emoji, label])


def overview(say: MarkdownWriter, table: Table, review: Review, chart: Picture) -> Post:
    seats = range(len(table.seats))
    mistakes = (
        say.button(
            ShowMistake(table.id, seat=seat),
            _with_colour(say, seat, Message("{name}’s mistakes", name=shorten(table.names[seat], 14))),
        )
        for seat in seats
        if review.costliest(seat)
    )
    terms = Message(
        "The expert is my strongest computer player. Luck is what rolls and draws added to the chance of "
        "winning, in percentage points."
    )
    shapes = Message("Shapes on the chart mark the costliest mistakes.")
    return Post(
        [
            chart,
            say.lines([turning_point(review), *(summary(review, seat) for seat in seats)]),
            say.small(Joined([terms, shapes]) if review.verdicts and not say.text_first else terms),
            *packed(*mistakes, say.button(ShowMoment(table.id), Message("Step through"))),
        ]
    )


def mistake(
    say: MarkdownWriter, table: Table, verdicts: Sequence[Verdict], number: int, shown: Shown
) -> Post:
    verdict = verdicts[number]
    here = ShowMistake(table.id, seat=verdict.seat)
    buttons = []
    if number > 0:
        buttons.append(say.button(replace(here, number=number - 1), Message("‹ Previous")))
    if number + 1 < len(verdicts):
        buttons.append(say.button(replace(here, number=number + 1), Message("Next ›"), ButtonStyle.primary))
    buttons += [
        say.button(PlayOn(table.id, verdict.number, verdict.seat, has_seat=True), Message("Try it again")),
        say.button(ShowMoment(table.id, verdict.number + 1), Message("What it led to")),
        say.button(ShowReview(table.id), Message("‹ Review")),
    ]
    heading = Message(
        "**Mistake {n} of {all}** · move {move}", n=number + 1, all=len(verdicts), move=verdict.number + 1
    )
    note = Message(
        "Judged by what they could know, not by how it turned out. "
        "These chances come from playing ahead, so they can differ from the chart’s."
    )
    return Post(
        [
            say.lines([heading, say.small(shown.status)]),
            shown.picture,
            say.lines([*shown.lines, say.small(note)]),
            *packed(*buttons),
        ]
    )


def moment(
    say: MarkdownWriter,
    table: Table,
    moves: int,
    last: int,
    shown: Shown,
    *,
    review: Review | None = None,
    news: str = "",
) -> Post:
    steps = {f"‹ {_LEAP}": -_LEAP, "‹": -1, "›": 1, f"{_LEAP} ›": _LEAP}
    turners = [
        say.button(
            ShowMoment(table.id, max(0, min(last, moves + step)), tag),
            label,
            off=moves == (0 if step < 0 else last),
        )
        for tag, (label, step) in enumerate(steps.items())
    ]
    notes, more = [], []
    for seat in range(len(table.seats)):
        for place, verdict in enumerate(review.costliest(seat) if review else ()):
            if verdict.number + 1 == moves:
                note = Message(
                    "A mistake: playing ahead, the expert leaves them {chance:%}.",
                    chance=uncertain(verdict.chance),
                )
                notes.append(say.small(note))
                more.append(
                    say.button(ShowMistake(table.id, seat=seat, number=place), Message("What was better?"))
                )
    if moves < last:
        more.append(say.button(PlayOn(table.id, moves), Message("Play on from here")))
    if review:
        more.append(say.button(ShowReview(table.id), Message("‹ Review")))
    return Post(
        [
            _heading(say, table, moves, last, shown.status),
            shown.picture,
            say.lines([*shown.lines, *notes]),
            news,
            *packed(*turners),
            *packed(*more),
        ]
    )


def _heading(say: MarkdownWriter, table: Table, moves: int, last: int, status: Text) -> str:
    if 0 < moves < last:
        status = Message("Next: {status}", status=status)
    heading = Joined([Message("**Move {n} of {last}**", n=moves, last=last), status], " · ")
    if moves or len(table.seats) > 1:
        return say(heading)
    alone = Message(
        "A game without opponents has no chances of winning to review, but you can step through it."
    )
    return say.lines([heading, say.small(alone)])


def which_seat(say: MarkdownWriter, table: Table, control: PlayOn) -> Post:
    buttons = (
        say.button(replace(control, seat=seat, has_seat=True), _with_colour(say, seat, shorten(name, 16)))
        for seat, name in enumerate(table.names)
    )
    question = Message("Whose seat do you take? The expert plays the others, at a new and unrated table.")
    back = say.button(ShowMoment(table.id, control.moves), Message("‹ Back"))
    return Post([say(question), *packed(*buttons, back)])
