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
        return [Sheet("board", board.draw(view.known, names), self.board_text(view))]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        if state.stage is Stage.FOUNDING:
            return ()
        return [
            *([Sheet("offer", offer.draw(state, names), [text.offer(state)])] if state.lots else []),
            Sheet("cities", details.cities(state, names), text.cities(state)),
            Sheet("disasters", details.disasters(state), text.disasters(state)),
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        return steps.draw(view.known, names, seat, step.menu)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = PeloponnesArtist()
