from collections.abc import Sequence

from bot.render import seats
from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.wroth import (
    board,
    cards,
    cover,
    feats,
    hand,
    island,
    step_text,
    steps,
    style,
    table,
    text,
    victory,
)
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.painting import Piece
from engines.core.game import View
from engines.core.messages import name_of
from engines.core.packs import Component, Pack
from engines.core.walking import Step
from engines.games.wroth.pack import Ability, Elite, Feat, WrothPack
from engines.games.wroth.state import State


class WrothArtist(Artist[State]):
    theme = style.THEME
    signs = style.SIGNS

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        canvas, said = board.draw(state, self.writer(names)), [text.summary(state), text.island(state)]
        return [Sheet("board", canvas, said, island.key(state, state.marks))]

    def draw_table(self, view: View[State], names: Sequence[str]) -> Sheet:
        said = [*self.board_text(view), text.payouts(view.known)]
        if view.seat is not None:
            said += self.hand_text(view)
        return Sheet("table", table.draw(view.known, self.writer(names)), said)

    def draw_cover(self, view: View[State], names: Sequence[str]) -> Piece:
        return cover.draw()

    def draw_finale(self, view: View[State], names: Sequence[str], winners: Sequence[int]) -> Piece:
        return victory.draw(view.known, self.writer(names), winners)

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        assert isinstance(pack, WrothPack)
        say = self.writer()
        for faction in pack.factions:
            people = style.people_in(pack, faction)
            if component is faction:
                return feats.faction_card(people, seats.NEUTRAL, say(name_of(faction)), say(faction.motto))
            own: list[Elite | Ability | Feat] = [*faction.elites, *faction.abilities, *faction.feats]
            for thing in own:
                if component is thing:
                    return cards.face(cards.as_printed(people, say, thing))
        return None

    def draw_step(self, view: View[State], names: Sequence[str], seat: int, step: Step) -> Sheet:
        assert step.menu is not None
        canvas, key, is_overview = steps.draw(view.known, self.writer(names), seat, step.menu)
        said = step_text.sections(view.known, seat, step.menu)
        return Sheet(
            "board" if is_overview else "step",
            canvas,
            said,
            key if canvas.bounds.height <= TALLEST_WITH_KEY else (),
        )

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
            *text.elites(state),
        ]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


ARTIST = WrothArtist()
