"""One step's picture while it is being drawn."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.artist import Section, Sheet
from bot.render.games.empires import rows, text
from bot.render.games.empires.style import THEME
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.core.writer import Writer
from engines.games.empires.state import State

COMFORTABLE = 1040  # the height that leaves a phone room for the news, a prompt and five rows of buttons


class Asking:
    def __init__(self, state: State, say: Writer, seat: int, menu: Menu) -> None:
        self.state, self.seat, self.menu = state, seat, menu
        self.answers = list(menu.answers())
        self.canvas = PhoneCanvas.blank(TALLEST, THEME.ground, say=say)
        self.said: list[Text] = []  # the picture in words
        self.whole_map = False  # the words end with the map
        self._heading: Text = ""

    @property
    def places(self) -> list[int]:
        """The places that are answers."""
        tokens = self.state.ground.tokens
        return [tokens.index(choice.token) for choice in self.answers if choice.token in tokens]

    @property
    def score(self) -> Text:
        goal, own = self.state.pack.numbers.goal, self.state.empires[self.seat].points
        return Plural("{own} of {n} point", "{own} of {n} points", goal, own=own)

    @property
    def race(self) -> Text:
        """The score, beside the best of the other sides'."""
        state, points = self.state, [empire.points for empire in self.state.empires]
        best = max((seat for seat in range(len(points)) if seat != self.seat), key=points.__getitem__)
        if not points[best]:
            return self.score
        own = Message("{n} of {goal}", n=points[self.seat], goal=state.pack.numbers.goal)
        named = Message("{player} has {n}", player=state.name(best), n=points[best])
        return Joined([own, Wordings(named, Message("top enemy has {n}", n=points[best]))], " · ")

    def title(self, title: Text, status: Text = "") -> None:
        self._heading = title
        frame.title_bar(self.canvas, THEME, title, status)

    def note(self, top: int, remark: Text, most: int = 3) -> int:
        """Writes a remark, in the picture and in its words. Returns where it ends."""
        if remark:
            self.said.append(remark)
        return rows.note(self.canvas, top, remark, most)

    def explain(self, options: Sequence[rows.Row]) -> None:
        """Adds what the options do to the words."""
        self.said += [text.entry(row.name, row.words) for row in options if row.words]

    def sheet(self, bottom: int) -> Sheet:
        state = self.state
        sections = [text.summary(state), Section(self._heading, self.said)]
        if self.whole_map:
            sections.append(text.overview(state))
        return Sheet("step", self.canvas.trimmed(bottom + 10), [each for each in sections if each.lines])
