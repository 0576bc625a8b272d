from typing import Annotated

from bot.messages.controls import IN_KEY, Control, Paged


class ShowBlocks(Paged, action="blocks"):
    pass


class Unblock(Paged, action="unblock"):
    pass


class ShowBans(Paged, action="gmbans"):
    pass


class Ban(Control, action="gmban"):
    user_id: Annotated[str, IN_KEY]


class Unban(Paged, action="gmunban"):
    pass
