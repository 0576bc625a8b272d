"""What a league announces in messages of their own. Those who have a table are pinged there instead."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.league.controls import ShowGames, ShowLeague
from bot.features.league.panel import NAMES_SHOWN, name, on_hold, person, tie_at_the_top
from bot.features.league.pictures import round_name
from bot.messages.post import Post, rows
from engines.club.leagues import divisions, standings
from engines.core.words import listing, ordinal
from engines.store.models.league import Bulletin, Format, Hold, League, Stage

_MOVERS_NAMED = 6


class News(NamedTuple):
    key: str  # so that it is told once
    notice: Post
    entrants: Sequence[int]  # to be pinged


def _notice(league: League, *lines: str) -> Post:
    look = (
        ShowLeague(league.id).button("Standings"),
        ShowGames(league.id).button("Games"),
    )
    return Post(["\n".join(filter(None, lines)), *(rows(*look) if league.rounds else ())], plain=True)


def bulletin(league: League, number: int) -> News:
    told: Bulletin = league.bulletins[number]
    who, concerned = person(league, told.entrant), [told.entrant]
    if told.table_id:
        words = f"a moderator has corrected table {told.table_id}. For the league, {who} came {ordinal(told.place)}."
        concerned = [n for match in league.matches if match.table_id == told.table_id for n in match.players]
    elif league.entrants[told.entrant].withdrawn:
        words, concerned = f"{who} is no longer taking part.", []
    else:
        words = f"{who} has missed {standings.MOST_NO_SHOWS} games, and is out."
    return News(f"bulletin {number}", _notice(league, f"{name(league)}: {words}"), concerned)


def latest(league: League) -> News | None:
    """The news of the league's present round, or of its end."""
    if league.stage is Stage.CANCELLED:
        gone = standings.out(league)
        everyone = [n for n in range(len(league.entrants)) if n not in gone][:NAMES_SHOWN]
        return News("cancelled", _notice(league, f"{name(league)} is cancelled. {league.ending}"), everyone)
    if league.stage is Stage.FINISHED:
        return _end(league)
    if league.hold is Hold.GAMES_OFF:
        return News(f"hold {len(league.rounds)}", _notice(league, on_hold(league, league.hold)), [])
    if league.hold:
        return None
    if not league.rounds:
        return None
    number, matches = len(league.rounds) - 1, league.rounds[-1].matches
    idle = [n for match in matches if match.table_id is None for n in match.seated][:NAMES_SHOWN]
    gain = "Through" if league.terms.format is Format.KNOCK_OUT else "A point"
    notice = _notice(
        league,
        f"{name(league)}: {round_name(league, number).lower()}. I ping each player at their table.",
        f"{gain} without a game this round: {listing(person(league, n) for n in idle)}." if idle else "",
    )
    return News(f"round {number}", notice, idle)


def _end(league: League) -> News:
    winner, moves = standings.winner(league), divisions.moves(league)
    verdict = "with no winner." if winner is None else f"and {person(league, winner)} has won it!"
    lines, concerned = (
        [f"🏆 {name(league)} is over, {verdict}", tie_at_the_top(league)],
        [] if winner is None else [winner],
    )
    for way, label in ((1, "Going up"), (-1, "Going down")):
        if moving := [n for n in sorted(moves) if moves[n] == way]:
            names = listing(person(league, n) for n in moving[:_MOVERS_NAMED])
            lines.append(f"{label}: {names}{' among others' if len(moving) > _MOVERS_NAMED else ''}.")
            concerned += moving[:_MOVERS_NAMED]
    lines.append("Everyone who finished is signed up for the next season." if league.terms.repeats else "")
    return News(f"winner {winner}", _notice(league, *lines), concerned)
