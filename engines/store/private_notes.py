"""What each player has written down for themselves at a table."""

from engines.store.database import Store


class PrivateNoteStore(Store):
    pass
