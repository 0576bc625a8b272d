from bot.messages.controls import Control, Paged


class ShowOpenSeats(Paged, action="lobbies"):
    pass


class SetAlerts(Control, action="alerts"):
    pass
