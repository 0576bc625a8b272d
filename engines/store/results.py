"""The result of each finished game, and the ratings that it changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pydantic import TypeAdapter

from engines.store.backend import Connection, marks, replacing
from engines.store.database import Database
from engines.store.people import keeping_ratings
from engines.store.records import Forfeit, Rating


@dataclass(frozen=True, slots=True)
class Placing:
    """One seat's result. It is that of the person who began in the seat."""

    user_id: int | None  # None for a computer, and for someone who was forgotten
    name: str
    place: int  # a forfeit comes last, so it can differ from the game's own result
    total: int
    forfeit: Forfeit | None = None
    played: bool = True  # enough for a place above it to be worth anything
    substitute: int | None = None  # who held the seat at the end, if that was someone else
    before: Rating | None = None  # these two, if the game changed the rating
    after: Rating | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    table_id: int
    guild_id: int
    channel_id: int
    game: str
    ended_at: float | None
    placings: tuple[Placing, ...]  # by seat
    contest: bool  # people played against each other, and it was not called off
    private: bool
    rated: bool

    def placing_of(self, user_id: int) -> Placing | None:
        return next((placing for placing in self.placings if placing.user_id == user_id), None)


_OUTCOME = TypeAdapter(Outcome)
# From the stored outcome, if there is one, and the players' present ratings: what to store of each.
Reckoning = Callable[[Outcome | None, Mapping[int, Rating]], tuple[Outcome, list[Rating]]]


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, table_id: int) -> Outcome | None:
        async with self._database.reading() as connection:
            return await _stored(connection, table_id)

    async def of_user(self, guild_id: int, user_id: int, since: float | None = None) -> list[Outcome]:
        """The games that the person began or finished, the latest first."""
        rows = await self._database.rows(
            "SELECT body FROM named CROSS JOIN results WHERE results.table_id = named.table_id"
            " AND user_id = ?1 AND guild_id = ?2 AND (ended_at >= ?3 OR ?3 IS NULL)"
            " ORDER BY ended_at DESC NULLS LAST, results.table_id DESC",
            user_id,
            guild_id,
            since,
        )
        found = (_OUTCOME.validate_json(body) for (body,) in rows)
        return [each for each in found if any(user_id in (p.user_id, p.substitute) for p in each.placings)]

    async def settle(self, draft: Outcome, reckon: Reckoning) -> Outcome:
        """Stores a game's outcome and ratings as `reckon` works them out.

        It reads and writes in one transaction, so a game changes a rating once, whoever else is at work.
        """
        user_ids = [placing.user_id for placing in draft.placings]
        async with self._database.transaction(f"ratings {draft.guild_id}") as connection:
            rows = await connection.execute_fetchall(
                f"SELECT * FROM ratings WHERE guild_id = ? AND game = ? AND user_id IN ({marks(user_ids)})",
                (draft.guild_id, draft.game, *user_ids),
            )
            present = {row["user_id"]: Rating(*row) for row in rows}
            outcome, ratings = reckon(await _stored(connection, draft.table_id), present)
            await connection.execute_fetchall(
                replacing("results", "table_id", "guild_id, ended_at, body"),
                (outcome.table_id, outcome.guild_id, outcome.ended_at, _OUTCOME.dump_json(outcome).decode()),
            )
            await connection.executemany(*keeping_ratings(ratings))
        return outcome


async def _stored(connection: Connection, table_id: int) -> Outcome | None:
    rows = await connection.execute_fetchall("SELECT body FROM results WHERE table_id = ?", (table_id,))
    return next((_OUTCOME.validate_json(body) for (body,) in rows), None)
