"""What a pack holds. A server's moderators can upload their own, so everything here has a limit."""

from typing import Annotated

from pydantic import Field

from tablekeeper import Amount, Component, Icon, Pack, Positive


class Good(Component):
    icon: Icon
    points: Positive


class MarketPack(Pack):
    rounds: Annotated[int, Field(ge=1, le=8)]
    pair_bonus: Amount
    goods: Annotated[tuple[Good, ...], Field(min_length=3, max_length=12)]
