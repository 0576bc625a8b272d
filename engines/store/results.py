"""The result of each finished game, and the ratings that follow from them."""

import asyncio
from collections.abc import Collection, Iterable, Iterator
from math import inf
from typing import NamedTuple

from pydantic import TypeAdapter

from engines.core.errors import Conflict
from engines.store.aliases import AliasStore
from engines.store.backend import placeholders, replacing
from engines.store.database import Database, Statement
from engines.store.models.results import Outcome, Rating
from engines.store.people import RATING_COLUMNS

_PAGE = 1000  # results in one read, so that other work gets its turn at the database


class Scorebook(NamedTuple):
    """The state of a server's results and ratings, as it was read."""

    guild_id: int
    writes: int = 0
    outdated: bool = False  # an earlier release worked them out, by its own rule


_OUTCOME = TypeAdapter(Outcome)


def keeping_outcomes(outcomes: Iterable[Outcome]) -> Statement:
    return replacing("results", "table_id", "guild_id, game, ended_at, aliased, body"), [
        (
            outcome.table_id,
            outcome.guild_id,
            outcome.game,
            outcome.ended_at,
            int(any(placing.alias for placing in outcome.placings)),
            _OUTCOME.dump_json(outcome).decode(),
        )
        for outcome in outcomes
    ]


def marking_current(guild_id: int) -> Statement:
    return "UPDATE scorebooks SET outdated = 0 WHERE guild_id = ?", [(guild_id,)]


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.aliases = AliasStore(database)

    async def get(self, table_id: int) -> Outcome | None:
        return next(iter(await self._select("results WHERE table_id = ?", table_id)), None)

    async def of_user(self, guild_id: int, user_id: int, since: float | None = None) -> list[Outcome]:
        """The games that the person began or finished, the latest first."""
        found = await self._select(
            "named CROSS JOIN results WHERE results.table_id = named.table_id"
            " AND user_id = ?1 AND guild_id = ?2 AND (ended_at >= ?3 OR ?3 IS NULL)"
            " ORDER BY ended_at DESC NULLS LAST, results.table_id DESC",
            user_id,
            guild_id,
            since,
        )
        return [outcome for outcome in found if outcome.names(user_id)]

    async def latest(self, guild_id: int, game: str, most: int) -> list[Outcome]:
        """A game's last results in a server, the latest first. Those with no date are left out."""
        return await self._select(
            "results WHERE guild_id = ? AND game = ? AND ended_at IS NOT NULL"
            " ORDER BY ended_at DESC, table_id DESC LIMIT ?",
            guild_id,
            game,
            most,
        )

    async def with_aliases(self, guild_id: int, game: str, since: float) -> list[Outcome]:
        return await self._select(
            "results WHERE aliased = 1 AND guild_id = ? AND game = ? AND ended_at >= ?", guild_id, game, since
        )

    async def _select(self, source: str, *values: object) -> list[Outcome]:
        rows = await self._database.rows(f"SELECT body FROM {source}", *values)
        return [_OUTCOME.validate_json(body) for (body,) in rows]

    async def in_order(self, guild_id: int, game: str, since: float = -inf) -> Iterator[Outcome]:
        """A game's results since then, by their date and then by table. Each is parsed when it is reached."""
        bodies: list[str] = []
        last = (since, 0)
        while rows := await self._database.rows(
            "SELECT ended_at, table_id, body FROM results WHERE guild_id = ? AND game = ?"
            " AND (ended_at, table_id) > (?, ?) ORDER BY ended_at, table_id LIMIT ?",
            guild_id,
            game,
            *last,
            _PAGE,
        ):
            bodies += [row["body"] for row in rows]
            last = rows[-1]["ended_at"], rows[-1]["table_id"]
        return map(_OUTCOME.validate_json, bodies)

    async def games(self, guild_id: int) -> list[str]:
        """The games of which the server has results."""
        return await self._database.column("SELECT DISTINCT game FROM results WHERE guild_id = ?", guild_id)

    async def ratings(self, guild_id: int, game: str, players: Collection[int] | None = None) -> list[Rating]:
        """The present ratings of these people and aliases, or of all."""
        chosen = "" if players is None else f" AND user_id IN ({placeholders(players)})"
        rows = await self._database.rows(
            f"SELECT {RATING_COLUMNS} FROM ratings WHERE guild_id = ? AND game = ?{chosen}",
            guild_id,
            game,
            *(players or ()),
        )
        return [Rating(*row) for row in rows]

    async def starting_ratings(self, guild_id: int, game: str) -> list[Rating]:
        """The ratings from before results were kept."""
        rows = await self._database.rows(
            "SELECT guild_id, game, user_id, start_mu, start_sigma, start_games, start_wins FROM ratings"
            " WHERE guild_id = ? AND game = ? AND start_mu IS NOT NULL",
            guild_id,
            game,
        )
        return [Rating(*row) for row in rows]

    def lock(self, guild_id: int) -> asyncio.Lock:
        """The lock on a server's results and ratings. Take it after a table's lock, never before."""
        return self._database.peers.lock(f"scorebook {guild_id}")

    async def scorebook(self, guild_id: int) -> Scorebook:
        rows = await self._database.rows(
            "SELECT writes, outdated FROM scorebooks WHERE guild_id = ?", guild_id
        )
        return next((Scorebook(guild_id, writes, bool(old)) for writes, old in rows), Scorebook(guild_id))

    async def outdated_servers(self) -> list[int]:
        return await self._database.column("SELECT guild_id FROM scorebooks WHERE outdated = 1")

    async def commit(self, book: Scorebook, *statements: Statement) -> None:
        """Runs the statements in one transaction. Raises `Conflict` if the book has changed since it was read."""
        async with self._database.transaction() as connection:
            [(writes,)] = await connection.execute_fetchall(
                "INSERT INTO scorebooks VALUES (?, 1, 0)"
                " ON CONFLICT (guild_id) DO UPDATE SET writes = scorebooks.writes + 1 RETURNING writes",
                [book.guild_id],
            )
            if writes != book.writes + 1:
                raise Conflict
            for sql, values in statements:
                if values:
                    await connection.executemany(sql, values)
