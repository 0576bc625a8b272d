from typing import Annotated

from bot.messages.controls import IN_KEY, IN_PAGE, IN_REVISION, AtTable, Control, Paged


class ShowSetup(Control, action="gmsetup"):
    """Opens the overview of the server's settings, in private."""


class ShowRole(Control, action="gmshow", variant="role"):
    pass


class ShowChannels(Paged, action="gmshow", variant="channels"):
    pass


class ShowGames(Control, action="gmshow", variant="games"):
    pass


class AskLimits(Control, action="gmshow", variant="limits"):
    pass


class ShowPace(Control, action="gmshow", variant="pace"):
    pass


class AskZone(Control, action="gmshow", variant="zone"):
    pass


class ShowResults(Control, action="gmshow", variant="results"):
    pass


class ShowHome(Control, action="gmshow", variant="home"):
    pass


class SetOrClear(Control):
    """A list from which a setting is picked, or with `to_none`, the button that clears it."""

    to_none: Annotated[bool, IN_PAGE] = False


class SetRole(SetOrClear, action="gmset", variant="role"):
    pass


class AllowChannels(Control, action="gmset", variant="allow"):
    pass


class RemoveChannels(Paged, action="gmset", variant="disallow"):
    pass


class SwitchGames(Control, action="gmset", variant="games"):
    on: Annotated[bool, IN_PAGE]


class SetLimits(Control, action="gmset", variant="limits"):
    pass


class SetPace(Control, action="gmset", variant="pace"):
    pass


class SetZone(Control, action="gmset", variant="zone"):
    pass


class SetResults(SetOrClear, action="gmset", variant="results"):
    pass


class SetHome(SetOrClear, action="gmset", variant="home"):
    pass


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
