from typing import Annotated

from bot.messages.controls import IN_KEY, IN_PAGE, IN_REVISION, AtTable, Control, Paged


class ShowSetup(Control, action="gmsetup"):
    """Opens the overview of the server's settings, in private."""


class ListTables(Paged, action="gmtables"):
    pass


class ShowAudit(Paged, action="gmaudit"):
    pass


class EndTable(AtTable, action="gm", variant="end"):
    pass


class VoidTable(AtTable, action="gm", variant="void"):
    pass


class ForceMove(AtTable, action="gm", variant="force"):
    revision: int  # at which the moderator was asked


class Rewind(AtTable, action="gm", variant="rewind"):
    target: Annotated[int, IN_PAGE]  # the revision to go back to


class AboutSeat(AtTable):
    """It notes how things stood when the moderator was asked, so that it cannot hit a later player."""

    seat: int
    tenure: Annotated[int, IN_PAGE]  # how often the seat had changed hands
    lobby_revision: Annotated[int, IN_REVISION]  # 0 in a running game


class RemovePlayer(AboutSeat, action="gm", variant="remove"):
    pass


class ReplacePlayer(AboutSeat, action="gm", variant="replace"):
    newcomer_id: Annotated[str, IN_KEY]
