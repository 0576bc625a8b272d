"""What a league announces in messages of their own. Those who have a table are pinged there instead."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.league.controls import ShowGames, ShowLeague
from bot.features.league.panel import NAMES_SHOWN, on_hold, person, some_of, tie_at_the_top
from bot.features.league.pictures import round_name
from bot.messages.post import Post, rows
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import champions, divisions, standings
from engines.core.messages import Joined, Message, Ordinal, Plural, Text
from engines.store.models.league import Bulletin, Format, Hold, League, Stage

_MOVERS_NAMED, _IDLE_NAMED, _DIVISIONS_NAMED = 6, 16, 3


class News(NamedTuple):
    key: str  # so that it is told once
    notice: Post
    entrants: Sequence[int]  # to be pinged


def notice(say: MarkdownWriter, league: League, *lines: Text) -> Post:
    look = (
        say.button(ShowLeague(league.id), Message("Standings")),
        say.button(ShowGames(league.id), Message("Games")),
    )
    return Post([say.lines(lines), *(rows(*look) if league.rounds else ())], plain=True)


def headed(league: League, news: Text) -> Text:
    return Message("**{league}**: {news}", league=league.title, news=news)


def bulletin(say: MarkdownWriter, league: League, number: int) -> News:
    told: Bulletin = league.bulletins[number]
    name, concerned = person(league, told.entrant), [told.entrant]
    if told.table_id:
        words = Message(
            "A moderator has corrected table {table}. For the league, {name} came {place}.",
            table=told.table_id,
            name=name,
            place=Ordinal(told.place),
        )
        concerned = [n for match in league.matches if match.table_id == told.table_id for n in match.players]
    elif league.entrants[told.entrant].withdrawn:
        words, concerned = Message("{name} is no longer taking part.", name=name), []
    else:
        words = Plural(
            "{name} has missed {n} game, and is out.",
            "{name} has missed {n} games, and is out.",
            standings.MOST_NO_SHOWS,
            name=name,
        )
    return News(f"bulletin {number}", notice(say, league, headed(league, words)), concerned)


def latest(say: MarkdownWriter, league: League) -> News | None:
    """The news of the league's present round, or of its end."""
    if league.stage is Stage.CANCELLED:
        gone = standings.out(league)
        everyone = [n for n in range(len(league.entrants)) if n not in gone][:NAMES_SHOWN]
        words = Joined([Message("**{league}** is cancelled.", league=league.title), league.ending])
        return News("cancelled", notice(say, league, words), everyone)
    if league.stage is Stage.FINISHED:
        return _end(say, league)
    if league.hold is Hold.GAMES_OFF:
        return News(f"hold {len(league.rounds)}", notice(say, league, on_hold(league, league.hold)), [])
    return _round(say, league) if league.rounds and not league.hold else None


def _round(say: MarkdownWriter, league: League) -> News:
    number, matches = len(league.rounds) - 1, league.rounds[-1].matches
    idle = [n for match in matches if match.table_id is None for n in match.seated]
    begins = Message("{round}. I ping each player at their table.", round=round_name(league, number))
    lines, names = [headed(league, begins)], some_of([person(league, n) for n in idle], _IDLE_NAMED)
    if idle and league.terms.format is Format.KNOCK_OUT:
        lines.append(Message("Through without a game this round: {names}.", names=names))
    elif idle:
        lines.append(Message("A point without a game this round: {names}.", names=names))
    return News(f"round {number}", notice(say, league, *lines), idle[:NAMES_SHOWN])


def _end(say: MarkdownWriter, league: League) -> News:
    winner, moves = standings.winner(league), divisions.moves(league)
    if winner is None:
        verdict = Message("🏆 **{league}** is over, with no winner.", league=league.title)
    else:
        verdict = Message(
            "🏆 **{league}** is over, and {name} has won it!",
            league=league.title,
            name=person(league, winner),
        )
    lines: list[Text] = [verdict, say.small(tie_at_the_top(league))]
    lines += [
        Message("{name} has won division {n}.", name=person(league, entrant), n=division + 1)
        for division, entrant in list(champions.of_lower_divisions(league).items())[:_DIVISIONS_NAMED]
    ]
    up, down = ([n for n in sorted(moves) if moves[n] == way] for way in (1, -1))
    if up:
        lines.append(Message("Going up: {names}.", names=_movers(league, up)))
    if down:
        lines.append(Message("Going down: {names}.", names=_movers(league, down)))
    if league.terms.repeats:
        lines.append(Message("Everyone who finished is signed up for the next season."))
    concerned = [*([] if winner is None else [winner]), *up[:_MOVERS_NAMED], *down[:_MOVERS_NAMED]]
    return News(f"winner {winner}", notice(say, league, *lines), concerned)


def _movers(league: League, entrants: Sequence[int]) -> Text:
    return some_of([person(league, n) for n in entrants], _MOVERS_NAMED)
