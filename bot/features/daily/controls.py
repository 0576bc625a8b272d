from bot.messages.controls import Control


class StartDaily(Control, action="daily"):
    pass
