"""Each server's daily challenges. The attempts are tables, found by their origin."""

from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from engines.store.database import Store
from engines.store.models.table import LostTime


@dataclass(frozen=True, slots=True)
class Challenge:
    guild_id: int
    day: int  # since 1970, in the server's time zone
    channel_id: int  # where it was first asked for
    game: str
    pack_hash: str
    par: int
    seed: bytes = field(repr=False)
    # Hashes a person's id into the `origin` of their attempt. It is deleted when the day is posted.
    key: bytes = field(repr=False)
    ends_at: float | None = None  # on the wall clock; None stands for the end of the day in UTC
    lost_time: LostTime = field(default_factory=LostTime)


_CHALLENGES = TypeAdapter(list[Challenge], config=ConfigDict(ser_json_bytes="hex", val_json_bytes="hex"))


def _body(challenge: Challenge) -> str:
    return _CHALLENGES.dump_json([challenge]).decode()[1:-1]


class DailyStore(Store):
    async def get(self, guild_id: int, day: int) -> Challenge | None:
        return next(iter(await self._select("guild_id = ? AND day = ?", guild_id, day)), None)

    async def add(self, challenge: Challenge) -> None:
        """Stores the challenge, unless its server has one for that day already."""
        await self._database.write(
            "INSERT INTO dailies (guild_id, day, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            challenge.guild_id,
            challenge.day,
            _body(challenge),
        )

    async def latest(self, guild_id: int) -> Challenge | None:
        newest = "guild_id = ?1 AND day = (SELECT max(day) FROM dailies WHERE guild_id = ?1)"
        return next(iter(await self._select(newest, guild_id)), None)

    async def of_server(self, guild_id: int) -> list[Challenge]:
        return await self._select("guild_id = ?", guild_id)

    async def unposted(self) -> list[Challenge]:
        return await self._select("posted = 0")

    async def mark_posted(self, challenge: Challenge) -> None:
        """Stores the challenge as it is now, as one that needs nothing more."""
        await self._database.write(
            "UPDATE dailies SET posted = 1, body = ? WHERE guild_id = ? AND day = ?",
            _body(replace(challenge, key=b"")),
            challenge.guild_id,
            challenge.day,
        )

    async def _select(self, condition: str, *values: object) -> list[Challenge]:
        rows = await self._database.rows(f"SELECT body FROM dailies WHERE {condition} ORDER BY day", *values)
        return _CHALLENGES.validate_json(f"[{','.join(body for (body,) in rows)}]")
