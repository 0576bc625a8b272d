from collections.abc import Collection, Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.empires import board, hand, standings, style, text
from engines.core.game import View
from engines.games.empires.state import Phase, State


class EmpiresArtist(Artist[State]):
    theme = style.THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = [Sheet("board", board.draw(state), text.playground(state))]
        if state.phase is not Phase.OVER:
            sheets.append(Sheet("standings", standings.draw(state, names), text.standings(state)))
        return sheets

    def draw_reach(self, view: View[State], tokens: Collection[str]) -> Canvas:
        return board.draw_reach(view.known, tokens)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [*text.playground(view.known), *text.standings(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = EmpiresArtist()
