"""What every step's picture starts from."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import line_height
from bot.render.games.rococo import cards, purse, signs, style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import CLOSED, THEME
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.phases import rounds
from engines.games.rococo.state import Shop, State, Task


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

    def begin(self, title: Text, discount: int = 0) -> tuple[PhoneCanvas, int]:
        """A sheet with the title and the player's means, and the `y` below them."""
        canvas = frame.sheet(THEME, title, self._occasion(discount), say=self.say)
        return canvas, purse.draw(canvas, self.state, self.seat, frame.TOP - 6)

    def _occasion(self, discount: int) -> Text:
        state = self.state
        if not state.tasks or self.shop.owed:
            return rounds.heading(state)
        if state.tasks[0] is Task.FREE_TILE:
            return Message("The space’s reward")
        return Message("Bonus: {livre} off", livre=words.livre(discount)) if discount else Message("Bonus")


def note(canvas: Canvas, remark: Text, top: int, lines: int = 3) -> int:
    """Writes a remark on the ground, in at most so many lines. Returns the `y` below it."""
    box = style.band(top, 0).inset(4)
    rows = min(lines, len(fonts.wrapped(canvas.say(remark), SMALL, box.width)))
    canvas.passage(remark, Box(box.x, top - 4, box.width, rows * line_height(SMALL)), SMALL, THEME.paper)
    return top + 8 + rows * line_height(SMALL)


def remark_on(choice: Choice) -> Text:
    """Why the choice is closed, or else what it does. Both are clauses, so this makes a sentence of it."""
    return Message("{clause:capital}.", clause=choice.reason or choice.detail)


def option_row(canvas: Canvas, choice: Choice, box: Box, pieces: Sequence[signs.Item]) -> None:
    """Draws a choice's name, with signs for what it does at the right."""
    canvas.card(box, CLOSED if choice.blocked else THEME.paper, THEME.shadow)
    used = cards.name(
        canvas, choice.label, box.x + 14, box.middle, box.width - 240, offered=not choice.blocked
    )
    signs.line(canvas, pieces, box.right - 18, box.middle, box.width - used - 48, "right")
