"""Draws and words the parts of a review, from a finished game's record."""

from typing import NamedTuple

from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.chart import chances_chart
from engines.core.walking import Step, first_question
from engines.core.words import shorten, who
from engines.core.writer import Writer
from engines.players.findings import Review, Verdict
from engines.store.models.log import EntryKind
from engines.tables.records.move_history import MoveHistory, history_of
from engines.tables.records.record import GameRecord

_LONGEST_ADVICE = 260
_PLAYED = {EntryKind.FORCED: "had no choice but", EntryKind.TIMEOUT: "was away, and the computer played"}


class Shown(NamedTuple):
    """A decision or a moment of a review, as it is shown. Its words name seats with `who`."""

    picture: Picture
    status: str
    words: str


def chart(record: GameRecord, review: Review) -> Picture:
    game = record.rules
    costly = [[each.number for each in review.costliest(seat)] for seat in range(len(record.names))]
    return chances_chart(artist_for(game).theme, game.title, review.chances, costly, record.shown_names)


def percent(share: float) -> str:
    return f"{min(99, max(1, round(100 * share)))}%"


def _points(change: float) -> str:
    return f"{round(100 * change):+}".replace("-", "−")


def turning_point(review: Review) -> str:
    if (found := review.lead_for_good) is None:
        return "The win was shared."
    winner, moves = found
    when = f"move {moves} of {len(review.chances) - 1}" if moves else "the start"
    return f"{who(winner)} was the favourite for good from {when}."


def summary(review: Review, seat: int) -> str:
    """A line that sums up the seat's skill and its luck, which is in points of its chance of winning."""
    agreed = f"{review.agreed[seat]} of {review.decisions[seat]} decisions were as good as the expert’s."
    luck = f"Luck: {_points(review.luck[seat])}"
    for moves, change in review.luckiest[seat : seat + 1]:
        if round(100 * change):
            luck += f", with {_points(change)} {f'at move {moves}' if moves else 'in the set-up'}"
    return f"{who(seat)} · {agreed} {luck}."


def chances_after(review: Review, moves: int) -> str:
    shares = (f"{who(seat)} {share:.0%}" for seat, share in enumerate(review.chances[moves]))
    return f"Chances now: {', '.join(shares)}."


def sentence(line: MoveHistory, verdict: Verdict) -> str:
    played, better = (line.in_words(verdict.number, path) for path in (verdict.played, verdict.better))
    own, best = percent(verdict.chance), percent(verdict.chance_if_better)
    gain = (
        f"for a {best} chance of winning in place of {own}"
        if own != best
        else f"for a better score at about the same chance, {own}"
    )
    return f"{who(verdict.seat)} played “{played}”. The expert would have played “{better}”, {gain}."


def decision(record: GameRecord, verdict: Verdict) -> Shown:
    """The question as its player saw it."""
    line, seat = history_of(record), verdict.seat
    game, state = line.game, line.states[verdict.number]
    menu = game.menu(state, seat)
    assert menu is not None
    [picture] = scenes.step(
        Writer(names=record.shown_names), seat, first_question(menu).path, game, game.view(state, seat)
    )
    why = game.advice(game.view(state, seat).known, seat, Step(menu).follow(verdict.better))
    return Shown(
        picture,
        game.status(state),
        f"{sentence(line, verdict)}\nIts advice to them: {shorten(why, _LONGEST_ADVICE)}",
    )


def moment(record: GameRecord, moves: int) -> Shown:
    """The board after that many moves."""
    line = history_of(record)
    [picture, *_] = artist_for(line.game).board(line.game.view(line.states[moves], None), record.shown_names)
    entry, words = line.entries[moves], "The game as it was set up."
    if moves:
        how = _PLAYED.get(entry.kind, "has played")
        words = f"{who(entry.seat or 0)} {how} “{line.in_words(moves - 1)}”."
    return Shown(picture, line.game.status(line.states[moves]), words)
