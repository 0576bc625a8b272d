"""What a lobby says of the game to come: its settings, how long it takes, and whether it is rated."""

from dataclasses import replace

from bot.messages.text import moment
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.length import LIVE_DECISION_SECONDS, length_at, sitting
from engines.core.messages import Duration, Joined, Message, Plural, Text
from engines.core.packs import Pack
from engines.core.setup import Setting
from engines.store.models.table import Table
from engines.tables import blitz, options, pack_names
from engines.tables.timing import deadlines
from engines.tables.timing.deadlines import DAY

_TOLD_IF_UNUSUAL = (
    options.TIMEOUT,
    options.BANK,
    options.HINTS,
    options.ACCESS,
    options.RATINGS,
    options.AUTOSTART,
)


def lines(say: MarkdownWriter, game: AnyGame, pack: Pack, table: Table) -> list[Text]:
    """The pace, whatever else is not as usual, and what would hold if the game started now."""
    pace = _fact(options.PACE.title, options.time_allowed(options.chosen(table, options.PACE)))
    unusual = [
        _fact(each.title, options.picked(table, each).label)
        for each in _TOLD_IF_UNUSUAL
        if _is_unusual(table, each)
    ]
    if options.chosen(table, options.RELIABILITY) in options.LEAST_RELIABILITY:
        unusual.append(_fact(options.RELIABILITY.title, options.picked(table, options.RELIABILITY).label))
    rated = (options.why_unrated(table, game, pack) or Message("Rated.")) if table.capacity > 1 else ""
    return [
        *of_the_game(game, pack, table),
        _time(table),
        pace,
        _time_limit(game, table),
        *unusual,
        say.small(Joined([_length(game, table), rated])),
    ]


def of_the_game(game: AnyGame, pack: Pack, table: Table) -> list[Text]:
    """The game's own settings and its pack, as far as they are not the usual ones."""
    settings = game.settings(pack)
    unusual = [explained(table, setting) for setting in settings if _is_unusual(table, setting)]
    if settings and len(table.seats) == game.players[0] == 1 and not _is_unusual(table, settings[0]):
        unusual.insert(
            0, explained(table, settings[0])
        )  # alone, the usual mode may not be what its name says
    if table.pack_name or pack.name != game.house_pack.name:
        unusual.append(_fact(Message("Pack"), pack_names.shown(table.pack_name or pack.name)))
    return unusual


def explained(table: Table, setting: Setting) -> Text:
    value = options.picked(table, setting)
    if not value.detail:
        return _fact(setting.title, value.label)
    return Message(
        "**{setting}:** {value} ({detail})", setting=setting.title, value=value.label, detail=value.detail
    )


def paces(game: AnyGame, table: Table) -> Setting:
    """The pace, for its list, which says what fits an evening."""
    limit = Duration(blitz.time_limit(game, table.capacity))
    fits = {
        options.BLITZ: Message("For an evening: {time} at most.", time=limit),
        options.LIVE: Message("For an evening, with no fixed end."),
    }
    values = (
        replace(each, detail=Joined([fits.get(each.key, ""), each.detail])) for each in options.PACE.values
    )
    return replace(options.PACE, values=tuple(values))


def _fact(title: Text, value: Text) -> Text:
    return Message("**{setting}:** {value}", setting=title, value=value)


def _is_unusual(table: Table, setting: Setting) -> bool:
    return options.chosen(table, setting) != options.offered(table, setting).values[0].key


def _time(table: Table) -> Text:
    if table.appointment is None:
        return ""
    at = table.appointment.at
    return Message("**Set for:** {time} ({countdown})", time=moment(at, "F"), countdown=moment(at))


def _time_limit(game: AnyGame, table: Table) -> Text:
    if not options.is_blitz(table):
        return ""
    limit = Duration(blitz.time_limit(game, table.capacity))
    return Message("**Length:** {time} at most, and then the score decides", time=limit)


def _length(game: AnyGame, table: Table) -> Text:
    """How long the game lasts for the people who are seated. Computers take no time."""
    seated, pace = len(table.people), deadlines.pace_of(table)
    if game.lengths is None or seated < 2:
        return ""
    length, people = length_at(seated, *game.lengths), Plural("{n} person", "{n} people", seated)
    if pace.live:
        time = sitting(length.decisions * LIVE_DECISION_SECONDS)
        return Message("With {people}, expect about {time}.", people=people, time=time)
    apart = pace.limit or DAY
    if pace.quick:
        return Plural(
            "If {people} come hourly, expect about {n} hour of play, or {planned} with Plan ahead.",
            "If {people} come hourly, expect about {n} hours of play, or {planned} with Plan ahead.",
            round(length.visits),
            people=people,
            planned=round(length.visits_with_plans),
        )
    days, planned = (round(visits * apart / DAY) for visits in (length.visits, length.visits_with_plans))
    time = Plural("{n} day", "{n} days", days)
    if apart == DAY:
        return Message(
            "If {people} come daily, expect about {time}, or {planned} with Plan ahead.",
            people=people,
            time=time,
            planned=planned,
        )
    return Message(
        "If {people} come every {interval}, expect about {time}, or {planned} with Plan ahead.",
        people=people,
        interval=Duration(apart),
        time=time,
        planned=planned,
    )
