from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.wroth import armies, board, hand, payouts, step_text, steps, style, text
from engines.core.game import View
from engines.core.walking import Step
from engines.games.wroth.state import State


class WrothArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        return [
            Sheet("board", board.draw(state, self.writer(names)), [text.summary(state), text.island(state)])
        ]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state, say = view.known, self.writer(names)
        stocks = [text.armies(state), *text.dice_in_play(state), *text.powers(state)]
        sheets = [
            Sheet("armies", armies.draw(state, say), stocks),
            Sheet("scoring", payouts.draw(state, say), [text.summary(state), text.payouts(state)]),
        ]
        if rules := text.elites(state):
            sheets.append(Sheet("elites", armies.elites(state, say), rules))
        return sheets

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        canvas = steps.draw(view.known, self.writer(names), seat, step.menu)
        return Sheet("step", canvas, step_text.sections(view.known, seat, step.menu))

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, self.writer(names), view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        state = view.known
        return [
            text.summary(state),
            text.island(state),
            *text.latest(state, state.marks),
            *text.dice_in_play(state),
            text.armies(state),
            *text.powers(state),
            *text.elites(state)[1:],
        ]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = WrothArtist()
