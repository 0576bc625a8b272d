from typing import Annotated

from bot.messages.controls import IN_KEY, Paged


class ShowLeaderboard(Paged, action="leaders"):
    game: Annotated[str, IN_KEY]


class ShowHallOfFame(Paged, action="fame"):
    pass
