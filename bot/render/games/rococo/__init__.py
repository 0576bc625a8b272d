from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.rococo import hand, overview, shops, steps, style, text, warehouse, workshop
from engines.core.game import View
from engines.core.walking import Step
from engines.games.rococo.state import Phase, State


class RococoArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        return [Sheet("board", overview.draw(state, view.seat, self.writer(names)), text.board(state))]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state, say = view.known, self.writer(names)
        sheets = [
            Sheet(
                "shops", shops.draw(state, say), [text.summary(state), text.scores(state), text.shops(state)]
            )
        ]
        if state.phase is Phase.OVER:
            return sheets
        return [
            Sheet("workshop", workshop.draw(state, say), [text.workshop(state)]),
            Sheet("warehouse", warehouse.draw(state, say), [text.warehouse(state), text.for_hire(state)]),
            *sheets,
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view, self.writer(names), seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat, self.writer(names))

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = RococoArtist()
