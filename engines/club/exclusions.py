"""Making and lifting blocks and bans. `engines.tables.services.admission` enforces them."""

from contextlib import suppress
from functools import partial

from engines.club.leagues.service import Leagues
from engines.club.queue import Queue
from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Message
from engines.store.exclusions import Exclusion as Exclusion
from engines.store.exclusions import ExclusionKind, ExclusionStore
from engines.store.models.table import Status, Table
from engines.tables import invitations, lobby, marks
from engines.tables.moderation import Moderator
from engines.tables.people import seats
from engines.tables.service import Tables
from engines.tables.services import admission
from engines.tables.services.retrying import retried

MOST_BLOCKS, MOST_BANS = 100, 1000
_A_MEMBER = Message("a member")  # in the audit, which names its subject for as long as they are known


def _separate(table: Table, blocker: int, blocked: int) -> None:
    """Separates the two in a lobby. The blocked person leaves if the blocker is its host, and else the blocker."""
    hosts = table.seat_of(blocker) == lobby.host(table)
    leaving = blocked if hosts else blocker
    if not invitations.withdraw(table, leaving) and table.seat_of(leaving) is not None:
        lobby.leave(table, leaving)


def _check_ban(moderator: Moderator, user_id: int, bans: list[Exclusion]) -> None:
    if user_id == moderator.user_id:
        raise Refusal(Message("You cannot ban yourself."))
    if len(bans) >= MOST_BANS and not any(admission.concerns(each, user_id) for each in bans):
        raise Refusal(Message("A server can ban at most {n} people. /gm ban alone lists them.", n=MOST_BANS))


class Exclusions:
    def __init__(self, tables: Tables, store: ExclusionStore, queue: Queue, leagues: Leagues) -> None:
        self._tables, self._store, self._queue, self._leagues = tables, store, queue, leagues

    async def blocks_of(self, user_id: int) -> list[Exclusion]:
        return await self._store.of(ExclusionKind.PERSON, [user_id])

    async def bans_in(self, guild_id: int) -> list[Exclusion]:
        return await self._store.of(ExclusionKind.SERVER, [guild_id])

    async def block(self, user_id: int, other_id: int, name: str) -> list[Table]:
        """Returns the lobbies that the two no longer share. Games that have started go on."""
        if user_id == other_id:
            raise Refusal(Message("You cannot block yourself."))
        own = await self.blocks_of(user_id)
        if not any(admission.concerns(each, other_id) for each in own):
            if len(own) >= MOST_BLOCKS:
                raise Refusal(
                    Message("You can block at most {n} people. /block alone lists them.", n=MOST_BLOCKS)
                )
            await self._store.add(
                Exclusion(
                    ExclusionKind.PERSON, user_id, other_id, lobby.tidy_name(name), marks.new_mark(other_id)
                )
            )
        parted = []
        for table in await self._tables.directory.tables_expecting(user_id):
            if table.status is Status.LOBBY and {user_id, other_id} <= admission.present(table).keys():
                with suppress(OutOfDate):
                    parted.append(
                        await self._tables.lobby.change(
                            table.id, partial(_separate, blocker=user_id, blocked=other_id)
                        )
                    )
        return parted

    async def unblock(self, user_id: int, block_id: int) -> None:
        for block in await self.blocks_of(user_id):
            if block.id == block_id:
                await self._store.remove(block)

    async def check_ban(self, moderator: Moderator, user_id: int) -> None:
        """Refuses what `ban` would refuse."""
        _check_ban(moderator, user_id, await self.bans_in(moderator.guild_id))

    async def ban(self, moderator: Moderator, user_id: int, name: str) -> None:
        """Bans the person from the server's tables.

        They also lose every seat, ticket and place in a league that they have there. Asking again completes that.
        """
        guild_id, bans = moderator.guild_id, await self.bans_in(moderator.guild_id)
        _check_ban(moderator, user_id, bans)
        subject = user_id, lobby.tidy_name(name)
        if not any(admission.concerns(each, user_id) for each in bans):
            ban = Exclusion(ExclusionKind.SERVER, guild_id, *subject, marks.new_mark(user_id))
            what = Message("Banned {subject} from all tables.", subject=_A_MEMBER)
            await self._store.add(ban, moderator.audit_entry(what, subject=subject))
        await self._queue.leave(user_id, guild_id)
        await self._leagues.expel(user_id, guild_id)
        for table in await self._tables.directory.tables_expecting(user_id):
            if table.guild_id == guild_id and user_id in admission.present(table):
                with suppress(OutOfDate):
                    await self._unseat(moderator, table, subject)

    @retried
    async def _unseat(self, moderator: Moderator, table: Table, subject: tuple[int, str]) -> None:
        user_id, what = subject[0], Message("Removed {subject}, who is banned.", subject=_A_MEMBER)
        entry = moderator.audit_entry(what, table.id, subject)
        if table.status is Status.LOBBY:
            await self._tables.lobby.change(table.id, partial(invitations.show_out, guest_id=user_id), entry)
            return
        async with self._tables.transaction(table.id, entry) as sitting:
            seats.expel(sitting, user_id)
            sitting.table.barred.setdefault(moderator.user_id, sitting.table.seat_of(moderator.user_id))

    async def unban(self, moderator: Moderator, ban_id: int) -> None:
        for ban in await self.bans_in(moderator.guild_id):
            if ban.id == ban_id:
                what = Message("Lifted the ban of {subject}.", subject=_A_MEMBER)
                subject = None if ban.user_id is None else (ban.user_id, ban.name or "")
                await self._store.remove(ban, moderator.audit_entry(what, subject=subject))
