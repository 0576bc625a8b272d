from bot.messages.controls import Control


class OpenQueueForm(Control, action="queueform"):
    pass


class JoinQueue(Control, action="queue"):
    pass


class LeaveQueue(Control, action="unqueue"):
    pass
