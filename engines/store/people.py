"""Each person's settings, names and ratings."""

from collections.abc import Collection, Iterable
from dataclasses import astuple

from pydantic import TypeAdapter

from engines.store.backend import placeholders, replacing
from engines.store.database import Statement, Store
from engines.store.models.results import Rating
from engines.store.models.settings import Person

_PERSON = TypeAdapter(Person)
_PERSONAL = ("people", "inboxes", "ratings", "spectators", "private_notes", "reports")
_KEY, _FIGURES = "guild_id, game, user_id", "mu, sigma, games, wins"
RATING_COLUMNS = f"{_KEY}, {_FIGURES}"


def keeping_ratings(ratings: Iterable[Rating]) -> Statement:
    return replacing("ratings", _KEY, _FIGURES), [astuple(rating) for rating in ratings]


def replacing_ratings(guild_id: int, game: str, ratings: Iterable[Rating]) -> list[Statement]:
    """Makes these a game's only ratings in the server. They must include everyone who has a starting rating."""
    dropping = "DELETE FROM ratings WHERE guild_id = ? AND game = ? AND start_mu IS NULL"
    return [(dropping, [(guild_id, game)]), keeping_ratings(ratings)]


class PeopleStore(Store):
    async def settings(self, user_ids: Collection[int]) -> dict[int, Person]:
        query = f"SELECT user_id, body FROM people WHERE user_id IN ({placeholders(user_ids)})"
        stored = {
            user_id: _PERSON.validate_json(body)
            for user_id, body in await self._database.rows(query, *user_ids)
        }
        return dict.fromkeys(user_ids, Person()) | stored

    async def set(self, user_id: int, person: Person) -> None:
        await self._database.write(
            replacing("people", "user_id", "body"), user_id, _PERSON.dump_json(person).decode()
        )

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Each one's name at their newest table there. Whoever has no seat there is left out."""
        rows = await self._database.rows(
            "SELECT user_id, name FROM named WHERE (table_id, user_id) IN ("
            " SELECT max(table_id), user_id FROM named CROSS JOIN tables WHERE id = table_id AND guild_id = ?"
            f" AND name IS NOT NULL AND user_id IN ({placeholders(user_ids)}) GROUP BY user_id)",
            guild_id,
            *user_ids,
        )
        return dict(rows)

    async def ratings(
        self, guild_id: int, *, game: str | None = None, user_id: int | None = None
    ) -> list[Rating]:
        """People's ratings in the server, the best first, judged cautiously: three deviations below the estimate."""
        rows = await self._database.rows(
            f"SELECT {RATING_COLUMNS} FROM ratings WHERE guild_id = ?1 AND game = coalesce(?2, game)"
            " AND user_id = coalesce(?3, user_id) AND user_id >= 0 AND games > 0"
            " ORDER BY mu - 3 * sigma DESC, user_id",
            guild_id,
            game,
            user_id,
        )
        return [Rating(*row) for row in rows]

    async def forget(self, user_id: int) -> None:
        """Deletes the person's own rows, and takes their id and name out of the audit log."""
        await self._database.commit(
            *((f"DELETE FROM {part} WHERE user_id = ?", [(user_id,)]) for part in _PERSONAL),
            ("UPDATE audit SET subject_id = NULL, subject_name = NULL WHERE subject_id = ?", [(user_id,)]),
            ("UPDATE audit SET user_id = NULL, name = NULL WHERE user_id = ?", [(user_id,)]),
        )
        await self._database.backend.scrub()
