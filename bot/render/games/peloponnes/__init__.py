from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.peloponnes import board, cover, faces, hand, legend, panorama, steps, style, table, text
from bot.render.painting import Piece
from engines.core.game import View
from engines.core.packs import Component, Pack
from engines.core.walking import Step
from engines.games.peloponnes.pack import Civilisation, Tile
from engines.games.peloponnes.phases import scoring
from engines.games.peloponnes.state import State


class PeloponnesArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        canvas = board.draw(self.writer(names), state)
        return [Sheet("board", canvas, text.board(state), legend.board(state))]

    def draw_table(self, view: View[State], names: Sequence[str]) -> Sheet:
        canvas = table.draw(self.writer(names), view.known, view.seat)
        return Sheet("table", canvas, text.table(view.known, view.seat))

    def draw_cover(self, view: View[State], names: Sequence[str]) -> Piece:
        return cover.draw(view.known.pack)

    def draw_finale(self, view: View[State], names: Sequence[str], winners: Sequence[int]) -> Piece:
        """The city of the first winner, or with none of the leader."""
        seat = (winners or scoring.result(view.known).winners)[0]
        return panorama.draw(view.known.cities[seat], winners)

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        if isinstance(component, Tile):
            return faces.on_offer(component, self.language, component.protections, faces.WHOLE)
        if isinstance(component, Civilisation):
            return faces.in_city(component, self.language, component.protections)
        return None

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        return steps.draw(self.writer(names), view.known, seat, step.menu)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(self.writer(names), view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = PeloponnesArtist()
