"""What a pack holds. A server's moderators can upload their own, so everything here has a limit."""

from typing import Annotated

from pydantic import Field

from tablekeeper import Amount, Component, Icon, Pack, Plural, Positive, Text


class Good(Component):
    icon: Icon
    points: Positive

    @property
    def summary(self) -> Text:
        """What `lookup` says of it."""
        return Plural("{good} scores {n} point.", "{good} scores {n} points.", self.points, good=self)


class MarketPack(Pack):
    rounds: Annotated[int, Field(ge=1, le=8)]
    pair_bonus: Amount
    goods: Annotated[tuple[Good, ...], Field(min_length=3, max_length=12)]
