"""How a database fails, whichever kind it is."""


class UnusableDatabase(Exception):
    """The database cannot serve the bot. The message says why."""


class StoreTrouble(Exception):
    """The disk is full, the database is out of reach, or something else holds it. A retry may succeed."""
