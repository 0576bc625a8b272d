"""The daily challenge's messages."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.features.daily.controls import StartDaily
from bot.messages import text
from bot.messages.post import Post, rows
from engines.club import daily
from engines.club.daily import Challenge, Score
from engines.core.words import count, ordinal
from engines.store.models.table import Status, Table

MOST_RANKED = 20
SETTING_PAR = Post(["You are today’s first, so the expert plays it now, to set the par."])


def _against_par(points: int, par: int) -> str:
    return (
        "level with par"
        if points == par
        else f"{abs(points - par)} {'above' if points > par else 'below'} par"
    )


def _streak(days: int) -> str:
    return f"🔥 {days} days in a row" if days > 1 else ""


def invitation(title: str, closes_at: int, challenge: Challenge | None, streak: int) -> Post:
    lines = (
        "## Daily challenge",
        f"One game of {title}, alone, in a private thread. Everyone here gets the same draws: who scores most?",
        f"The expert scored **{challenge.par}** today. That is par."
        if challenge
        else "The expert plays it too, and its score is the one to beat.",
        f"You have one attempt, with no undo or hints. Finish by <t:{closes_at}:t>, <t:{closes_at}:R>.",
        "Then I post the ranking, in which equal scores share a place.",
        f"Finish it to make that {streak + 1} days in a row." if streak else "",
    )
    return Post(
        [
            "\n".join(filter(None, lines)),
            *rows(StartDaily().button("Start my attempt", ButtonStyle.primary)),
        ]
    )


def standing(challenge: Challenge, table: Table, link: str, scores: Sequence[Score], streak: int) -> Post:
    if table.status is Status.RUNNING:
        own = f"Your attempt is [under way]({link}). The expert scored {challenge.par}, which is par."
    elif daily.counts(table) and table.result:
        points = table.result.totals[0]
        own = f"You scored **{points}**, {_against_par(points, challenge.par)}. {_streak(streak)}"
    else:
        own = "Your attempt is over, and does not count."
    place = "".join(
        f", and you are {ordinal(s.place)}" for s in scores if s.user_id == table.seats[0].user_id
    )
    others = f"Finished so far: {count(len(scores), 'player')}{place}."
    closes = f"The ranking is posted <t:{daily.closes_at(challenge)}:R>, and then there is a new challenge."
    return Post([f"## {daily.title(challenge)}\n{own.strip()}\n{others} {closes}"])


def ranking(challenge: Challenge, scores: Sequence[Score], streaks: Mapping[int, int]) -> Post:
    lines = [
        " · ".join(
            filter(
                None,
                (f"{ordinal(s.place)} {text.person(s.name)}", str(s.points), _streak(streaks[s.user_id])),
            )
        )
        for s in scores[:MOST_RANKED]
    ]
    more = [f"And {len(scores) - MOST_RANKED} more."] if len(scores) > MOST_RANKED else []
    heading = f"## {daily.title(challenge)}\nPar, the expert’s score, was **{challenge.par}**."
    return Post(["\n".join([heading, *lines, *more, "Today’s challenge is waiting under `/daily`."])])
