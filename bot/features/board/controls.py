from bot.messages.controls import AtTable, Paged


class ShowBoard(AtTable, action="board"):
    pass


class BoardAsText(AtTable, Paged, action="text"):
    pass


class BringHere(AtTable, action="here"):
    pass
