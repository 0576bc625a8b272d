from collections.abc import Mapping, Sequence

from bot.render.artist import Artist, Section, Sheet, Sign
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import hand, overview, steps, style, text
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import View
from engines.core.packs import Pack
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games.playmobattle import Playmobattle
from engines.games.playmobattle.pack import PlaymobattlePack, Stat
from engines.games.playmobattle.phases.question_subjects import STAT_TOKENS
from engines.games.playmobattle.state import State


class PlaymobattleArtist(Artist[State]):
    theme = style.THEME
    signs = tuple(Sign((STAT_TOKENS[stat],), style.STAT_ICONS[stat], style.STAT_PAINT) for stat in Stat)

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        return [overview.board(self.writer(names), view.known, view.seat)]

    def draw_details(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        say = self.writer(names)
        return [*overview.statistics(say, view.known, view.seat), overview.colours(say, view.known)]

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        return steps.Question(self.writer(names), view.known, seat, step.menu).sheet()

    def draw_lobby(self, pack: Pack, options: Mapping[str, str]) -> Sequence[Sheet]:
        if not isinstance(pack, PlaymobattlePack) or not pack.shelf:
            return []
        return overview.preview(
            self.writer(), Playmobattle().start(pack, Setup(2, options), Referee(FastChance(0)))
        )

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(self.writer(names), view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [text.summary(view.known), *text.shelf(view.known, range(len(view.known.units)))]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = PlaymobattleArtist()
