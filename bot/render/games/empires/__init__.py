from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.empires import board, details, hand, steps, style, text
from engines.core.game import View
from engines.core.messages import Message
from engines.core.walking import Step
from engines.games.empires.state import State


class EmpiresArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        return [
            Sheet("board", board.draw(state, self.writer(names)), [text.summary(state), text.overview(state)])
        ]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state, say = view.known, self.writer(names)
        teacher = Section(Message("Teacher"), [text.teacher(state)])
        return [
            Sheet("standings", details.standings(state, say), [text.summary(state), *text.standings(state)]),
            Sheet("armies", details.armies(state, say), [text.summary(state), text.armies(state)]),
            Sheet(
                "terrain", details.terrain(state, say), [teacher, text.terrain_rules(state), text.ways(state)]
            ),
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view.known, self.writer(names), seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, self.writer(names), view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        state = view.known
        return [
            text.summary(state),
            text.overview(state),
            text.armies(state),
            *text.standings(state),
            text.ways(state),
        ]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = EmpiresArtist()
