"""Ending a running table that nobody plays, after a warning. Times are on its server's clock."""

from engines.core.messages import Duration, Joined, Listing, Message, Plural, Text
from engines.core.results import Forfeit
from engines.core.words import who
from engines.store.models.table import Pause, Status, Table
from engines.tables.play.ending import call_off_game, stop_game
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits
from engines.tables.timing.timekeeping import is_held

IDLE_DAYS, NOTICE_DAYS, DESERTED_DAYS = 30, 7, 1
DESERTED = Message("No player is left, so the game has ended.")
_DAY = 86400


def is_deserted(table: Table) -> bool:
    """Whether nobody holds a seat, or could take one back."""
    return all(seat.resigned or (seat.user_id is None and not seat.lender) for seat in table.seats)


def schedule(table: Table, now: float) -> float | None:
    """Starts the count if it is not running, and returns when the warning or the end is due."""
    if table.status is not Status.RUNNING:
        return None
    if table.idle_since is None:
        table.idle_since = now
    if table.ends_at is not None:
        return table.ends_at
    return now if is_deserted(table) else table.idle_since + IDLE_DAYS * _DAY


def tick(sitting: Sitting, now: float) -> None:
    """Warns or ends an idle table, if that is due. The notice runs from the warning, however late that comes."""
    table = sitting.table
    if (due := schedule(table, now)) is None or due > now:
        return
    deserted = is_deserted(table)
    if table.ends_at is not None:
        _end(sitting)
        return
    days = DESERTED_DAYS if deserted else NOTICE_DAYS
    cause = Message("No person has moved for {time}.", time=Duration(IDLE_DAYS * _DAY))
    table.ends_at = now + days * _DAY
    sitting.note(
        Joined([Message("No player is left.") if deserted else cause, _how(table, days), _remedy(sitting)])
    )


def _counts(table: Table) -> bool:
    """Whether a game that ends idle still counts. Otherwise whoever is losing could void a game by never moving."""
    return forfeits.matter(table) and not is_deserted(table) and not is_held(table)


def _how(table: Table, days: int) -> Text:
    if not _counts(table):
        return Plural("In {n} day the game ends unrated.", "In {n} days the game ends unrated.", days)
    if table.paused:
        return Plural(
            "In {n} day the game ends as it stands.", "In {n} days the game ends as it stands.", days
        )
    return Plural(
        "In {n} day the game ends with a last place for whoever it waits for.",
        "In {n} days the game ends with a last place for whoever it waits for.",
        days,
    )


def _end(sitting: Sitting) -> None:
    table, why = sitting.table, Message("Nobody played on, so the game has ended.")
    if not _counts(table):
        call_off_game(sitting, DESERTED if is_deserted(table) else why)
        return
    for seat in table.seats:
        if not table.paused and (seat.awaited or not seat.person):
            forfeits.give(seat, Forfeit.ABSENT)
    stop_game(sitting, why)


def _remedy(sitting: Sitting) -> Text:
    table = sitting.table
    if is_deserted(table):
        return Message("It goes on if someone takes a seat.")
    if table.paused is Pause.MODERATOR:
        return Message("It goes on if a moderator ends the pause.")
    if not table.people:
        return Message("It goes on if a player takes their seat back.")
    if table.paused:
        return Message("It goes on if the players end the pause.")
    if awaited := Listing([who(seat) for seat in sitting.awaited if seat in table.people], "or"):
        return Message("It goes on if {players} moves.", players=awaited)
    return Message("It goes on if a person moves.")
