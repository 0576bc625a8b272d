"""Which of the processes on one database does what. Each works it out alike, from who holds which shards."""

import asyncio
import logging
from collections import deque
from collections.abc import Collection

from engines.store.database import StoreTrouble
from engines.store.peers import Peers, Shards, ShardsTaken

log = logging.getLogger(__name__)

ROLL_CALL_SECONDS = 1
_SETTLING = 2.5  # seconds, until the others have seen a newcomer and their last busy second has passed
_TO_LOG_IN = 2  # requests, which a process makes before the others know of it


class Roster:
    def __init__(self, peers: Peers, count: int | None = None, own: Collection[int] = ()) -> None:
        """Takes the `own` shards as this process's. A process that names no shards has them all."""
        self._peers, self._count = peers, count or 1
        self._own = frozenset(own or range(self._count))
        self._shards = Shards(self._own, self._own)
        self._crowds = deque([len(self._own)], maxlen=3)  # the shards claimed, at the latest roll calls

    async def join(self) -> None:
        """Waits until this process's shards are free, so that a replacement can be started beforehand."""
        said = ""
        while True:
            try:
                await self.roll_call(connected=False)
                break
            except (ShardsTaken, StoreTrouble) as taken:
                if said != (said := str(taken)):
                    log.warning("Standing by, since %s.", taken)
                await asyncio.sleep(ROLL_CALL_SECONDS)
        if self._shards.claimed != self._own:
            await asyncio.sleep(_SETTLING)

    async def roll_call(self, *, connected: bool) -> bool:
        """Renews this process's claim, and says whether anyone has come or gone."""
        before, self._shards = (
            self._shards,
            await self._peers.hold(self._count, self._own, connected=connected),
        )
        self._crowds.append(len(self._shards.claimed))
        if self._shards.claimed != before.claimed and (away := self._count - len(self._shards.claimed)):
            log.warning(
                "No process runs %s of the %s shards, so the clocks of their servers stand still.",
                away,
                self._count,
            )
        return self._shards != before

    def owns(self, guild_id: int) -> bool:
        """Whether Discord tells this process of the server."""
        return self._shard_of(guild_id) in self._own

    def serves(self, guild_id: int) -> bool:
        """Whether this process delivers the server's tables: as their own, or for a process that is away."""
        able, shard = sorted(self._shards.connected or self._shards.claimed), self._shard_of(guild_id)
        return (shard if shard in able else able[shard % len(able)]) in self._own

    @property
    def leads(self) -> bool:
        """Whether this process keeps the clock, and sweeps for what belongs to no table."""
        return self.serves(0)

    def share_of(self, limit: int) -> int:
        """This process's part of a limit on the whole bot. It falls at once, and rises a little later."""
        spare = _TO_LOG_IN * self._peers.shared
        return max(1, (limit - spare) * len(self._own) // max(self._crowds))

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._count
