"""Who follows which table, to be told how it ends."""

from engines.store.database import Store


class SpectatorStore(Store):
    pass
