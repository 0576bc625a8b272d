"""The files that people have uploaded to tables, as personal data."""

import tomllib
from dataclasses import replace
from typing import Any

from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.store.models.log import Entry
from engines.store.models.plan import Plan
from engines.store.models.table import Table
from engines.store.packs import hash_of
from engines.store.table_writes import PackRewrite

UNNAMED = Message(
    "The player who uploaded this table’s file has been forgotten, so its names and the log so far are gone."
)


def uploader(table: Table) -> int | None:
    """Whose file the table's pack may hold. Where that was not recorded, it is taken to be the host's."""
    if table.uploader is not None or table.uploaded is False:
        return table.uploader
    return table.seats[table.host].starter_id


def entries_of(game: AnyGame, pack_text: str) -> list[dict[str, Any]]:
    """What was read from the file."""
    return list(tomllib.loads(pack_text).get(game.upload.name, ())) if game.upload else []


def take_out_names(table: Table, game: AnyGame, pack_text: str, log: list[Entry]) -> PackRewrite | None:
    """Removes the file's names from the pack, the log, the vote and the plans. Its numbers stay, so play goes on."""
    table.uploader, table.uploaded = None, False
    if game.upload is None or (unnamed := game.upload.without_names(pack_text)) == pack_text:
        return None
    rewritten = PackRewrite(table.id, table.pack_hash, unnamed, [replace(entry, events=()) for entry in log])
    table.pack_hash, table.vote = hash_of(unnamed), None
    for seat in table.seats:
        seat.plan = Plan()
    return rewritten
