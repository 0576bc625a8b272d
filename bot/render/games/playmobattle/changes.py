"""What has changed on the shelf since a seat's last go, and the signs for it."""

from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.games.playmobattle import signs
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import NEW, THEME
from bot.render.layout import Box
from engines.core.messages import Message, Text
from engines.games.playmobattle.state import Change, State

_FLAGS = {
    Change.BOUGHT: Flag("shopping-cart", Message("bought"), NEW, THEME.ink),
    Change.MOVED: Flag("cycle", Message("swapped"), NEW, THEME.ink),
    Change.DAMAGED: Flag(signs.MINUS, Message("HP lost"), NEW, THEME.ink),
    Change.DESTROYED: Flag("cancel", Message("destroyed"), NEW, THEME.ink),
    Change.SOLD: Flag("shopping-bag", Message("sold"), NEW, THEME.ink),
}
# A box has room for one badge. A later kind hides an earlier one.
_RANKS = (Change.TOUCHED, Change.COLLECTED, Change.MOVED, Change.DAMAGED)


class Badge(NamedTuple):
    change: Change = Change.TOUCHED
    amount: int = 0

    @property
    def words(self) -> Text:
        if self.change is Change.COLLECTED:
            return Message("+${n}", n=self.amount)
        return Message("−{n}", n=self.amount) if self.change is Change.DAMAGED else ""

    @property
    def matters(self) -> bool:
        """Whether the badge is shown even where room is short, or a box is already acting."""
        return self.change in (Change.DAMAGED, Change.DESTROYED, Change.SOLD, Change.MOVED)

    @property
    def flag(self) -> Flag | None:
        return _FLAGS.get(self.change)


class Changes(NamedTuple):
    badges: dict[int, Badge]
    arrows: list[tuple[int, int]]  # from a box that acted to its target, where the two touch

    def in_brief(self) -> "Changes":
        return Changes({at: badge for at, badge in self.badges.items() if badge.matters}, [])


NONE = Changes({}, [])


def since(state: State, seat: int | None) -> Changes:
    """The changes since the seat's last go; for a spectator, since that of the seat that is to move.

    The signs follow boxes that move.
    """
    seats = [seat] if seat is not None else state.waiting or state.order
    badges: dict[int, Badge] = {}
    arrows: list[tuple[int, int]] = []
    for source, target, change, amount in state.marks[min(state.seen[each] for each in seats) :]:
        if change is Change.MOVED:
            swapped = {source: target, target: source}
            badges = {swapped.get(at, at): badge for at, badge in badges.items()}
            arrows = [(swapped.get(tail, tail), swapped.get(tip, tip)) for tail, tip in arrows]
            badges[source] = _merged(badges.get(source), Badge(change))
        elif source != target:
            arrows.append((source, target))
        badges.setdefault(source, Badge())
        badges[target] = _merged(badges.get(target), Badge(change, amount))
    touching = [(tail, tip) for tail, tip in dict.fromkeys(arrows) if tip in state.shelf.near[tail]]
    return Changes(badges, touching)


def _merged(old: Badge | None, new: Badge) -> Badge:
    if old is None:
        return new
    if old.change is new.change:
        return Badge(new.change, old.amount + new.amount)
    ranks = [_RANKS.index(badge.change) if badge.change in _RANKS else len(_RANKS) for badge in (old, new)]
    return old if ranks[0] > ranks[1] else new


def draw_badge(canvas: Canvas, badge: Badge, x: int, y: int, room: int) -> int:
    """Draws a badge from `x` rightward, with its figure if there is room. Returns the width used."""
    if badge.words and (pill := signs.pill(canvas.say(badge.words), NEW)).width <= room:
        canvas.place(pill, x + pill.width / 2, y)
        return pill.width
    if badge.flag and room >= signs.FLAG:
        canvas.place(badge.flag.piece, x + signs.FLAG / 2, y)
        return signs.FLAG
    return 0


def draw_arrow(canvas: Canvas, source: Box, target: Box) -> None:
    """Draws a short arrow across two boxes' border, clear of their figures and tags."""
    if source.y == target.y:
        turn = 0 if source.x < target.x else 180
        canvas.place(signs.ARROW, max(source.x, target.x) - 8, target.y + target.height * 0.42, turn=turn)
    else:
        turn, x = 90 if source.y < target.y else 270, min(source.right, target.right) - 22
        canvas.place(signs.ARROW, x, max(source.y, target.y) - 10, turn=turn)
