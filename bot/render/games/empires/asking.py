"""One step's picture while it is being drawn."""

from collections.abc import Sequence

from bot.render import fonts, frame
from bot.render.games.empires.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.words import count, sentence
from engines.games.empires.state import State

COMFORTABLE = 1230  # the height that leaves a phone room for a prompt and six rows of buttons
_WIDEST_NAME = 300


class Asking:
    def __init__(self, state: State, names: Sequence[str], seat: int, menu: Menu) -> None:
        self.state, self.names, self.seat, self.menu = state, names, seat, menu
        self.answers = list(menu.answers())
        self.canvas = PhoneCanvas.blank(TALLEST, THEME.ground)
        self.heading = ""
        self.said: list[str] = []  # the picture in words

    @property
    def places(self) -> list[int]:
        """The places that are answers."""
        tokens = self.state.ground.tokens
        return [tokens.index(choice.token) for choice in self.answers if choice.token in tokens]

    @property
    def score(self) -> str:
        return f"{self.state.empires[self.seat].points} of {count(self.state.pack.numbers.goal, 'point')}"

    @property
    def race(self) -> str:
        """The score, beside the best of the other sides'."""
        state, points = self.state, [empire.points for empire in self.state.empires]
        best = max((seat for seat in range(len(points)) if seat != self.seat), key=points.__getitem__)
        if not points[best]:
            return self.score
        name = [*self.names[: state.players], state.pack.title][best]
        name = name if fonts.width(name, frame.SIZE, fonts.BOLD) <= _WIDEST_NAME else "top enemy"
        return f"{points[self.seat]} of {state.pack.numbers.goal} · {name} has {points[best]}"

    def title(self, title: str, status: str = "") -> None:
        self.heading = title
        if status:
            self.said.append(sentence(status))
        frame.title_bar(self.canvas, THEME, title, status)
