from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.empires import board, cards, cover, hand, steps, style, table, text, tiles, victory
from bot.render.painting import Piece
from engines.core.game import View
from engines.core.packs import Component, Pack
from engines.core.walking import Step
from engines.games.empires.pack import Card, EmpiresPack, Terrain
from engines.games.empires.state import State


class EmpiresArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [board.draw(view.known, self.writer(names))]

    def draw_table(self, view: View[State], names: Sequence[str]) -> Sheet:
        return table.draw(view.known, self.writer(names), view.seat)

    def draw_cover(self, view: View[State], names: Sequence[str]) -> Piece:
        return cover.draw()

    def draw_finale(self, view: View[State], names: Sequence[str], winners: Sequence[int]) -> Piece:
        return victory.draw(view.known, winners)

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        assert isinstance(pack, EmpiresPack)
        if isinstance(component, Card):
            return cards.face(component, self.writer()(component.effect), 0, self.language)
        return tiles.sample(style.icon(pack, component)) if isinstance(component, Terrain) else None

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view.known, self.writer(names), seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, self.writer(names), view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        state = view.known
        return [
            text.summary(state),
            text.overview(state),
            text.armies(state),
            *text.standings(state),
            text.ways(state),
        ]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = EmpiresArtist()
