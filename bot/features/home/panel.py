"""The home post. Under the games, each row is a line, a small line and a button that answers in private."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle, ui

from bot.features.daily.controls import ShowDaily
from bot.features.help.controls import ChooseGame
from bot.features.history.controls import ShowPastGame
from bot.features.home.overview import MOST_WINS, DailyOffer, Overview, Win
from bot.features.league.controls import ListLeagues, ShowLeague
from bot.features.league.panel import some_of
from bot.features.lobby.controls import Join
from bot.features.open_seats.controls import ShowOpenSeats
from bot.features.watch.controls import ShowWatchable
from bot.messages import screen, text
from bot.messages.controls import Control
from bot.messages.post import Part, Post, rows
from bot.messages.titles import when_and_pace
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture
from bot.render.covers import ON_A_BANNER
from engines.club import lobbies
from engines.club.leagues import rounds
from engines.club.leagues.champions import Champion
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Plural, Text
from engines.core.words import shorten
from engines.store.models.league import League, Stage
from engines.store.models.table import Table

KNOWN_BY = (ChooseGame(), ShowOpenSeats(), ShowWatchable())  # no other public post has them all
_GAMES_NAMED, _PEOPLE_NAMED = 8, 2
_LONGEST_NAME, _LONGEST_TITLE = 16, 32

Games = Mapping[str, AnyGame]


class _Listed(NamedTuple):
    """How many of each are listed."""

    lobbies: int
    running: int
    wins: int


_FROM_LONG_TO_SHORT = (
    _Listed(3, 3, MOST_WINS),
    _Listed(3, 1, MOST_WINS),
    _Listed(2, 1, 2),
    _Listed(2, 0, 2),
    _Listed(1, 0, 2),
    _Listed(1, 0, 1),
    _Listed(0, 0, 1),
    _Listed(0, 0, 0),
)


def home(say: MarkdownWriter, games: Games, overview: Overview, banner: Picture | None = None) -> Post:
    """The post, with as many lobbies, running tables and winners as fit a phone."""
    for most in _FROM_LONG_TO_SHORT:
        post = Post([*_head(say, overview.games, banner), *_news(say, games, overview, most), ui.Separator()])
        if post.fits() and screen.height(post.parts) <= screen.HEIGHT:
            break
    return post


def _head(say: MarkdownWriter, games: Sequence[AnyGame], banner: Picture | None) -> list[Part]:
    unpictured = [game.title for game in games[ON_A_BANNER if banner else 0 :]]
    titles = some_of(unpictured, _GAMES_NAMED)
    if unpictured and banner:
        titles = Plural("And {n} more game", "And {n} more games", len(unpictured))
    learn = say.button(ChooseGame(learning=True), Message("Learn"), ButtonStyle.success)
    play = say.button(ChooseGame(), Message("Play"), ButtonStyle.primary)
    return [
        say.title(Message("Board games")),
        banner or "",
        say.small(titles) if unpictured else "",
        *rows(learn, play),
    ]


def _news(say: MarkdownWriter, games: Games, overview: Overview, most: _Listed) -> list[Part]:
    winners = [_champion(say, overview.champion)] if overview.champion else []
    winners += [_win(say, games, win) for win in overview.wins]
    return [
        _open_seats(say, overview),
        *(_lobby(say, games[table.game], table) for table in overview.lobbies[: most.lobbies]),
        _running(say, games, overview.running, most.running),
        _leagues(say, overview.leagues) if overview.leagues else "",
        _daily(say, overview.daily) if overview.daily else "",
        *winners[: most.wins],
    ]


def _row(say: MarkdownWriter, line: Text, details: Sequence[Text], control: Control, label: Text) -> Part:
    words = say.lines([line, *map(say.small, details)])
    return ui.Section(words, accessory=say.button(control, label))


def _people(names: Sequence[str]) -> Text:
    return some_of([shorten(name, _LONGEST_NAME) for name in names], _PEOPLE_NAMED)


def _open_seats(say: MarkdownWriter, overview: Overview) -> Part:
    offered = sum(len(lobbies.offered_seats(table)) for table in overview.running)
    free = offered + sum(table.free_seats for table in overview.lobbies)
    line = (
        Plural("🪑 **{n} open seat**", "🪑 **{n} open seats**", free) if free else Message("🪑 No open seat")
    )
    under_way = Plural("{n} in a running game", "{n} in running games", offered)
    return _row(say, line, [under_way] if offered else [], ShowOpenSeats(), Message("Seats"))


def _lobby(say: MarkdownWriter, game: AnyGame, table: Table) -> Part:
    line = Joined([game.title, Plural("{n} seat free", "{n} seats free", table.free_seats)], " · ")
    return _row(
        say,
        line,
        [_people(table.names), when_and_pace(table)],
        Join(table.id, off_lobby=True),
        Message("Join"),
    )


def _running(say: MarkdownWriter, games: Games, tables: Sequence[Table], most: int) -> Part:
    line: Text = Message("🎲 No game to watch")
    if tables:
        line = Plural("🎲 **{n} game running**", "🎲 **{n} games running**", len(tables))
    newest = [
        Message("{game}: {players}", game=games[table.game].title, players=_people(table.names))
        for table in tables[:most]
    ]
    return _row(say, line, newest, ShowWatchable(), Message("Watch"))


def _leagues(say: MarkdownWriter, leagues: Sequence[League]) -> Part:
    """The newest league. If there are others, its button lists them all."""
    league, *others = leagues
    line = Message("🏆 **{league}**", league=shorten(say.plain(league.title), _LONGEST_TITLE))
    if not others:
        return _row(say, line, [_stage(league)], ShowLeague(league.id), Message("Open"))
    more = Plural("And {n} more league", "And {n} more leagues", len(others))
    return _row(say, line, [_stage(league), more], ListLeagues(), Message("Open"))


def _stage(league: League) -> Text:
    if league.hold:
        return Message("On hold")
    if league.stage is Stage.SIGN_UP:
        return Message("Sign-up closes {countdown}", countdown=text.moment(league.terms.starts_at))
    return Message("Round {round} of {rounds}", round=len(league.rounds) or 1, rounds=rounds.planned(league))


def _daily(say: MarkdownWriter, offer: DailyOffer) -> Part:
    par = "" if offer.par is None else Message("par {par}", par=offer.par)
    facts = Joined([offer.game.title, par], " · ")
    return _row(say, Message("📅 **Today’s challenge**"), [facts], ShowDaily(), Message("Try it"))


def _champion(say: MarkdownWriter, champion: Champion) -> Part:
    league = champion.league
    line = Message("🏆 **{winner}** is champion", winner=_people([champion.entrant.name]))
    title = shorten(say.plain(league.title), _LONGEST_TITLE)
    return _row(say, line, [title], ShowLeague(league.id), Message("League"))


def _win(say: MarkdownWriter, games: Games, win: Win) -> Part:
    outcome = win.outcome
    line = Message("🏅 **{winners}** won", winners=_people(win.names))
    facts = Joined([games[outcome.game].title, text.moment(outcome.ended_at or 0)], " · ")
    return _row(say, line, [facts], ShowPastGame(str(outcome.table_id)), Message("Board"))
