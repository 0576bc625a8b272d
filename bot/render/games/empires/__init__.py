from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.empires import board, details, hand, steps, style, text
from engines.core.game import View
from engines.core.walking import Step
from engines.games.empires.state import State


class EmpiresArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        return [
            Sheet("board", board.draw(state, names), [*text.standings(state)[:1], *text.playground(state)])
        ]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        terrain = [f"{tile.name}: {tile.text}." for tile in text.terrains(state)]
        return [
            Sheet("standings", details.standings(state, names), text.standings(state)),
            Sheet("armies", details.armies(state), text.playground(state)),
            Sheet("terrain", details.terrain(state), [Section("Terrain", [*terrain, text.teacher(state)])]),
        ]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view.known, names, seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [*text.playground(view.known), *text.standings(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = EmpiresArtist()
