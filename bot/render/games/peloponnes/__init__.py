from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.peloponnes import board, hand, style, text
from engines.core.game import View
from engines.games.peloponnes.state import State


class PeloponnesArtist(Artist[State]):
    theme = style.THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [Sheet("board", board.draw(view.known, names), self.board_text(view))]

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = PeloponnesArtist()
