"""What a lobby says of the game to come: its settings, how long it takes, and whether it is rated."""

from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.length import length_at
from engines.core.messages import Duration, Message, Plural, Text
from engines.core.packs import Pack
from engines.core.setup import Setting
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.timing import deadlines
from engines.tables.timing.deadlines import DAY, HOUR

_TOLD_IF_UNUSUAL = (options.TIMEOUT, options.BANK, options.HINTS, options.ACCESS, options.AUTOSTART)
_LIVE_DECISION_SECONDS = 30
_QUARTER_HOUR = HOUR // 4


def lines(say: MarkdownWriter, game: AnyGame, pack: Pack, table: Table) -> list[Text]:
    """The pace, whatever else is not as usual, and what would hold if the game started now."""
    pace = _fact(options.PACE.title, options.time_allowed(options.chosen(table, options.PACE)))
    unusual = [
        _fact(each.title, options.picked(table, each).label)
        for each in _TOLD_IF_UNUSUAL
        if _is_unusual(table, each)
    ]
    rated = (options.why_unrated(table, game, pack) or Message("Rated.")) if table.capacity > 1 else ""
    return [
        *of_the_game(game, pack, table),
        pace,
        *unusual,
        say.small(_length(game, table)),
        say.small(rated),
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
        unusual.append(_fact(Message("Pack"), table.pack_name or pack.name))
    return unusual


def explained(table: Table, setting: Setting) -> Text:
    value = options.picked(table, setting)
    if not value.detail:
        return _fact(setting.title, value.label)
    return Message(
        "**{setting}:** {value} ({detail})", setting=setting.title, value=value.label, detail=value.detail
    )


def _fact(title: Text, value: Text) -> Text:
    return Message("**{setting}:** {value}", setting=title, value=value)


def _is_unusual(table: Table, setting: Setting) -> bool:
    return options.chosen(table, setting) != setting.values[0].key


def _length(game: AnyGame, table: Table) -> Text:
    """How long the game lasts for the people who are seated. Computers take no time."""
    seated, pace = len(table.people), deadlines.pace_of(table)
    if game.lengths is None or seated < 2:
        return ""
    length, people = length_at(seated, *game.lengths), Plural("{n} person", "{n} people", seated)
    if pace.live:
        return Message("With {people}, expect about {time}.", people=people, time=_sitting(length.decisions))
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


def _sitting(decisions: float) -> Text:
    """The time that so many live decisions take, in quarters of an hour, or from two hours on in whole ones."""
    seconds = max(1, round(decisions * _LIVE_DECISION_SECONDS / _QUARTER_HOUR)) * _QUARTER_HOUR
    if seconds < 2 * HOUR:
        return Plural("{n} minute", "{n} minutes", seconds // 60)
    return Duration(round(seconds / HOUR) * HOUR)
