from typing import Annotated

from bot.messages.controls import IN_KEY, Control


class ResetPack(Control, action="gmreset"):
    game: Annotated[str, IN_KEY]
