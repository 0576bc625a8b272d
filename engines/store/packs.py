"""Packs are stored once each, under the hash of their text."""

import hashlib

from engines.store.database import Statement


def hash_of(pack_text: str) -> str:
    return hashlib.sha256(pack_text.encode()).hexdigest()


def keeping_pack(text: str) -> Statement:
    return "INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING", [(hash_of(text), text)]


def dropping_if_unused(pack_hash: str) -> Statement:
    return (
        "DELETE FROM packs WHERE hash = ?1 AND NOT EXISTS (SELECT 1 FROM tables WHERE pack_hash = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM servers WHERE body LIKE ?2)"
        " AND NOT EXISTS (SELECT 1 FROM leagues WHERE body LIKE ?2)"
        " AND NOT EXISTS (SELECT 1 FROM dailies WHERE body LIKE ?2)",
        [(pack_hash, f"%{pack_hash}%")],
    )
