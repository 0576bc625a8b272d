from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.wroth import armies, board, hand, style, text
from engines.core.game import View
from engines.games.wroth.state import Phase, State


class WrothArtist(Artist[State]):
    theme = style.THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = [Sheet("board", board.draw(state), text.island(state))]
        if state.phase is not Phase.OVER:
            sheets.append(Sheet("armies", armies.draw(state, names), text.armies(state)))
        return sheets

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [*text.island(view.known), *text.armies(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = WrothArtist()
