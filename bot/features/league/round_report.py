"""The report of a round that has been decided: who beat whom, and how the league then stands."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.league import news
from bot.features.league.panel import person, some_of
from bot.features.league.pictures import figure, round_name
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import divisions, rounds, standings
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.store.models.league import Format, League, Match, Stage

_PLAYERS_NAMED, _THROUGH_NAMED, _LEADERS_NAMED, _DIVISIONS_NAMED = 12, 8, 3, 3


def games_of(league: League, number: int) -> list[Match]:
    """The round's matches without its byes, which were announced when it began."""
    return [match for match in league.rounds[number].matches if len(match.players) > 1]


def most_games(league: League) -> int:
    """How many results a report has room for."""
    return _PLAYERS_NAMED // league.terms.players


def report(say: MarkdownWriter, league: League, number: int, shown: Sequence[Match]) -> news.News:
    """`shown` are the games whose results it gives. The others are only counted."""
    lines = [news.headed(league, Message("{round}, results", round=round_name(league, number)))]
    lines += [_result(league, match) for match in shown]
    if more := len(games_of(league, number)) - len(shown):
        rest = Plural("{n} game is not listed here.", "{n} games are not listed here.", more)
        lines.append(say.small(rest))
    over = league.stage is Stage.FINISHED
    if not (over and number == league.decided_rounds[-1]):  # then the winner follows
        knock_out = league.terms.format is Format.KNOCK_OUT
        lines += _through(league, number) if knock_out else _leaders(league, number)
    if over or not rounds.overlap(
        league.terms
    ):  # the winner or the next round follows, with the same buttons
        return news.News(f"results {number}", Post([say.lines(lines)], plain=True), ())
    return news.News(f"results {number}", news.notice(say, league, *lines), ())


def _result(league: League, match: Match) -> Text:
    def named(players: Sequence[int]) -> Text:
        return Listing(
            Message("{name} (forfeit)", name=person(league, n)) if n in match.forfeits else person(league, n)
            for n in players
        )

    order = standings.finishing_order(match)
    best = [n for n in order if n not in match.forfeits and match.places[n] == match.places[order[0]]]
    if not best:
        return Message("{players} forfeited.", players=Listing(person(league, n) for n in order))
    if best == order:
        return Message("{players} tied.", players=named(order))
    return Message("{winners} beat {others}.", winners=named(best), others=named(order[len(best) :]))


def _through(league: League, number: int) -> list[Text]:
    left = [n for match in league.rounds[number].matches for n in standings.through(league, match)]
    return [
        Message("Through: {players}.", players=some_of([person(league, n) for n in left], _THROUGH_NAMED))
    ]


def _leaders(league: League, number: int) -> list[Text]:
    """The top of each of the first divisions. The byes of a round that has only just opened are left out."""
    so_far = league if rounds.overlap(league.terms) else replace(league, rounds=league.rounds[: number + 1])
    count, lines = divisions.count(league), list[Text]()
    for division in range(min(count, _DIVISIONS_NAMED)):
        rows = standings.table(so_far, division)[:_LEADERS_NAMED]
        top = Listing((Joined([person(league, row.number), figure(row.points)]) for row in rows), "commas")
        if count == 1:
            lines.append(Message("Top of the table: {leaders}", leaders=top))
        else:
            lines.append(Message("Top of division {n}: {leaders}", n=division + 1, leaders=top))
    return lines
