from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.rococo import ballroom, hand, shops, style, text, workshop
from engines.core.game import View
from engines.games.rococo.state import Phase, State


class RococoArtist(Artist[State]):
    theme = style.THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = [Sheet("board", ballroom.draw(state), text.ballroom(state))]
        if state.phase is not Phase.OVER:
            sheets.append(Sheet("workshop", workshop.draw(state), text.workshop(state)))
            sheets.append(Sheet("shops", shops.draw(state, names), text.shops(state)))
        return sheets

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [*text.ballroom(view.known), *text.workshop(view.known), *text.shops(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = RococoArtist()
