"""A league's post, and the list of leagues."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.league import controls
from bot.features.league.rules import FORMATS, TIE_BREAKS
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Part, Post, packed, page_of, rows
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import rounds, standings, timing
from engines.club.leagues.service import MOST_ENTRANTS
from engines.club.leagues.tie_breaks import deciding_tie_break
from engines.core.game import AnyGame
from engines.core.messages import Duration, Joined, Listing, Message, Plural, Text
from engines.store.models.league import OPEN, Format, Hold, League, Stage
from engines.tables import options
from engines.tables.timing.deadlines import DAY

_HOLDS = {
    Hold.UNSHOWN: Message(
        "I cannot post in its channel. A moderator can allow that, or move it with `/league here`."
    ),
    Hold.GAMES_OFF: Message("Its games are switched off. A moderator can switch one on with `/gm game`."),
}
NAMES_SHOWN, _LEAGUES_ON_A_PAGE = 24, 6


def person(league: League, number: int) -> Markup:
    return text.person(league.entrants[number].name)


def some_of(names: Sequence[str], most: int) -> Text:
    """The first names, and how many more there are."""
    more = [Plural("{n} more", "{n} more", len(names) - most)] if len(names) > most else []
    return Listing([*names[:most], *more])


def with_way_in(say: MarkdownWriter, league: League, words: Text) -> Post:
    """An answer about the league, with the button that opens it."""
    return Post([say(words), *rows(say.button(controls.ShowLeague(league.id), Message("Open the league")))])


def _terms(say: MarkdownWriter, games: Mapping[str, AnyGame], league: League) -> Markup:
    terms = league.terms
    titles: Text = Listing(games[key].title for key in terms.games)
    if len(terms.games) > 1:
        titles = Message("{games} in turn", games=titles)
    facts = (
        Message("Tables of {n}", n=terms.players),
        options.PACE.value(terms.pace).detail,
        Message("league {n}", n=league.id),
    )
    return say.lines([Joined([FORMATS[terms.format].label, titles], " · "), say.small(Joined(facts, " · "))])


def post(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    league: League,
    picture: Part = "",
    pages: int = 1,
    reader: int | None = None,
) -> Post:
    """The league's post. A copy for one `reader` has only the buttons that work for them."""
    heading = say.lines([say.title(Joined(["🏆", league.title])), _terms(say, games, league)])
    buttons = packed(*_buttons(say, league, pages, reader))
    if league.stage is Stage.SIGN_UP:
        return Post([say.lines([heading, *_sign_up(say, league)]), *buttons])
    if not league.rounds:
        return Post([say.lines([heading, _state(say, league)])])
    return Post([heading, picture, say(_state(say, league)), *buttons])


def _buttons(say: MarkdownWriter, league: League, pages: int, reader: int | None) -> list[ui.Button[Any]]:
    gone = standings.out(league)
    taking_part = [each.user_id for n, each in enumerate(league.entrants) if n not in gone]
    buttons = []
    if league.stage is Stage.SIGN_UP:
        if reader not in taking_part and len(taking_part) < MOST_ENTRANTS:
            buttons.append(say.button(controls.SignUp(league.id), Message("Sign up"), ButtonStyle.primary))
    else:
        buttons.append(say.button(controls.ShowGames(league.id), Message("Games"), ButtonStyle.primary))
    if pages > 1:
        buttons.append(say.button(controls.ShowStandings(league.id), Message("Full standings")))
    buttons.append(say.button(controls.ShowLeagueRules(league.id), Message("How it works")))
    if league.stage in OPEN and (taking_part if reader is None else reader in taking_part):
        buttons.append(say.button(controls.AskToWithdraw(league.id), Message("Withdraw")))
    return buttons


