from bot.messages.controls import AtTable, Paged


class ShowLog(AtTable, Paged, action="log"):
    pass


class CatchUp(AtTable, Paged, action="since"):
    """The same, on buttons that earlier releases have posted."""
