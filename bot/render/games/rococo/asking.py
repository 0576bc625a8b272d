"""What every step's picture starts from, and ends with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.render import fonts, keys
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import halls, meanings, purse, signs, standings, style
from bot.render.games.rococo.style import BLUSH, CLOSED, GAP, GILT, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Joined, Message, Text, Wordings
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.phases import flow, rounds
from engines.games.rococo.state import Shop, State, Task

FLOOR = keys.TALLEST_WITH_KEY - standings.ROW - 10  # by which a step's subject ends
ROW = 88  # an option's height


class Drawn(NamedTuple):
    canvas: PhoneCanvas
    key: list[KeyEntry]


@dataclass(frozen=True, slots=True)
class Asking:
    """A question, as one viewer may know it."""

    state: State
    viewer: int | None
    seat: int
    say: Writer
    choices: dict[str, Choice]  # by token

    @property
    def shop(self) -> Shop:
        return self.state.shops[self.seat]

    @property
    def known_shop(self) -> Shop | None:
        """The shop, if the viewer may see its rack."""
        return self.shop if self.viewer == self.seat else None

    @property
    def offered(self) -> set[str]:
        return {token for token, choice in self.choices.items() if not choice.blocked}

    @property
    def garment_key(self) -> list[KeyEntry]:
        return meanings.on_garments(self.state, ticks=self.known_shop is not None)

    def begin(self, title: Text, discount: int = 0) -> tuple[PhoneCanvas, int]:
        """A sheet with the title and the player's means, and the `y` below them."""
        return purse.sheet(self.state, self.seat, self.say, title, self._occasion(discount))

    def end(self, canvas: PhoneCanvas, y: int, *key: KeyEntry) -> Drawn:
        """The sheet with the standings at `y`, and its key."""
        entries = {self.say(meaning): (sign, meaning) for sign, meaning in (*key, *meanings.PURSE)}
        return Drawn(canvas.trimmed(standings.row(canvas, self.state, y)), list(entries.values()))

    def _occasion(self, discount: int) -> Text:
        state, heading = self.state, rounds.heading(self.state)
        if not state.tasks or self.shop.owed:
            return Wordings(flow.status(state), heading)
        if state.tasks[0] is Task.FREE_TILE:
            occasion = Message("The space’s reward")
        elif discount:
            occasion = Message("Bonus: {livre} off", livre=words.livre(discount))
        else:
            occasion = Message("Bonus")
        return Wordings(Joined([heading, occasion], " · "), occasion)


def note(canvas: Canvas, remark: Text, top: int, lines: int = 2) -> int:
    """Writes a remark on the wall, in at most so many lines. Returns the `y` below it."""
    box = style.band(top, 0)
    rows = min(lines, len(fonts.wrapped(canvas.say(remark), SMALL, box.width)))
    box = box._replace(height=rows * fonts.line_height(SMALL))
    canvas.passage(remark, box.moved(0, -4), SMALL, THEME.paper, "centre")
    return box.bottom + 4


def remark_on(choice: Choice) -> Text:
    """Why the choice is closed, or else what it does. Both are clauses, so this makes a sentence of it."""
    return Message("{clause:capital}.", clause=choice.reason or choice.detail)


def slip(canvas: Canvas, box: Box, *, closed: bool = False) -> None:
    """Draws a piece of paper with a gilt edge."""
    canvas.rounded(box, THEME.faint if closed else GILT, 16)
    canvas.rounded(box.inset(3), CLOSED if closed else Gradient((THEME.paper, THEME.paper, BLUSH)), 13)


def pairs(number: int, top: int, tallest: int) -> list[Box]:
    """Places for so many options, two to a row, as tall as they have room."""
    rows = (number + 1) // 2
    height = min(tallest, (FLOOR - top) // rows - GAP)
    return style.band(top, rows * (height + GAP) - GAP).cells(2, rows, GAP)[:number]


def captioned(canvas: Canvas, box: Box, caption: Text, lines: int, *, closed: bool) -> Box:
    """Draws an option's paper with a caption of so many lines. Returns the room above, for a view."""
    slip(canvas, box, closed=closed)
    view = box.inset(3)._replace(height=box.height - 8 - lines * fonts.line_height(SMALL))
    foot = Box(view.x + 2, view.bottom, view.width - 4, box.bottom - view.bottom - 3)
    canvas.passage(caption, foot, SMALL, THEME.faint if closed else THEME.ink, "centre")
    return view


def option_row(canvas: Canvas, choice: Choice, top: int, items: Sequence[signs.Item]) -> int:
    """Draws a choice's name, with signs for what it does at the right. Returns the `y` below it."""
    slip(canvas, box := style.band(top, ROW), closed=choice.blocked)
    used = halls.name(
        canvas, choice.label, box.x + 14, box.middle, box.width - 240, offered=not choice.blocked
    )
    signs.line(canvas, items, box.right - 18, box.middle, box.width - used - 48, "right")
    return box.bottom + GAP
