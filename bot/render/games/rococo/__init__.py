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
        return [
            Sheet(
                "board",
                overview.draw(state, view.seat, names),
                [text.standings(state), *text.ballroom(state)],
            )
        ]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = [Sheet("shops", shops.draw(state, names), text.shops(state))]
        if state.phase is Phase.OVER:
            return sheets
        return [
            Sheet("workshop", workshop.draw(state), text.workshop(state)),
            Sheet("warehouse", warehouse.draw(state), text.warehouse(state)),
            *sheets,
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view, names, seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        parts = (text.ballroom, text.workshop, text.warehouse, text.shops)
        return [section for part in parts for section in part(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = RococoArtist()
