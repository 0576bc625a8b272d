"""What has changed on the shelf since a seat's last go, and the signs for it."""

from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import signs
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import NEW, SIZE, THEME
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
BADGE_HEIGHT = 42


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
        """Whether the badge is shown on a small map too."""
        return self.change in (Change.DAMAGED, Change.DESTROYED, Change.SOLD, Change.MOVED)

    @property
    def flag(self) -> Flag | None:
        return _FLAGS.get(self.change)


class Changes(NamedTuple):
    badges: dict[int, Badge]
    arrows: list[tuple[int, int]]  # from a box that acted to its target, where the two touch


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


def key(changes: Changes, meaning: Text, *, in_full: bool = True) -> list[frame.KeyEntry]:
    if not changes.badges:
        return []
    entries = [signs.ring_entry(NEW, meaning)]
    if changes.arrows:
        entries.append((_arrow_sign, Message("acted on")))
    return entries + signs.key(b.flag for b in changes.badges.values() if b.flag and (in_full or b.matters))


def draw_badge(canvas: Canvas, badge: Badge, x: int, y: int, room: int) -> int:
    """Draws a badge from `x` rightward, with its figure if there is room. Returns the width used."""
    figure = canvas.width(badge.words, SIZE, BOLD)
    if figure and figure + 8 <= room:
        box = Box(x, y - BADGE_HEIGHT // 2, min(room, figure + 14), BADGE_HEIGHT)
        canvas.rounded(box.inset(-2), THEME.ink, 14)
        canvas.rounded(box, NEW, 12)
        canvas.text(badge.words, box.centre, y, SIZE, THEME.ink, BOLD, "centre")
        return box.width
    if badge.flag and room >= 38:
        size = min(46, room)
        badge.flag.draw(canvas, x + size // 2, y, size)
        return size
    return 0


def draw_arrow(canvas: Canvas, source: Box, target: Box) -> None:
    """Draws a short arrow across two boxes' border, clear of names.

    One across a plank is long enough to show behind a tag.
    """
    if source.y == target.y:
        way = 1 if source.x < target.x else -1
        x, y = max(source.x, target.x) - 14, target.bottom - 16
        tail, tip = (x - 19 * way, y), (x + 19 * way, y)
    else:
        way = 1 if source.y < target.y else -1
        x = min(source.right, target.right) - 12
        y = (min(source.bottom, target.bottom) + max(source.y, target.y)) // 2
        tail, tip = (x, y - 32 * way), (x, y + 44 * way)
    canvas.arrow(tail, tip, 14, NEW, THEME.ink)


def _arrow_sign(canvas: Canvas, x: int, y: int) -> None:
    canvas.arrow((x - 20, y), (x + 20, y), 14, NEW, THEME.ink)
