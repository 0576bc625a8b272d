"""Each player's private notes for a table."""

from dataclasses import dataclass

from engines.store.private_notes import PrivateNoteStore
from engines.tables.service import Tables


@dataclass
class PrivateNotes:
    _tables: Tables
    _store: PrivateNoteStore
