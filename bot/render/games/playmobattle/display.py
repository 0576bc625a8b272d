"""What a picture of the shelf is to bring out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from bot.render.games.playmobattle import changes
from bot.render.games.playmobattle.changes import Changes
from bot.render.games.playmobattle.signs import Flag
from engines.core.messages import Message, Text
from engines.games.playmobattle.pack import Colour, Stat

_YOUR_GO = Message("new since your go")


@dataclass(frozen=True, slots=True)
class Display:
    changes: Changes = changes.NONE
    options: Collection[int] = ()
    actor: int | None = None
    goal: int | None = None  # where the actor is going
    prices: Mapping[int, int] = field(default_factory=dict)  # for the seat that is buying
    prospects: Mapping[int, Sequence[Flag]] = field(
        default_factory=dict
    )  # of the spaces that a box may go to
    stats: Sequence[Stat] = ()  # in place of the toy
    powers: Collection[Colour] = ()  # the colours whose signs are shown with them
    painted: bool = False  # each box in its own colour, where there are no seats to take that for
    since: Text = _YOUR_GO  # what the key says of the changes
