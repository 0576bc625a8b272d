from bot.messages.controls import AtTable, Paged


class ShowWatchable(Paged, action="watch"):
    pass


class Follow(AtTable, Paged, action="follow"):
    """Follows the table, or stops following it. `page` is that of `/watch` on which the button stands, if any."""
