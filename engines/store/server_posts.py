"""Where the bot's own posts in a server are, and what they show."""

from engines.store.database import Store


class ServerPostStore(Store):
    pass
