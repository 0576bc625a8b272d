"""The host's terms of entry: a least reliability, and a range of ratings. `Admission` asks at every save."""

from engines.club import history
from engines.core.messages import Message, Plural, Text
from engines.store.models.table import Table
from engines.tables import options
from engines.tables.results import rating
from engines.tables.services.directory import Directory

# A shorter record is filled up to this many games with finished ones, so one mishap shuts no newcomer out.
_SHORTEST_RECORD = 10


async def unmet_terms(directory: Directory, table: Table, user_id: int) -> Text:
    """Why the person falls short of the table's terms, or nothing if they meet them."""
    return await _too_unreliable(directory, table, user_id) or await _out_of_range(directory, table, user_id)


async def _too_unreliable(directory: Directory, table: Table, user_id: int) -> Text:
    least = options.LEAST_RELIABILITY.get(options.chosen(table, options.RELIABILITY))
    if least is None:
        return ""
    finished, games = history.reliability(await directory.games_of(table.guild_id, user_id), user_id)
    if 100 * (games - finished) <= (100 - least) * max(games, _SHORTEST_RECORD):
        return ""
    return Plural(
        "Its host asks for {least}% of games finished, and {finished} of {n} is less.",
        "Its host asks for {least}% of games finished, and {finished} of the latest {n} is less.",
        games,
        least=least,
        finished=finished,
    )


async def _out_of_range(directory: Directory, table: Table, user_id: int) -> Text:
    asked = options.picked(table, options.RATINGS)
    if asked.key not in options.RATING_RANGES:
        return ""
    lowest, highest = options.RATING_RANGES[asked.key]
    found = await directory.ratings(table.guild_id, game=table.game, user_id=user_id)
    own = rating.shown(found[0]) if found else rating.NEWCOMER
    if (lowest is None or own >= lowest) and (highest is None or own <= highest):
        return ""
    if found:
        return Message("A rating of {own} is outside its host’s range ({range}).", own=own, range=asked.label)
    return Message(
        "A newcomer’s rating of {own} is outside its host’s range ({range}).", own=own, range=asked.label
    )
