from bot.messages.controls import AtTable


class ExportRecord(AtTable, action="export"):
    pass


class Replay(AtTable, action="replay"):
    pass
