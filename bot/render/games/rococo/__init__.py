from collections.abc import Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.rococo import (
    ball,
    cards,
    cover,
    hand,
    overview,
    steps,
    style,
    table,
    text,
    warehouse,
    workshop,
)
from bot.render.painting import Piece
from engines.core.game import View
from engines.core.packs import Component, Pack
from engines.core.walking import Step
from engines.games.rococo.pack import Employee, Garment, Tile
from engines.games.rococo.state import State


class RococoArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [overview.draw(view.known, view.seat, self.writer(names))]

    def draw_table(self, view: View[State], names: Sequence[str]) -> Sheet:
        return table.draw(view.known, view.seat, self.writer(names))

    def draw_cover(self, view: View[State], names: Sequence[str]) -> Piece:
        return cover.draw()

    def draw_finale(self, view: View[State], names: Sequence[str], winners: Sequence[int]) -> Piece:
        return ball.draw(view.known, winners)

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        return steps.draw(view, self.writer(names), seat, step)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat, self.writer(names))

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        match component:
            case Employee():
                return cards.face(component, self.language)
            case Tile():
                return warehouse.face(component, self.language)
            case Garment():
                card = Canvas(cards.CARD_WIDTH, workshop.Size.WHOLE, self.writer())
                workshop.lay(card, component, card.bounds, 0)
                return card.cut()
        return None

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return text.board(view.known)

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = RococoArtist()
