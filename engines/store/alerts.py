"""Who wants to be told of new lobbies."""

from collections.abc import Collection

from engines.store.database import Store


class AlertStore(Store):
    async def games_of(self, guild_id: int, user_id: int) -> list[str]:
        query = "SELECT game FROM alerts WHERE guild_id = ? AND user_id = ?"
        return await self._database.column(query, guild_id, user_id)

    async def set(self, guild_id: int, user_id: int, games: Collection[str]) -> None:
        await self._database.commit(
            ("DELETE FROM alerts WHERE guild_id = ? AND user_id = ?", [(guild_id, user_id)]),
            (
                "INSERT INTO alerts VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING",
                [(guild_id, game, user_id) for game in games],
            ),
        )

    async def not_told_since(self, guild_id: int, game: str, moment: float) -> list[int]:
        """Who wants alerts for the game and has had none since then, those who were told longest ago first."""
        query = "SELECT user_id FROM alerts WHERE guild_id = ? AND game = ? AND told_at <= ? ORDER BY told_at"
        return await self._database.column(query, guild_id, game, moment)

    async def told(self, guild_id: int, game: str, user_ids: Collection[int], now: float) -> None:
        await self._database.commit(
            (
                "UPDATE alerts SET told_at = ? WHERE guild_id = ? AND game = ? AND user_id = ?",
                [(now, guild_id, game, user_id) for user_id in user_ids],
            )
        )

    async def forget(self, user_id: int) -> None:
        await self._database.write("DELETE FROM alerts WHERE user_id = ?", user_id)
