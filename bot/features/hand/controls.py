from bot.messages.controls import AtTable, Paged


class ShowHand(AtTable, action="hand"):
    pass


class HandAsText(AtTable, Paged, action="handtext"):
    pass


class RetryDirectMessages(AtTable, action="dms"):
    pass
