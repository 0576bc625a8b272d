from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.render.artist import Artist, Section, Sheet, Sign
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import cards, cover, hand, overview, steps, style, table, text, window
from bot.render.painting import Piece
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import View
from engines.core.packs import Component, Pack
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games.playmobattle import Playmobattle
from engines.games.playmobattle.pack import Box, PlaymobattlePack, Stat
from engines.games.playmobattle.phases.question_subjects import STAT_TOKENS
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Unit


def _shown(view: View[State]) -> State:
    """The rules mark a box at its first action, but it is shown with its go used only once that is over."""
    if not (turn := view.known.turn) or view.known.phase is not Phase.ACTIONS:
        return view.known
    state = view.known.clone()
    state.units[turn.at] = replace(state[turn.at], marked=False)
    return state


class PlaymobattleArtist(Artist[State]):
    theme = style.THEME
    signs = tuple(Sign((STAT_TOKENS[stat],), style.STAT_ICONS[stat], style.STAT_PAINT) for stat in Stat)

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [overview.board(self.writer(names), _shown(view), view.seat)]

    def draw_table(self, view: View[State], names: Sequence[str]) -> Sheet:
        return table.draw(self.writer(names), _shown(view), view.seat)

    def draw_cover(self, view: View[State], names: Sequence[str]) -> Piece:
        return cover.draw(self.writer(), view.known)

    def draw_finale(self, view: View[State], names: Sequence[str], winners: Sequence[int]) -> Piece:
        return window.scene(self.writer(names), view.known, winners)

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        return steps.Question(self.writer(names), _shown(view), seat, step.menu).sheet()

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        return cards.displayed(self.writer(), Unit(component)) if isinstance(component, Box) else None

    def draw_lobby(self, pack: Pack, options: Mapping[str, str]) -> Sequence[Sheet]:
        if not isinstance(pack, PlaymobattlePack) or not pack.shelf:
            return []
        return overview.preview(
            self.writer(), Playmobattle().start(pack, Setup(2, options), Referee(FastChance(0)))
        )

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(self.writer(names), _shown(view), view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        state = _shown(view)
        return [text.summary(state), *text.shelf(state, range(len(state.units)))]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(_shown(view), view.seat)


ARTIST = PlaymobattleArtist()
