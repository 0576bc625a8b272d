"""Tables that someone could join, and who wants to be told of new ones."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from engines.club import entry
from engines.core.errors import Refusal
from engines.store.alerts import AlertStore
from engines.store.models.table import Status, Table
from engines.tables import lobby, options
from engines.tables.people import seats
from engines.tables.service import Tables
from engines.tables.services import admission
from engines.tables.timing.deadlines import HOUR

ALERT_GAP, _MOST_ALERTED = HOUR, 40


class Vacancy(NamedTuple):
    table: Table
    seat: int | None  # at a running table: the one that wants a substitute
    invited: bool = False


def is_open(table: Table) -> bool:
    anyone = options.chosen(table, options.ACCESS) == options.OPEN
    return table.status is Status.LOBBY and anyone and table.free_seats > 0


def offered_seats(table: Table) -> list[int]:
    """The seats at a running table for which anyone may be the substitute."""
    return [n for n, seat in enumerate(table.seats) if seat.offered and not options.is_private(table)]


def _may_take(table: Table, seat: int, user_id: int) -> bool:
    try:
        seats.check_not_barred(table, seat, user_id)
    except Refusal:
        return False
    return True


def _vacancies_at(table: Table, user_id: int) -> list[Vacancy]:
    if table.seat_of(user_id) is not None:
        return []
    if table.status is Status.LOBBY:
        invited = lobby.invitation_for(table, user_id) in table.held
        may_join = invited or (is_open(table) and user_id not in table.barred)
        return [Vacancy(table, None, invited)] if may_join else []
    return [Vacancy(table, seat) for seat in offered_seats(table) if _may_take(table, seat, user_id)]


class Lobbies:
    def __init__(self, tables: Tables, alerts: AlertStore) -> None:
        self._tables, self._alerts = tables, alerts
        tables.admission.unmet_terms = partial(entry.unmet_terms, tables.directory)

    async def vacancies(self, guild_id: int, user_id: int) -> list[Vacancy]:
        """The seats that this person may take: invitations first, then lobbies, and the newest first."""
        await self._tables.admission.check_member(guild_id, user_id)
        found = [
            v
            for table in await self._tables.directory.tables_in(guild_id)
            for v in _vacancies_at(table, user_id)
        ]
        everyone = {user_id, *(other for each in found for other in admission.present(each.table))}
        shunned = {
            n for pair in await self._tables.admission.blocks(everyone) if user_id in pair for n in pair
        }
        shunned.discard(user_id)
        welcome = [
            each
            for each in found
            if shunned.isdisjoint(admission.present(each.table))
            and await self._meets_terms(each.table, user_id)
        ]
        return sorted(welcome, key=lambda each: (not each.invited, each.seat is not None))

    async def _meets_terms(self, table: Table, user_id: int) -> bool:
        """The terms do not apply to a guest, nor to someone whose seat a substitute holds."""
        exempt = lobby.invitation_for(table, user_id) is not None or user_id in admission.present(table)
        return exempt or not await self._tables.admission.unmet_terms(table, user_id)

    async def alerts_of(self, guild_id: int, user_id: int) -> list[str]:
        return await self._alerts.games_of(guild_id, user_id)

    async def set_alerts(self, guild_id: int, user_id: int, games: Collection[str]) -> None:
        await self._alerts.set(guild_id, user_id, {self._tables.loader.game(key).key for key in games})

    async def to_alert(self, table: Table) -> list[int]:
        """The people who want to hear of this lobby, could join it, and have not heard of its game within the hour."""
        if not is_open(table):
            return []
        there, found = admission.present(table), list[int]()
        since = self._tables.clock.wall() - ALERT_GAP
        for user_id in await self._alerts.not_told_since(table.guild_id, table.game, since):
            if (
                len(found) < _MOST_ALERTED
                and user_id not in there
                and await self._tables.admission.admits(table.guild_id, user_id, there)
                and await self._meets_terms(table, user_id)
            ):
                found.append(user_id)
        return found

    async def alerted(self, table: Table, user_ids: Collection[int]) -> None:
        await self._alerts.told(table.guild_id, table.game, user_ids, self._tables.clock.wall())

    async def forget(self, user_id: int) -> None:
        await self._alerts.forget(user_id)
