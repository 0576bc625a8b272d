"""What has changed on the shelf since a seat's last go, and the signs for it."""

from typing import NamedTuple

from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import packaging, signs
from bot.render.games.playmobattle.signs import Flag
from bot.render.games.playmobattle.style import NEW, SIZE, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Text, Wordings
from engines.games.playmobattle.state import Change, State

_FLAGS = {
    Change.BOUGHT: Flag("shopping-cart", Message("bought"), NEW, THEME.ink),
    Change.MOVED: Flag("cycle", Message("swapped"), NEW, THEME.ink),
    Change.DAMAGED: Flag(signs.MINUS, Message("HP lost"), NEW, THEME.ink),
    Change.DESTROYED: Flag("price-tag", Message("destroyed, restocked"), NEW, THEME.ink),
    Change.SOLD: Flag("shopping-bag", Message("sold"), NEW, THEME.ink),
}
# A destroyed box is for sale again, so its word must not say that it is gone.
_WORDS = {
    Change.BOUGHT: Message("bought"),
    Change.MOVED: Message("moved"),
    Change.DESTROYED: Wordings(Message("restocked"), Message("new")),
}
# A box has room for one badge. A later kind hides an earlier one.
_RANKS = (Change.TOUCHED, Change.COLLECTED, Change.MOVED, Change.DAMAGED)
_TALL = 130  # the height from which a box has arrows of full size
_AT_THE_BAND = 76  # how far from its top an arrow crosses its side
_CLEAR_OF_ARROWS = 16  # at each end of a band
_PAST_THE_NAME = 90  # how far from its left an arrow clears the name of its space


class Badge(NamedTuple):
    change: Change = Change.TOUCHED
    amount: int = 0

    @property
    def words(self) -> Text:
        if self.change is Change.COLLECTED:
            return Message("+${n}", n=self.amount)
        if self.change is Change.DAMAGED:
            return Wordings(Message("−{n} HP", n=self.amount), Message("−{n}", n=self.amount))
        return ""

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


def sign(canvas: Canvas, badge: Badge, room: int) -> Piece | None:
    """The badge with its figure, or where there is no room for that, its flag."""
    if badge.words and (pill := signs.pill(canvas.say.wordings(badge.words)[-1], NEW)).width <= room:
        return pill
    return badge.flag.piece if badge.flag and room >= signs.FLAG else None


def announce(canvas: Canvas, badge: Badge, band: Box) -> bool:
    """Writes what has happened across a box's band or lid. Returns whether there was something to say, and room."""
    amount = canvas.fitting(badge.words, SIZE, band.width - 2 * _CLEAR_OF_ARROWS, BOLD)
    if amount and canvas.width(amount, SIZE, BOLD) <= band.width:
        canvas.fill(band, NEW)
        canvas.text(amount, band.centre, band.middle, SIZE, THEME.ink, BOLD, "centre")
        return True
    for word in canvas.say.wordings(_WORDS.get(badge.change, "")):
        if word and (size := packaging.fitting_size(word, band.width - 4, band.height)):
            canvas.fill(band, NEW)
            canvas.place(signs.small_print(word, size), band.centre, band.middle)
            return True
    return False


def draw_arrow(canvas: Canvas, source: Box, target: Box) -> None:
    """Draws a short arrow across two boxes' border, clear of their figures and of the words on their tags."""
    left, right = max(source.x, target.x), min(source.right, target.right)
    zoom = 1 if target.height >= _TALL else 0.7
    if source.y == target.y:
        y: float = target.y + (_AT_THE_BAND if target.height >= _TALL else 30)
        canvas.place(signs.ARROW, (left + right) / 2, y, zoom, turn=0 if source.x < target.x else 180)
    else:
        lower = max(source, target, key=lambda body: body.y)
        x = min(right - 20, max((left + right) / 2, lower.x + _PAST_THE_NAME))
        over_the_name = x < lower.x + _PAST_THE_NAME
        y, zoom = (lower.y - 12, 0.7) if over_the_name else (lower.y + 12 * zoom, zoom)
        canvas.place(signs.ARROW, x, y, zoom, turn=90 if lower is target else 270)
