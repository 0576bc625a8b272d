"""A league's messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.league import controls
from bot.features.league.pictures import figure, round_name
from bot.messages import text
from bot.messages.post import Part, Post, packed, page_of, rows
from bot.messages.writer import UNSTATED
from engines.club.leagues import rounds, standings, tie_breaks, timing
from engines.club.leagues.points import points_in
from engines.club.leagues.tie_breaks import TieBreak, deciding_tie_break
from engines.core.game import AnyGame
from engines.core.setup import Value
from engines.core.words import count, duration, listing, ordinal
from engines.store.models.league import OPEN, Format, Hold, League, Match, Stage
from engines.tables import options
from engines.tables.results import forfeits

FORMATS = {
    Format.ROUND_ROBIN: Value(Format.ROUND_ROBIN, "Round robin", "Everyone meets everyone"),
    Format.SWISS: Value(Format.SWISS, "Swiss", "A few rounds, each against those with as many points"),
    Format.KNOCK_OUT: Value(Format.KNOCK_OUT, "Knock-out", "Lose, and you are out"),
}
_TIE_BREAKS = {
    TieBreak.OPPONENTS_POINTS: "opponents’ points",
    TieBreak.GAMES_BETWEEN: "games against each other",
    TieBreak.WINS: "wins",
    TieBreak.SEED: "seeding",
    TieBreak.LAST_SEASON: "last season’s place",
    TieBreak.RATING: "rating at the start",
    TieBreak.SIGN_UP: "the order of signing up",
}
_HOLDS = {
    Hold.UNSHOWN: "I cannot post in its channel. A moderator can allow that, or move it with `/league here`.",
    Hold.GAMES_OFF: "Its games are switched off. A moderator can switch one on with `/gm game`.",
}
NAMES_SHOWN, MATCHES_ON_A_PAGE, _LEAGUES_ON_A_PAGE = 24, 8, 6


def name(league: League) -> str:
    return f"**{text.escape(league.title)}**"


def person(league: League, number: int) -> str:
    return text.person(league.entrants[number].name)


def _terms(games: Mapping[str, AnyGame], league: League) -> str:
    terms = league.terms
    titles = listing(games[key].title for key in terms.games) + (" in turn" if len(terms.games) > 1 else "")
    pace = options.PACE.value(terms.pace).detail
    return f"{FORMATS[terms.format].label} · {titles}\n-# Tables of {terms.players} · {pace} · league {league.id}"


def post(games: Mapping[str, AnyGame], league: League, picture: Part = "", pages: int = 1) -> Post:
    heading = f"## 🏆 {text.escape(league.title)}\n{_terms(games, league)}"
    how = controls.ShowLeagueRules(league.id).button("How it works")
    withdraw = controls.AskToWithdraw(league.id).button("Withdraw")
    if league.stage is Stage.SIGN_UP:
        sign_up = controls.SignUp(league.id).button("Sign up", ButtonStyle.primary)
        return Post([f"{heading}\n{_sign_up(league)}", *packed(sign_up, withdraw, how)])
    if not league.rounds:
        return Post([f"{heading}\n{_state(league)}"])
    buttons = [
        controls.ShowGames(league.id).button("Games", ButtonStyle.primary),
        *([controls.ShowStandings(league.id).button("Full standings")] if pages > 1 else []),
        how,
        *([withdraw] if league.stage is Stage.RUNNING else []),
    ]
    return Post([heading, picture, _state(league), *packed(*buttons)])


def _sign_up(league: League) -> str:
    terms, entrants = league.terms, league.entrants
    names = [text.escape(each.name) for each in entrants[:NAMES_SHOWN]]
    names += [f"{len(entrants) - NAMES_SHOWN} more"] if len(entrants) > NAMES_SHOWN else []
    size = (
        f"-# With {len(entrants)} players: {count(rounds.planned(league), 'round')}, "
        f"and at least {duration(rounds.time_for_a_game(league))} for each game."
    )
    lines = (
        _state(league) if league.hold else f"**Sign up by** <t:{int(terms.starts_at)}:f>. It starts then.",
        f"**Ends by** <t:{int(terms.ends_at)}:D>.",
        f"**Signed up ({len(entrants)}):** {listing(names, empty='nobody yet')}",
        ("It repeats, season after season." if terms.repeats else "")
        + (
            f" Divisions have at most {terms.division}, and the best go up."
            if terms.repeats and terms.format is Format.ROUND_ROBIN
            else ""
        ),
        size * (len(entrants) > 1),
    )
    return "\n".join(filter(None, lines))


def on_hold(league: League, hold: Hold) -> str:
    return (
        f"{name(league)} is on hold, and its dates stand still. {_HOLDS[hold]} "
        f"After {timing.LONGEST_HOLD_DAYS} days it is cancelled."
    )


def _state(league: League) -> str:
    if league.hold and league.stage in OPEN:
        return on_hold(league, league.hold)
    if league.stage is Stage.SIGN_UP:
        return f"Sign-up closes <t:{int(league.terms.starts_at)}:R>."
    if league.stage is Stage.CANCELLED:
        return f"Cancelled. {league.ending}"
    if league.stage is Stage.FINISHED:
        winner = standings.winner(league)
        return (
            "Over, with no winner."
            if winner is None
            else f"🏆 {person(league, winner)} has won.\n{tie_at_the_top(league)}".strip()
        )
    if not (open_rounds := [each for each in league.rounds if not each.decided]):
        return "The next round is being paired."
    running, opens = sum(not match.places for match in league.matches), rounds.next_opens_at(league)
    return (
        f"Round {len(league.rounds)} of {rounds.planned(league)}: {count(running, 'game')} running, "
        f"to be finished by <t:{int(open_rounds[0].closes_at)}:f>."
        + (f" The next round opens by <t:{int(opens)}:f>, and runs beside it." if opens else "")
    )


def tie_at_the_top(league: League) -> str:
    """Why the winner is ahead of someone with as many points, if they are."""
    if standings.winner(league) is None or league.terms.format is Format.KNOCK_OUT:
        return ""
    first, second, *_ = standings.table(league)
    if (reason := deciding_tie_break(league, first, second)) is None:
        return ""
    return f"-# Level on points with {person(league, second.number)}, and ahead on {_TIE_BREAKS[reason]}."


def games_of(league: League, user_id: int) -> list[tuple[int, Match]]:
    """The league's games with their rounds: the person's own first, and then the latest."""
    own = league.number_of(user_id)
    found = [(number, match) for number, each in enumerate(league.rounds) for match in each.matches]
    return sorted(found, key=lambda pair: (own not in pair[1].players, -pair[0]))


def match_line(
    games: Mapping[str, AnyGame], league: League, number: int, match: Match, link: str | None
) -> str:
    where = f"[table {match.table_id}]({link})" if link else "no game"
    heading = f"-# {round_name(league, number)} · {games[match.game].title} · {where}" + (
        " · corrected" if match.corrected else ""
    )
    if len(match.players) == 1:
        return f"{heading}\n{person(league, match.players[0])} has a bye."
    if not match.places:
        return f"{heading}\n{' v '.join(person(league, n) for n in match.players)}: playing"

    def placed(n: int) -> str:
        place = "forfeit:" if n in match.forfeits else ordinal(match.places[n])
        points = f" (+{figure(points_in(match, n))})" if league.terms.format is not Format.KNOCK_OUT else ""
        return f"{place} {person(league, n)}{points}"

    return f"{heading}\n{', '.join(map(placed, standings.finishing_order(match)))}"


def rules(league: League) -> Post:
    terms, size = league.terms, league.terms.players
    points = (
        "**Points.** A win is 1, a tie ½, and a bye 1."
        if size == 2
        else "**Points.** You get the share of your opponents that you beat: 1 for a win, 0 for last."
    )
    seeding, breaks = tie_breaks.of_seeding(league), tie_breaks.in_order(league)
    ties = f"**Level on points?** It goes by {', then '.join(_TIE_BREAKS[each] for each in breaks)}."
    through = "The winner goes" if size < 4 else f"The best {size // 2} of each table go"
    scoring = (
        [
            f"**Going through.** {through} on. A tie goes by the score, then "
            f"{', then '.join(_TIE_BREAKS[each] for each in seeding)}."
        ]
        if terms.format is Format.KNOCK_OUT
        else [points, ties]
    )
    split = f"**Divisions** have at most {terms.division} players." + (
        " Between seasons the best go up, and the last go down." if terms.repeats else ""
    )
    lines = (
        f"## How {text.escape(league.title)} works",
        f"**{FORMATS[terms.format].label}.** {FORMATS[terms.format].detail}. "
        "I open your tables and ping you there. The games are rated.",
        (
            "A round opens when the last is over, or on its date if that is slow, "
            "so you may have several games at once."
            if rounds.overlap(terms)
            else ""
        ),
        *scoring,
        f"**Time.** You have {options.PACE.value(terms.pace).detail}, and then the computer makes it. "
        f"Miss {forfeits.MOST_MISSED} and you forfeit that game. "
        f"Forfeit {standings.MOST_NO_SHOWS} games so, and you are out. "
        "At a round’s deadline, the score decides. Time in which you could not play moves the deadline.",
        split * (terms.format is Format.ROUND_ROBIN),
        "**Withdrawing** resigns your running games, and forfeits the rest.",
    )
    return Post(["\n".join(filter(None, lines))])


def listed(games: Mapping[str, AnyGame], leagues: Sequence[League], page: int) -> Post:
    shown, turners = page_of(UNSTATED, leagues, controls.ListLeagues(page=page), _LEAGUES_ON_A_PAGE)
    entries: list[ui.Section[Any]] = [
        ui.Section(
            f"{name(league)} · {_terms(games, league)}\n{_state(league)}",
            accessory=controls.ShowLeague(league.id).button("Open"),
        )
        for league in shown
    ]
    empty = "\nThere is none yet. A moderator can set one up with `/league new`." if not leagues else ""
    return Post([f"## Leagues{empty}", *entries, *rows(*turners)])
