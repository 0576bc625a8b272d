from typing import Annotated

from bot.messages.controls import IN_PAGE, Control


class ShowServerStats(Control, action="gmstats"):
    as_text: Annotated[bool, IN_PAGE] = False
