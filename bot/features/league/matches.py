"""A league's games, as its Games button lists them."""

from collections.abc import Mapping

from bot.features.league.panel import person
from bot.features.league.pictures import figure, round_name
from bot.messages.markdown import Markup
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import standings
from engines.club.leagues.points import points_in
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Ordinal, Text
from engines.store.models.league import Format, League, Match

ON_A_PAGE = 8


def in_order(league: League, user_id: int) -> list[tuple[int, Match]]:
    """The league's games with their rounds: the person's own first, and then the latest."""
    own = league.number_of(user_id)
    found = [(number, match) for number, each in enumerate(league.rounds) for match in each.matches]
    return sorted(found, key=lambda pair: (own not in pair[1].players, -pair[0]))


def heading(league: League, user_id: int) -> Text:
    if league.number_of(user_id) is None:
        return Message("**{league}**: games", league=league.title)
    return Message("**{league}**: games, yours first", league=league.title)


def entry(
    say: MarkdownWriter,
    games: Mapping[str, AnyGame],
    league: League,
    number: int,
    match: Match,
    link: str | None,
) -> Markup:
    facts = [round_name(league, number), games[match.game].title]
    if link and match.table_id:
        facts.append(Message("[table {table}]({link})", table=match.table_id, link=Markup(link)))
    else:
        facts.append(Message("no game"))
    if match.corrected:
        facts.append(Message("corrected"))
    return say.lines([say.small(Joined(facts, " · ")), _players(league, match)])


def hidden_entry(say: MarkdownWriter, league: League, number: int) -> Markup:
    return say.lines(
        [say.small(round_name(league, number)), Message("This game is in a place that you cannot see.")]
    )


def _players(league: League, match: Match) -> Text:
    if len(match.players) == 1:
        return Message("{name} has a bye.", name=person(league, match.players[0]))
    if not match.places:
        return Message("{players} are playing.", players=Listing(person(league, n) for n in match.players))
    return Listing((_placed(league, match, n) for n in standings.finishing_order(match)), "commas")


def _placed(league: League, match: Match, player: int) -> Text:
    name = person(league, player)
    if player in match.forfeits:
        placed = Message("forfeit: {name}", name=name)
    else:
        placed = Message("{place} {name}", place=Ordinal(match.places[player]), name=name)
    if league.terms.format is Format.KNOCK_OUT:
        return placed
    return Message("{player} ({points:+})", player=placed, points=figure(points_in(match, player)))
