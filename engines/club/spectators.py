"""Following a table, to be told how it ends."""

from dataclasses import dataclass

from engines.store.spectators import SpectatorStore
from engines.tables.service import Tables


@dataclass
class Spectators:
    _tables: Tables
    _store: SpectatorStore
