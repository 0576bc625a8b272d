"""Bans, which keep someone from a server's tables, and blocks, which keep them from a person's."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from engines.store.backend import placeholders
from engines.store.database import Store
from engines.store.models.settings import AuditEntry
from engines.store.servers import auditing


class ExclusionKind(StrEnum):
    SERVER = "ban"
    PERSON = "block"


@dataclass(frozen=True, slots=True)
class Exclusion:
    kind: ExclusionKind
    owner_id: int
    user_id: int | None  # these two go when the person is forgotten
    name: str | None
    mark: bytes
    id: int = 0


class ExclusionStore(Store):
    async def of(self, kind: ExclusionKind, owner_ids: Collection[int]) -> list[Exclusion]:
        return await self._select(kind, f"owner_id IN ({placeholders(owner_ids)})", *owner_ids)

    async def perhaps_against(
        self, kind: ExclusionKind, owner_id: int, user_ids: Collection[int]
    ) -> list[Exclusion]:
        """The owner's exclusions of these people, and of forgotten ones, whom only a mark can tell apart."""
        whom = f"(user_id IS NULL OR user_id IN ({placeholders(user_ids)}))"
        return await self._select(kind, f"owner_id = ? AND {whom}", owner_id, *user_ids)

    async def _select(self, kind: ExclusionKind, condition: str, *values: int) -> list[Exclusion]:
        rows = await self._database.rows(
            f"SELECT owner_id, user_id, name, mark, id FROM exclusions WHERE kind = ? AND {condition} ORDER BY id",
            kind,
            *values,
        )
        return [Exclusion(kind, *row) for row in rows]

    async def add(self, new: Exclusion, *audit: AuditEntry) -> None:
        await self._database.commit(
            (
                "INSERT INTO exclusions (kind, owner_id, user_id, name, mark) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO NOTHING",
                [(new.kind, new.owner_id, new.user_id, new.name, new.mark)],
            ),
            *map(auditing, audit),
        )

    async def remove(self, old: Exclusion, *audit: AuditEntry) -> None:
        await self._database.commit(
            ("DELETE FROM exclusions WHERE id = ?", [(old.id,)]), *map(auditing, audit)
        )

    async def forget(self, user_id: int) -> None:
        await self._database.commit(
            ("DELETE FROM exclusions WHERE kind = ? AND owner_id = ?", [(ExclusionKind.PERSON, user_id)]),
            ("UPDATE exclusions SET user_id = NULL, name = NULL WHERE user_id = ?", [(user_id,)]),
        )
