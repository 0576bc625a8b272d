"""The pages of a review."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.features.review.controls import PlayOn, ShowMistake, ShowMoment, ShowReview
from bot.features.review.pages import Shown, percent, summary, turning_point
from bot.messages import text
from bot.messages.post import Post, packed
from bot.render.artist import Picture
from bot.render.seats import LOOKS
from engines.core.words import shorten
from engines.players.findings import Review, Verdict
from engines.store.models.table import Table

_LEAP = 10  # moves


def progress(done: int, steps: int) -> Post:
    return Post([f"The expert is going through the game. {'▰' * done}{'▱' * (steps - done)}"])


def overview(table: Table, review: Review, chart: Picture) -> Post:
    seats = range(len(table.seats))
    mistakes = (
        ShowMistake(table.id, seat=seat).button(
            f"{LOOKS[seat].emoji} {shorten(table.names[seat], 14)}’s mistakes"
        )
        for seat in seats
        if review.costliest(seat)
    )
    return Post(
        [
            chart,
            "\n".join(
                text.told(line, table)
                for line in (turning_point(review), *(summary(review, s) for s in seats))
            ),
            "-# The expert is my strongest computer player. Luck is what rolls and draws added to the chance of "
            "winning, in percentage points."
            + (" Shapes on the chart mark the costliest mistakes." if review.verdicts else ""),
            *packed(*mistakes, ShowMoment(table.id).button("Step through")),
        ]
    )


def mistake(table: Table, verdicts: Sequence[Verdict], number: int, shown: Shown) -> Post:
    verdict = verdicts[number]
    here = ShowMistake(table.id, seat=verdict.seat)
    buttons = []
    if number > 0:
        buttons.append(replace(here, number=number - 1).button("‹ Previous"))
    if number + 1 < len(verdicts):
        buttons.append(replace(here, number=number + 1).button("Next ›", ButtonStyle.primary))
    buttons += [
        PlayOn(table.id, verdict.number, verdict.seat, has_seat=True).button("Try it again"),
        ShowMoment(table.id, verdict.number + 1).button("What it led to"),
        ShowReview(table.id).button("‹ Review"),
    ]
    heading = f"**Mistake {number + 1} of {len(verdicts)}** · move {verdict.number + 1}"
    note = "-# Judged by what they could know, not by how it turned out."
    note += " These chances come from playing ahead, so they can differ from the chart’s."
    return Post(
        [
            f"{heading}\n-# {text.escape(shown.status)}",
            shown.picture,
            f"{text.told(shown.words, table)}\n{note}",
            *packed(*buttons),
        ]
    )


def moment(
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
        ShowMoment(table.id, max(0, min(last, moves + step)), tag).button(
            label, off=moves == (0 if step < 0 else last)
        )
        for tag, (label, step) in enumerate(steps.items())
    ]
    faults = [
        (place, verdict)
        for seat in range(len(table.seats))
        for place, verdict in enumerate(review.costliest(seat) if review else ())
        if verdict.number + 1 == moves
    ]
    notes = [
        f"-# A mistake: playing ahead, the expert leaves them {percent(each.chance)}." for _, each in faults
    ]
    more = [
        *(ShowMistake(table.id, seat=v.seat, number=place).button("What was better?") for place, v in faults),
        *([PlayOn(table.id, moves).button("Play on from here")] if moves < last else []),
        *([ShowReview(table.id).button("‹ Review")] if review else []),
    ]
    heading = (
        f"**Move {moves} of {last}** · {'Next: ' if 0 < moves < last else ''}{text.escape(shown.status)}"
    )
    if not (moves or len(table.seats) > 1):
        heading += (
            "\n-# A game without opponents has no chances of winning to review, but you can step through it."
        )
    return Post(
        [
            heading,
            shown.picture,
            "\n".join([text.told(shown.words, table), *notes]),
            news,
            *packed(*turners),
            *packed(*more),
        ]
    )


def which_seat(table: Table, control: PlayOn) -> Post:
    buttons = (
        replace(control, seat=seat, has_seat=True).button(f"{LOOKS[seat].emoji} {shorten(name, 16)}")
        for seat, name in enumerate(table.names)
    )
    question = "Whose seat do you take? The expert plays the others, at a new and unrated table."
    return Post([question, *packed(*buttons, ShowMoment(table.id, control.moves).button("‹ Back"))])
