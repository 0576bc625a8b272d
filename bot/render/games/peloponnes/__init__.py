from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.peloponnes import board, details, hand, offer, steps, style, text
from engines.core.game import View
from engines.core.walking import Step
from engines.games.peloponnes.state import Stage, State


class PeloponnesArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [Sheet("board", board.draw(self.writer(names), view.known), self.board_text(view))]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        say, state = self.writer(names), view.known
        if state.stage is Stage.FOUNDING:
            return ()
        return [
            *([Sheet("offer", offer.draw(say, state), [text.offer(state)])] if state.lots else []),
            Sheet("cities", details.cities(say, state), text.cities(state)),
            Sheet("disasters", details.disasters(say, state), text.disasters(state)),
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        return steps.draw(self.writer(names), view.known, seat, step.menu)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(self.writer(names), view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = PeloponnesArtist()
