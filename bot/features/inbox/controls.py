from bot.messages.controls import Control, Paged


class MyTables(Paged, action="tables"):
    pass


class ShowNext(Control, action="next"):
    """Shows what `/next` does."""
