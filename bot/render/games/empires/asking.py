"""One step's picture while it is being drawn."""

from collections.abc import Sequence

from bot.render.artist import Section, Sheet
from bot.render.frame import KeyEntry
from bot.render.games.empires import header, rows, text
from bot.render.keys import TALLEST_WITH_KEY
from engines.core.choices import Menu
from engines.core.messages import Text
from engines.core.writer import Writer
from engines.games.empires.phases import flow
from engines.games.empires.state import State

COMFORTABLE = 1090  # the height that leaves a phone room for the news, a prompt and five rows of buttons


class Asking:
    def __init__(self, state: State, say: Writer, seat: int, menu: Menu) -> None:
        self.state, self.seat, self.menu = state, seat, menu
        self.answers = list(menu.answers())
        self.canvas = header.yard(say)
        self.key: list[KeyEntry] = []
        self.said: list[Text] = []  # the picture in words
        self.whole_map = False  # the words end with the map
        self._heading: Text = ""

    @property
    def places(self) -> list[int]:
        """The places that are answers."""
        tokens = self.state.ground.tokens
        return [tokens.index(choice.token) for choice in self.answers if choice.token in tokens]

    def title(self, title: Text, status: Text = "") -> int:
        """Draws the title and the standings. Returns where they end."""
        self._heading = title
        header.title(self.canvas, title, status or flow.status(self.state))
        return header.standings_in_brief(self.canvas, self.state, self.seat)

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
        canvas = self.canvas.trimmed(bottom + 6)
        key = self.key if canvas.bounds.height <= TALLEST_WITH_KEY else []
        return Sheet("step", canvas, [each for each in sections if each.lines], key)
