"""Leagues, and what has been posted of each."""

from dataclasses import replace

from pydantic import TypeAdapter

from engines.core.errors import Conflict
from engines.store.database import Store
from engines.store.models.league import League, PostedLeague
from engines.store.models.settings import AuditEntry
from engines.store.servers import auditing

_LEAGUE, _POSTED = TypeAdapter(League), TypeAdapter(PostedLeague)


class LeagueStore(Store):
    async def save(self, league: League, *audit: AuditEntry) -> None:
        """Stores the league, and gives a new one its id.

        Raises `Conflict` if it has been saved since it was read, or its season exists.
        """
        async with self._database.transaction() as connection:
            rows = (
                [(league.id,)]
                if league.id
                else await connection.execute_fetchall(
                    "INSERT INTO leagues (guild_id, follows) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id",
                    (league.guild_id, league.follows),
                )
            )
            saved = replace(league, id=next((row[0] for row in rows), 0), revision=league.revision + 1)
            if not await connection.execute_fetchall(
                "UPDATE leagues SET revision = ?, wake_at = ?, body = ? WHERE id = ? AND revision = ? RETURNING id",
                (saved.revision, saved.wake_at, _LEAGUE.dump_json(saved).decode(), saved.id, league.revision),
            ):
                raise Conflict
            for entry in audit:
                await connection.executemany(*auditing(entry))
        league.id, league.revision = saved.id, saved.revision

    async def get(self, league_id: int) -> League | None:
        return next(iter(await self._select("id = ?", league_id)), None)

    async def season_after(self, league_id: int) -> League | None:
        return next(iter(await self._select("follows = ?", league_id)), None)

    async def of_server(self, guild_id: int) -> list[League]:
        return await self._select("guild_id = ?", guild_id)

    async def naming(self, user_id: int) -> list[League]:
        mentioning = await self._select("body LIKE ?", f"%{user_id}%")
        return [league for league in mentioning if league.number_of(user_id) is not None]

    async def due(self, now: float) -> list[tuple[int, int]]:
        """Each league that is due, and its server."""
        rows = await self._database.rows("SELECT id, guild_id FROM leagues WHERE wake_at <= ?", now)
        return [(league_id, guild_id) for league_id, guild_id in rows]

    async def behind(self, now: float) -> list[League]:
        """The leagues whose channel has not been shown their latest revision, and may be tried."""
        rows = await self._database.rows(
            "SELECT body, posted FROM leagues WHERE settled < revision ORDER BY id DESC"
        )
        return [
            _LEAGUE.validate_json(body)
            for body, posted in rows
            if _POSTED.validate_json(posted).retry_at <= now
        ]

    async def posted(self, league_id: int) -> PostedLeague:
        [(body,)] = await self._database.rows("SELECT posted FROM leagues WHERE id = ?", league_id)
        return _POSTED.validate_json(body)

    async def record_post(self, league_id: int, posted: PostedLeague, settled: int = 0) -> None:
        """Stores what the league's channel has been shown. `settled` is the revision that is fully posted."""
        await self._database.write(
            "UPDATE leagues SET posted = ?, settled = ? WHERE id = ?",
            _POSTED.dump_json(posted).decode(),
            settled,
            league_id,
        )

    async def _select(self, condition: str, *values: object) -> list[League]:
        """The leagues that meet the condition, the newest first."""
        rows = await self._database.rows(
            f"SELECT body, wake_at FROM leagues WHERE {condition} ORDER BY id DESC", *values
        )
        # Waking a league leaves its body alone.
        return [replace(_LEAGUE.validate_json(body), wake_at=wake_at) for body, wake_at in rows]