def _sign_up(say: MarkdownWriter, league: League) -> list[Text]:
    terms, names = league.terms, [each.name for each in league.entrants]
    starts = Message("**Sign up by** {time}. It starts then.", time=text.moment(terms.starts_at, "f"))
    lines = [
        on_hold(league, league.hold) if league.hold else starts,
        Message("**Ends by** {day}.", day=text.moment(terms.ends_at, "D")),
    ]
    if names:
        lines.append(Message("**Signed up ({n}):** {names}", n=len(names), names=some_of(names, NAMES_SHOWN)))
    else:
        lines.append(Message("Nobody has signed up yet."))
    if terms.repeats:
        seasons = Message("It repeats, season after season.")
        divisions = Message("Divisions have at most {n}, and the best go up.", n=terms.division)
        lines.append(Joined([seasons, divisions]) if terms.format is Format.ROUND_ROBIN else seasons)
    if len(names) >= league.fewest:
        lines.append(say.small(_size(league)))
    return lines


def _size(league: League) -> Text:
    planned = rounds.planned(league)
    size = Plural(
        "With {n} player: {rounds}.",
        "With {n} players: {rounds}.",
        len(league.entrants),
        rounds=Plural("{n} round", "{n} rounds", planned),
    )
    overlap = Message("The rounds overlap.") if planned > 1 and rounds.overlap(league.terms) else ""
    time = Message("No game is cut short in its first {time}.", time=Duration(rounds.time_for_a_game(league)))
    return Joined([size, overlap, time])


def on_hold(league: League, hold: Hold) -> Text:
    held = Message("**{league}** is on hold, and its dates stand still.", league=league.title)
    end = Message("After {time} it is cancelled.", time=Duration(timing.LONGEST_HOLD_DAYS * DAY))
    return Joined([held, _HOLDS[hold], end])


def _state(say: MarkdownWriter, league: League) -> Text:
    if league.hold and league.stage in OPEN:
        return on_hold(league, league.hold)
    if league.stage is Stage.SIGN_UP:
        return Message("Sign-up closes {countdown}.", countdown=text.moment(league.terms.starts_at))
    if league.stage is Stage.CANCELLED:
        return Joined([Message("Cancelled."), league.ending])
    if league.stage is Stage.RUNNING:
        return _progress(league)
    if (winner := standings.winner(league)) is None:
        return Message("Over, with no winner.")
    won = Message("🏆 {name} has won.", name=person(league, winner))
    return say.lines([won, say.small(tie_at_the_top(league))])


def _progress(league: League) -> Text:
    if not (open_rounds := [each for each in league.rounds if not each.decided]):
        return Message("The next round is being paired.")
    running = Plural(
        "Round {round} of {rounds}: {n} game running, to be finished by {time}.",
        "Round {round} of {rounds}: {n} games running, to be finished by {time}.",
        sum(not match.places for match in league.matches),
        round=len(league.rounds),
        rounds=rounds.planned(league),
        time=text.moment(open_rounds[0].closes_at, "f"),
    )
    if not (opens := rounds.next_opens_at(league)):
        return running
    return Joined(
        [
            running,
            Message("The next round opens by {time}, and runs beside it.", time=text.moment(opens, "f")),
        ]
    )


def tie_at_the_top(league: League) -> Text:
    """Why the winner is ahead of someone with as many points, if they are."""
    if standings.winner(league) is None or league.terms.format is Format.KNOCK_OUT:
        return ""
    first, second, *_ = standings.table(league)
    if (reason := deciding_tie_break(league, first, second)) is None:
        return ""
    return Message(
        "Level on points with {name}, and ahead on {tie_break}.",
        name=person(league, second.number),
        tie_break=TIE_BREAKS[reason],
    )


def listed(say: MarkdownWriter, games: Mapping[str, AnyGame], leagues: Sequence[League], page: int) -> Post:
    shown, turners = page_of(say, leagues, controls.ListLeagues(page=page), _LEAGUES_ON_A_PAGE)
    entries: list[ui.Section[Any]] = [
        ui.Section(
            say.lines(
                [Joined([say.bold(league.title), _terms(say, games, league)], " · "), _state(say, league)]
            ),
            accessory=say.button(controls.ShowLeague(league.id), Message("Open")),
        )
        for league in shown
    ]
    empty = "" if leagues else Message("There is none yet. A moderator can set one up with `/league new`.")
    return Post([say.lines([say.title(Message("Leagues")), empty]), *entries, *rows(*turners)])
