"""The daily challenge's messages."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.features.daily.controls import StartDaily
from bot.messages import text
from bot.messages.post import Post, rows
from bot.messages.titles import go_to
from bot.messages.writer import MarkdownWriter
from engines.club import daily
from engines.club.daily import Challenge, Offer, Score
from engines.core.messages import Joined, Message, Ordinal, Plural, Text
from engines.store.models.table import Status, Table

MOST_RANKED = 20
SETTING_PAR = Message("You are today’s first, so the expert plays it now, to set the par.")


def _against_par(points: int, par: int) -> Text:
    if points > par:
        return Message("You scored **{points}**, {n} above par.", points=points, n=points - par)
    if points < par:
        return Message("You scored **{points}**, {n} below par.", points=points, n=par - points)
    return Message("You scored **{points}**, level with par.", points=points)


def _streak(days: int) -> Text:
    return Plural("🔥 {n} day in a row", "🔥 {n} days in a row", days) if days > 1 else ""


def _par(challenge: Challenge | None) -> Text:
    if challenge is None:
        return Message("The expert plays it too, and its score is the one to beat.")
    return Message("The expert scored **{par}** today. That is par.", par=challenge.par)


def invitation(
    say: MarkdownWriter, offer: Offer, closes_at: int, challenge: Challenge | None, streak: int
) -> Post:
    lines: list[Text] = [
        say.title(Message("Daily challenge")),
        Message("One game of {game}, alone, in a private thread.", game=offer.title),
        offer.aim,
        Joined([Message("Everyone here gets the same draws, and is ranked by score."), _par(challenge)]),
        Message(
            "You have one attempt, with no undo or hints. Finish by {time}, {countdown}.",
            time=text.moment(closes_at, "t"),
            countdown=text.moment(closes_at),
        ),
    ]
    if streak:
        lines.append(
            Plural(
                "Finish it to make that {n} day in a row.",
                "Finish it to make that {n} days in a row.",
                streak + 1,
            )
        )
    start = say.button(StartDaily(), Message("Start my attempt"), ButtonStyle.primary)
    return Post([say.lines(lines), *rows(start)])


def standing(
    say: MarkdownWriter, challenge: Challenge, table: Table, place: int, scores: Sequence[Score], streak: int
) -> Post:
    """How the person's attempt stands. `place` is where its table plays."""
    if table.status is Status.RUNNING:
        own: Text = Joined([Message("Your attempt is under way."), _par(challenge)])
    elif daily.counts(table) and table.result:
        own = Joined([_against_par(table.result.totals[0], challenge.par), _streak(streak)])
    else:
        own = Message("Your attempt is over, and does not count.")
    closes = Message(
        "The ranking is posted {countdown}, and then there is a new challenge.",
        countdown=text.moment(daily.closes_at(challenge)),
    )
    lines: list[Text] = [
        say.title(daily.title(challenge)),
        own,
        Joined([_so_far(scores, table.seats[0].user_id), closes]),
    ]
    return Post([say.lines(lines), *rows(go_to(say, table, place))])


def _so_far(scores: Sequence[Score], user_id: int | None) -> Text:
    if own := next((score for score in scores if score.user_id == user_id), None):
        return Plural(
            "Finished so far: {n} player, and you are {place}.",
            "Finished so far: {n} players, and you are {place}.",
            len(scores),
            place=Ordinal(own.place),
        )
    return Plural("Finished so far: {n} player.", "Finished so far: {n} players.", len(scores))


def ranking(
    say: MarkdownWriter, challenge: Challenge, scores: Sequence[Score], streaks: Mapping[int, int]
) -> Post:
    lines: list[Text] = [
        say.title(daily.title(challenge)),
        Message("Par, the expert’s score, was **{par}**.", par=challenge.par),
    ]
    for score in scores[:MOST_RANKED]:
        placed = Message("{place} {name}", place=Ordinal(score.place), name=text.person(score.name))
        lines.append(Joined([placed, score.points, _streak(streaks[score.user_id])], " · "))
    if (more := len(scores) - MOST_RANKED) > 0:
        lines.append(Plural("And {n} more player.", "And {n} more players.", more))
    return Post([say.lines([*lines, Message("Today’s challenge is waiting under `/daily`.")])])
