"""Cuts a league into pictures that each fit a phone."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from bot.render import champion, fonts
from bot.render import league as render
from bot.render.artist import Picture
from bot.render.league import BracketColumn, Slot, StandingsRow
from engines.club.leagues import champions, divisions, rounds, standings
from engines.core.messages import Message, Text
from engines.core.words import shorten
from engines.core.writer import Writer
from engines.store.models.league import Format, League, Stage


class Page(NamedTuple):
    paint: "partial[Picture]"
    entrants: Sequence[int]  # whom it shows


def figure(points: Fraction) -> float:
    return round(float(points), 2)


def round_name(league: League, number: int) -> Text:
    """The name of a round. Rounds count from 0."""
    left = rounds.planned(league) - number
    if league.terms.format is Format.KNOCK_OUT and left <= 2:
        return Message("Final") if left == 1 else Message("Semi-finals")
    return Message("Round {n}", n=number + 1)


def pages(say: Writer, league: League) -> list[Page]:
    """The pages of a league that has a round. The first is the one that its channel is shown."""
    title = shorten(fonts.drawable(say(league.terms.name)), 24) or Message("League")
    return (_bracket if league.terms.format is Format.KNOCK_OUT else _standings)(say, league, title)


def podium(say: Writer, league: League) -> "partial[Picture] | None":
    """The picture of the league's winner, if it has one."""
    if (winner := standings.winner(league)) is None:
        return None
    season = Message("Season {n}", n=league.season) if league.terms.repeats else ""
    first, *others = (league.entrants[n].name for n in (winner, *champions.runners_up(league)))
    return partial(champion.picture, say, champion.Podium(league.terms.name, season, first, others))


def _standings(say: Writer, league: League, title: Text) -> list[Page]:
    moves, winner, found = divisions.moves(league), standings.winner(league), []
    ranked, entrants, several = standings.table(league), league.entrants, divisions.count(league) > 1
    swiss = league.terms.format is Format.SWISS
    whole = Message("Final table") if league.stage is Stage.FINISHED else Message("Standings")
    last_column = Message("Tie-break") if swiss else Message("Wins")
    for division in range(divisions.count(league)):
        own = [row for row in ranked if entrants[row.number].division == division]
        rows = [
            StandingsRow(
                place,
                entrants[row.number].name,
                row.games,
                figure(row.points),
                figure(row.opponents_points) if swiss else row.wins,
                moves.get(row.number, 0),
                row.out,
                row.number == winner,
            )
            for place, row in enumerate(own, 1)
        ]
        status = Message("Division {n}", n=division + 1) if several else whole
        for start in range(0, len(rows), render.MOST_ROWS):
            part = slice(start, start + render.MOST_ROWS)
            found.append(
                Page(
                    partial(render.standings, say, title, status, rows[part], last_column),
                    [row.number for row in own[part]],
                )
            )
    return found


def _bracket(say: Writer, league: League, title: Text) -> list[Page]:
    """The bracket's pages: the present round with its neighbours, and then the earlier rounds."""
    shape = rounds.knock_out_tables(len(league.entrants), league.terms.players, league.fewest)
    latest = max(0, min(len(league.rounds) - 2, len(shape) - render.MOST_COLUMNS))
    if sum(shape[latest]) > render.MOST_ROWS:
        latest = min(len(league.rounds) - 1, max(0, len(shape) - render.MOST_COLUMNS))
    earlier = range(latest - render.MOST_COLUMNS + 1, -render.MOST_COLUMNS + 1, 1 - render.MOST_COLUMNS)
    return [
        page for first in (latest, *earlier) for page in _window(say, league, title, shape, max(0, first))
    ]


def _window(say: Writer, league: League, title: Text, shape: list[list[int]], first: int) -> list[Page]:
    linked, numbers = league.terms.players == 2, range(first, min(len(shape), first + render.MOST_COLUMNS))
    cuts = []
    for step, number in enumerate(numbers):
        each = render.MOST_ROWS // league.terms.players >> (step if linked else 0)
        cuts.append(
            [range(at, min(at + each, len(shape[number]))) for at in range(0, len(shape[number]), each)]
        )
    found = []
    for page, parts in enumerate(zip_longest(*cuts, fillvalue=range(0)), 1):
        columns = [
            BracketColumn(
                round_name(league, number), [_slots(league, number, at, shape[number][at]) for at in part]
            )
            for number, part in zip(numbers, parts, strict=True)
            if part
        ]
        shown = [n for at in parts[0] for n in league.rounds[first].matches[at].players]
        status = (
            Message("Part {n} of {all}", n=page, all=len(cuts[0])) if len(cuts[0]) > 1 else Message("Bracket")
        )
        found.append(Page(partial(render.bracket, say, title, status, columns, linked=linked), shown))
    return found


def _slots(league: League, number: int, at: int, size: int) -> list[Slot]:
    names = [entrant.name for entrant in league.entrants]
    if number < len(league.rounds):
        match = league.rounds[number].matches[at]
        through = standings.through(league, match) if match.places else None
        return [Slot(names[n], None if through is None else n in through) for n in sorted(match.players)]
    if number == len(league.rounds) and league.terms.players == 2:
        feeding = league.rounds[-1].matches[2 * at : 2 * at + 2]
        return [Slot(names[standings.through(league, match)[0]] if match.places else "") for match in feeding]
    return [Slot()] * size
