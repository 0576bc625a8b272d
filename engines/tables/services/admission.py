"""Bans, blocks and the host's terms. Every save of a table checks them, so nobody gets a seat without the check."""

from collections.abc import Awaitable, Callable, Collection

from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Text
from engines.store.exclusions import Exclusion, ExclusionKind, ExclusionStore
from engines.store.models.table import Table
from engines.tables import marks


def concerns(exclusion: Exclusion, user_id: int) -> bool:
    return (
        marks.is_mark_of(exclusion.mark, user_id)
        if exclusion.user_id is None
        else exclusion.user_id == user_id
    )


def _concerned(exclusion: Exclusion, user_ids: Collection[int]) -> list[int]:
    if exclusion.user_id is None:
        return [user_id for user_id in user_ids if concerns(exclusion, user_id)]
    return [exclusion.user_id] if exclusion.user_id in user_ids else []


def present(table: Table) -> dict[int, str]:
    """The people who hold a seat, could take one back, or have one held for them, with their names."""
    playing = [seat for seat in table.seats if not seat.resigned]
    return (
        dict(seat.lender for seat in playing if seat.lender)
        | {invitation.user_id: invitation.name for invitation in table.held}
        | {seat.user_id: seat.name for seat in playing if seat.user_id is not None}
    )


async def _nobody_leaves(guild_id: int, user_id: int) -> bool:
    return False


async def _no_terms(table: Table, user_id: int) -> Text:
    return ""


def _is_hosts_choice(table: Table, user_id: int) -> bool:
    """Whether someone who is `present` opened the table, is invited, or came by invitation."""
    seat = table.seat_of(user_id)
    return seat is None or (table.seats[seat].host_choice and not table.seats[seat].tenure)


class Admission:
    def __init__(self, store: ExclusionStore) -> None:
        self._store = store
        self.has_left: Callable[[int, int], Awaitable[bool]] = _nobody_leaves  # the bot asks Discord
        # Why a person falls short of what the table's host asks for, if they do. The club knows their record.
        self.unmet_terms: Callable[[Table, int], Awaitable[Text]] = _no_terms

    async def gone(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Those who are banned, or have left the server. Ask before seating anyone who is not there to click."""
        banned = await self.banned(guild_id, user_ids)
        return {
            user_id for user_id in user_ids if user_id in banned or await self.has_left(guild_id, user_id)
        }

    async def banned(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        bans = await self._store.perhaps_against(ExclusionKind.SERVER, guild_id, user_ids)
        return {user_id for ban in bans for user_id in _concerned(ban, user_ids)}

    async def blocks(self, user_ids: Collection[int]) -> set[tuple[int, int]]:
        """The blocks among these people: who blocks, and whom."""
        found = await self._store.of(ExclusionKind.PERSON, user_ids)
        return {(block.owner_id, n) for block in found for n in _concerned(block, user_ids)}

    async def admits(self, guild_id: int, user_id: int, beside: Collection[int]) -> bool:
        blocked = any(user_id in pair for pair in await self.blocks({user_id, *beside}))
        return not (blocked or await self.banned(guild_id, [user_id]))

    async def check_member(self, guild_id: int, user_id: int) -> None:
        if await self.banned(guild_id, [user_id]):
            raise Refusal(Message("This server's moderators have banned you from its tables."))

    async def check(self, table: Table, earlier: Collection[int] = ()) -> None:
        """Refuses whoever is new at the table and may not be there. Only its owner is told of a block."""
        people = present(table)
        for user_id in people.keys() - earlier:
            if await self.banned(table.guild_id, [user_id]):
                raise Refusal(
                    Message(
                        "This server's moderators have banned {name} from its tables.", name=people[user_id]
                    )
                )
            blocks = [pair for pair in await self.blocks(people) if user_id in pair]
            if earlier and table.seat_of(user_id) is not None and any(pair[0] == user_id for pair in blocks):
                raise Refusal(
                    Message(
                        "{name} has blocked a player at this table. /block lists your blocks.",
                        name=people[user_id],
                    )
                )
            if blocks:
                raise Refusal(
                    Message(
                        "This table is not open to {name}. /lobbies lists those that are.",
                        name=people[user_id],
                    )
                )
            if not _is_hosts_choice(table, user_id) and (why := await self.unmet_terms(table, user_id)):
                raise Refusal(
                    Joined([Message("This table is not open to {name}.", name=people[user_id]), why])
                )

    async def forget(self, user_id: int) -> None:
        """Deletes the person's own blocks. Bans and blocks against them stay, with a mark in place of their id."""
        await self._store.forget(user_id)
