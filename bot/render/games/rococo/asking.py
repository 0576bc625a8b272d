"""What every step's picture starts from."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.render import frame
from bot.render.canvas import Box, Canvas
from bot.render.games.rococo import cards, purse, signs, style
from bot.render.games.rococo.signs import SMALL
from bot.render.games.rococo.style import CLOSED, THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.games.rococo.state import Shop, State, Task


@dataclass(frozen=True, slots=True)
class Asking:
    """A question, as one viewer may know it."""

    state: State
    viewer: int | None
    seat: int
    names: Sequence[str]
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

    def begin(self, title: str, discount: int = 0) -> tuple[PhoneCanvas, int]:
        """A sheet with the title and the player's means, and the `y` below them."""
        canvas = frame.sheet(THEME, title, self._occasion(discount))
        return canvas, purse.draw(canvas, self.state, self.seat, frame.TOP - 6)

    def _occasion(self, discount: int) -> str:
        state = self.state
        if not state.tasks or self.shop.owed:
            return f"Round {state.round} of {state.pack.numbers.rounds}"
        if state.tasks[0] is Task.FREE_TILE:
            return "The space’s reward"
        return f"Bonus: {discount} Livre off" if discount else "Bonus"


def note(canvas: Canvas, words: str, top: int) -> int:
    """Writes a remark on the ground. Returns the `y` below it."""
    box = style.band(top, 0)
    return canvas.paragraph(words, box.x + 4, top + 20, SMALL, THEME.paper, box.width - 8) - 12


def option_row(canvas: Canvas, choice: Choice, box: Box, pieces: Sequence[signs.Piece]) -> None:
    """Draws a choice's name, with signs for what it does at the right."""
    canvas.card(box, CLOSED if choice.blocked else THEME.paper, THEME.shadow)
    used = cards.name(
        canvas, choice.label, box.x + 14, box.middle, box.width - 240, offered=not choice.blocked
    )
    signs.line(canvas, pieces, box.right - 18, box.middle, box.width - used - 48, "right")
