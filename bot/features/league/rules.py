"""How a league works, in words: its format, its points and its tie-breaks."""

from collections.abc import Iterable

from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.club.leagues import rounds, standings, tie_breaks
from engines.club.leagues.tie_breaks import TieBreak
from engines.core.messages import Duration, Joined, Listing, Message, Plural, Text
from engines.core.setup import Value
from engines.store.models.league import Format, League, Terms
from engines.tables.results import forfeits
from engines.tables.timing.deadlines import PACES

FORMATS = {
    Format.ROUND_ROBIN: Value(Format.ROUND_ROBIN, Message("Round robin"), Message("Everyone meets everyone")),
    Format.SWISS: Value(
        Format.SWISS, Message("Swiss"), Message("A few rounds, each against those with as many points")
    ),
    Format.KNOCK_OUT: Value(Format.KNOCK_OUT, Message("Knock-out"), Message("Lose, and you are out")),
}
TIE_BREAKS = {
    TieBreak.OPPONENTS_POINTS: Message("opponents’ points"),
    TieBreak.GAMES_BETWEEN: Message("games against each other"),
    TieBreak.WINS: Message("wins"),
    TieBreak.SEED: Message("seeding"),
    TieBreak.LAST_SEASON: Message("last season’s place"),
    TieBreak.RATING: Message("rating at the start"),
    TieBreak.SIGN_UP: Message("the order of signing up"),
}


def post(say: MarkdownWriter, league: League) -> Post:
    terms, kind = league.terms, FORMATS[league.terms.format]
    lines: list[Text] = [
        say.title(Message("How {league} works", league=league.title)),
        Message(
            "**{format}.** {meaning}. I open your tables and ping you there. The games are rated.",
            format=kind.label,
            meaning=kind.detail,
        ),
    ]
    if rounds.overlap(terms):
        lines.append(
            Message(
                "A round opens when the last is over, or on its date if that is slow, "
                "so you may have several games at once."
            )
        )
    lines += [_going_through(league)] if terms.format is Format.KNOCK_OUT else _points(league)
    lines.append(_time(terms))
    if terms.format is Format.ROUND_ROBIN:
        lines.append(_divisions(terms))
    return Post(
        [say.lines([*lines, Message("**Withdrawing** resigns your running games, and forfeits the rest.")])]
    )


def _in_order(breaks: Iterable[TieBreak]) -> Text:
    return Listing((TIE_BREAKS[each] for each in breaks), "commas")


def _points(league: League) -> list[Text]:
    if league.terms.players == 2:
        points = Message("**Points.** A win is 1, a tie ½, and a bye 1.")
    else:
        points = Message(
            "**Points.** You get the share of your opponents that you beat: 1 for a win, 0 for last."
        )
    breaks = _in_order(tie_breaks.in_order(league))
    return [points, Message("**Level on points?** These decide, in order: {tie_breaks}.", tie_breaks=breaks)]


def _going_through(league: League) -> Text:
    through = Plural(
        "**Going through.** The winner goes on.",
        "**Going through.** The best {n} of a full table go on.",
        league.terms.players // 2,
    )
    breaks = _in_order(tie_breaks.of_seeding(league))
    return Joined(
        [
            through,
            Message("A tie goes by the score, and then by these, in order: {tie_breaks}.", tie_breaks=breaks),
        ]
    )


def _time(terms: Terms) -> Text:
    return Message(
        "**Time.** You have {time} for each decision, and then the computer makes it. "
        "Miss {missed} and you forfeit that game. Forfeit {forfeited} games so, and you are out. "
        "At a round’s deadline, the score decides. Time in which you could not play moves the deadline.",
        time=Duration(PACES[terms.pace].limit or 0),
        missed=forfeits.MOST_MISSED,
        forfeited=standings.MOST_NO_SHOWS,
    )


def _divisions(terms: Terms) -> Text:
    size = Plural(
        "**Divisions** have at most {n} player.", "**Divisions** have at most {n} players.", terms.division
    )
    return (
        Joined([size, Message("Between seasons the best go up, and the last go down.")])
        if terms.repeats
        else size
    )
