from typing import Annotated

from bot.messages.controls import IN_PAGE, IN_SEAT, Control


class ShowServerStats(Control, action="gmstats"):
    as_text: Annotated[bool, IN_PAGE] = False
    in_place: Annotated[bool, IN_SEAT] = False  # it stands on the statistics themselves
