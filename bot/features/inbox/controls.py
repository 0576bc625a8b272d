from bot.messages.controls import Paged


class MyTables(Paged, action="tables"):
    pass
