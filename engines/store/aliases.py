"""The numbers under which forgotten people stay in a server's ratings."""

import secrets
from collections.abc import Iterable
from dataclasses import astuple, dataclass

from engines.store.backend import placeholders, replacing
from engines.store.database import Statement, Store


@dataclass(frozen=True, slots=True)
class Alias:
    number: int  # negative, so that it is nobody's id
    guild_id: int
    user_id: int | None = None  # once the person has come back
    mark: bytes | None = None  # until then, to recognise them
    last_game_at: float = 0

    @classmethod
    def new(cls, guild_id: int) -> "Alias":
        return cls(-1 - secrets.randbits(52), guild_id)


def keeping_aliases(aliases: Iterable[Alias]) -> Statement:
    return replacing("aliases", "alias", "guild_id, user_id, mark, last_game_at"), list(map(astuple, aliases))


def keeping_seats(table_id: int, seats: Iterable[int], alias: Alias) -> Statement:
    return replacing("aliased_seats", "table_id, seat", "alias"), [(table_id, n, alias.number) for n in seats]


def dropping_seats(table_id: int) -> Statement:
    return "DELETE FROM aliased_seats WHERE table_id = ?", [(table_id,)]


def handing_over_ratings(user_id: int, alias: Alias) -> Statement:
    """Makes the person's ratings in the server those of a new alias."""
    return "UPDATE ratings SET user_id = ? WHERE guild_id = ? AND user_id = ?", [
        (alias.number, alias.guild_id, user_id)
    ]


def dropping_ratings(guild_id: int, user_id: int) -> Statement:
    return "DELETE FROM ratings WHERE guild_id = ? AND user_id = ?", [(guild_id, user_id)]


class AliasStore(Store):
    async def candidates(self, guild_id: int, user_ids: list[int]) -> list[Alias]:
        """The server's aliases that are these people's, or have a mark and so could be."""
        rows = await self._database.rows(
            f"SELECT * FROM aliases WHERE guild_id = ? AND (mark IS NOT NULL OR user_id IN ({placeholders(user_ids)}))",
            guild_id,
            *user_ids,
        )
        return [Alias(*row) for row in rows]

    async def of_seats(self, table_id: int) -> dict[int, Alias]:
        rows = await self._database.rows(
            "SELECT seat, aliases.* FROM aliased_seats JOIN aliases USING (alias) WHERE table_id = ?",
            table_id,
        )
        return {seat: Alias(*columns) for seat, *columns in rows}

    async def drop_marks(self, before: float) -> None:
        """Deletes the marks of those whose last game ended before that time. Nothing then links them to an alias."""
        await self._database.write(
            "DELETE FROM aliases WHERE mark IS NOT NULL AND last_game_at < ?"
            " AND alias NOT IN (SELECT alias FROM aliased_seats)",
            before,
        )
