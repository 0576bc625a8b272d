"""Draws and words the parts of a review, from a finished game's record."""

from typing import NamedTuple

from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.chart import chances_chart
from engines.core.walking import Step, first_question
from engines.core.words import shorten, who
from engines.players.findings import Review, Verdict
from engines.tables.looking_back import Line, line_of
from engines.tables.record import Record

_LONGEST_ADVICE = 260


class Shown(NamedTuple):
    """A decision or a moment of a review, as it is shown. Its words name seats with `who`."""

    picture: Picture
    status: str
    words: str


def chart(record: Record, review: Review) -> Picture:
    game = record.rules
    costly = [[each.number for each in review.costliest(seat)] for seat in range(len(record.names))]
    return chances_chart(artist_for(game).theme, game.title, review.chances, costly, record.shown_names)


def percent(share: float) -> str:
    return f"{min(99, max(1, round(100 * share)))}%"


def summary(review: Review, seat: int) -> str:
    """A line that sums up the seat's game.

    Its figures are changes to the chance of winning, and add up to that from an even start to the end.
    """
    luck, costliest = round(100 * review.luck[seat]), review.costliest(seat)
    cost = round(100 * sum(each.chance_if_better - each.chance for each in costliest))
    rest = round(100 * (review.chances[-1][seat] - 1 / len(review.luck))) - luck + cost
    parts = {"Luck": luck, "Costliest decisions": -cost, "Everyone’s other moves": rest}
    figures = " ".join(f"{name}: {change:+}%." for name, change in parts.items() if change or name == "Luck")
    agreed = f"{review.agreed[seat]} of {review.decisions[seat]} decisions were as good as the expert’s."
    return f"{who(seat)} · {figures.replace('-', '−')} {agreed}"


def chances_after(review: Review, moves: int) -> str:
    shares = (f"{who(seat)} {share:.0%}" for seat, share in enumerate(review.chances[moves]))
    return f"Chances now: {', '.join(shares)}."


def sentence(line: Line, verdict: Verdict) -> str:
    played, better = (line.in_words(verdict.number, path) for path in (verdict.played, verdict.better))
    own, best = percent(verdict.chance), percent(verdict.chance_if_better)
    gain = (
        f"for a {best} chance of winning in place of {own}"
        if own != best
        else f"for a better score at about the same chance, {own}"
    )
    return f"{who(verdict.seat)} played “{played}”. The expert would have played “{better}”, {gain}."


def decision(record: Record, verdict: Verdict) -> Shown:
    """The question as its player saw it."""
    line, seat = line_of(record), verdict.seat
    game, state = line.game, line.states[verdict.number]
    menu = game.menu(state, seat)
    assert menu is not None
    [picture] = scenes.step(record.shown_names, seat, first_question(menu).path, game, game.view(state, seat))
    why = game.advice(game.view(state, seat).known, seat, Step(menu).follow(verdict.better))
    return Shown(
        picture, game.status(state), f"{sentence(line, verdict)}\nIts advice: {shorten(why, _LONGEST_ADVICE)}"
    )


def moment(record: Record, moves: int) -> Shown:
    """The board after that many moves."""
    line = line_of(record)
    [picture, *_] = artist_for(line.game).board(line.game.view(line.states[moves], None), record.shown_names)
    words = (
        f"{who(line.entries[moves].seat or 0)} has played “{line.in_words(moves - 1)}”."
        if moves
        else "The game as it was set up."
    )
    return Shown(picture, line.game.status(line.states[moves]), words)
