"""Draws and words the parts of a review, from a finished game's record."""

from typing import NamedTuple

from bot.render import scenes
from bot.render.artist import Picture, Sheet, artist_for
from bot.render.chart import chances_chart
from engines.core.languages import Language
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.walking import Step, first_question
from engines.core.words import shorten, who
from engines.core.writer import Writer
from engines.players.findings import Review, Verdict
from engines.store.models.log import EntryKind
from engines.tables.records.move_history import MoveHistory, history_of
from engines.tables.records.record import GameRecord

_LONGEST_MOVE, _LONGEST_ADVICE = 150, 260


class Shown(NamedTuple):
    """A decision or a moment of a review, as it is shown."""

    picture: Picture
    status: Text
    lines: tuple[Text, ...]


def chart(language: Language, record: GameRecord, review: Review) -> Picture:
    return chart_sheet(language, record, review).picture(record.shown_names)


def chart_sheet(language: Language, record: GameRecord, review: Review) -> Sheet:
    game, say = record.rules, Writer(language, record.shown_names)
    costly = [[each.number for each in review.costliest(seat)] for seat in range(len(record.names))]
    return chances_chart(say, artist_for(game).theme, game.title, review.chances, costly)


def uncertain(share: float) -> float:
    """The share in whole percent, and never 0 or 100."""
    return min(99, max(1, round(100 * share))) / 100


def turning_point(review: Review) -> Text:
    if (found := review.lead_for_good) is None:
        return Message("The win was shared.")
    winner, moves = found
    if not moves:
        return Message("{player} was the favourite for good from the start.", player=who(winner))
    return Message(
        "{player} was the favourite for good from move {move} of {last}.",
        player=who(winner),
        move=moves,
        last=len(review.chances) - 1,
    )


def summary(review: Review, seat: int) -> Text:
    """A line that sums up the seat's skill and its luck."""
    skill = Plural(
        "{agreed} of {n} decision was as good as the expert’s.",
        "{agreed} of {n} decisions were as good as the expert’s.",
        review.decisions[seat],
        agreed=review.agreed[seat],
    )
    return Joined([who(seat), Joined([skill, _luck(review, seat)])], " · ")


def _luck(review: Review, seat: int) -> Text:
    """In points of the seat's chance of winning."""
    moves, change = review.luckiest[seat] if review.luckiest else (0, 0.0)
    luck, most = round(100 * review.luck[seat]), round(100 * change)
    if not most:
        return Message("Luck: {luck:+}.", luck=luck)
    if not moves:
        return Message("Luck: {luck:+}, with {most:+} in the set-up.", luck=luck, most=most)
    return Message("Luck: {luck:+}, with {most:+} at move {move}.", luck=luck, most=most, move=moves)


def chances_after(review: Review, moves: int) -> Text:
    shares = (
        Message("{player} {chance:%}", player=who(seat), chance=share)
        for seat, share in enumerate(review.chances[moves])
    )
    return Message("Chances now: {chances}.", chances=Listing(shares, "commas"))


def comparison(say: Writer, line: MoveHistory, verdict: Verdict) -> Text:
    """What was played, and what the expert would have played."""
    played, better = (
        shorten(say(line.in_words(verdict.number, path)), _LONGEST_MOVE)
        for path in (verdict.played, verdict.better)
    )
    own, best = uncertain(verdict.chance), uncertain(verdict.chance_if_better)
    if own == best:
        instead = Message(
            "The expert would have played “{move}”, for a better score at about the same chance, {own:%}.",
            move=better,
            own=own,
        )
    else:
        instead = Message(
            "The expert would have played “{move}”, for a {best:%} chance of winning in place of {own:%}.",
            move=better,
            best=best,
            own=own,
        )
    return Joined([Message("{player} played “{move}”.", player=who(verdict.seat), move=played), instead])


def decision(language: Language, record: GameRecord, verdict: Verdict) -> Shown:
    """The question as its player saw it."""
    line, seat, say = history_of(record), verdict.seat, Writer(language, record.shown_names)
    game, state = line.game, line.states[verdict.number]
    menu = game.menu(state, seat)
    assert menu is not None
    [picture] = scenes.step(say, seat, first_question(menu).path, game, game.view(state, seat))
    why = game.advice(game.view(state, seat).known, seat, Step(menu).follow(verdict.better))
    advice = Message("Its advice to them: {advice}", advice=shorten(say(why), _LONGEST_ADVICE))
    return Shown(picture, game.status(state), (comparison(say, line, verdict), advice))


def moment(language: Language, record: GameRecord, moves: int) -> Shown:
    """The board after that many moves."""
    line, say = history_of(record), Writer(language, record.shown_names)
    game, state = line.game, line.states[moves]
    [picture, *_] = artist_for(game, language).board(game.view(state, None), say.names)
    words = _played(say, line, moves) if moves else Message("The game as it was set up.")
    return Shown(picture, game.status(state), (words,))


def _played(say: Writer, line: MoveHistory, moves: int) -> Text:
    entry, move = line.entries[moves], shorten(say(line.in_words(moves - 1)), _LONGEST_MOVE)
    player = who(entry.seat or 0)
    if entry.kind is EntryKind.FORCED:
        return Message("{player} had no choice but “{move}”.", player=player, move=move)
    if entry.kind is EntryKind.TIMEOUT:
        return Message("{player} was away, and the computer played “{move}”.", player=player, move=move)
    return Message("{player} has played “{move}”.", player=player, move=move)
