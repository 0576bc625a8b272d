from bot.messages.controls import AtTable, Paged


class ShowBoard(AtTable, action="board"):
    pass


class BoardAsText(AtTable, Paged, action="text"):
    pass


class BringHere(AtTable, action="here"):
    pass


class ExplainBoard(AtTable, action="key"):
    pass


class ShowScores(AtTable, action="scores"):
    pass
