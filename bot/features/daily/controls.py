from bot.messages.controls import Control


class ShowDaily(Control, action="today"):
    pass


class StartDaily(Control, action="daily"):
    pass
