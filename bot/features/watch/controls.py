from bot.messages.controls import AtTable, Paged


class ShowWatchable(Paged, action="watch"):
    pass


class Follow(AtTable, action="follow"):
    """Follows the table, or stops following it."""
