from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.wroth import armies, board, hand, payouts, steps, style, text
from engines.core.game import View
from engines.core.walking import Step
from engines.games.wroth.state import State


class WrothArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        return [Sheet("board", board.draw(state, names), [*text.race(state), *text.island(state)])]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = [
            Sheet("armies", armies.draw(state, names), text.armies(state)),
            Sheet("scoring", payouts.draw(state, names), text.island(state)),
        ]
        if any(army.pieces for army in state.armies):
            sheets.append(Sheet("elites", armies.elites(state), text.elites(state)))
        return sheets

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        state = view.known
        return Sheet("step", steps.draw(state, names, seat, step.menu), text.step(state, step.menu))

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        state = view.known
        return [*text.island(state), *text.race(state), *text.latest(state, state.marks), *text.armies(state)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = WrothArtist()
