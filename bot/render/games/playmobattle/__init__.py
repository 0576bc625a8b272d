from collections.abc import Collection, Mapping, Sequence

from bot.render.artist import Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.games.playmobattle import hand, players, shelf, style, text
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.game import View
from engines.core.packs import Pack
from engines.core.setup import Setup
from engines.games.playmobattle import Playmobattle, flow
from engines.games.playmobattle.pack import PlaymobattlePack
from engines.games.playmobattle.state import Phase, State


class PlaymobattleArtist(Artist[State]):
    theme = style.THEME

    def draw_board(self, view: View[State], names: Sequence[str]) -> Sequence[Sheet]:
        state = view.known
        sheets = _shelves(state, flow.status(state))
        if state.phase is not Phase.OVER:
            sheets.append(Sheet("players", players.draw(state, names), text.players(state)))
        return sheets

    def draw_preview(self, pack: Pack) -> Sequence[Sheet]:
        return self.draw_lobby(pack, {})

    def draw_lobby(self, pack: Pack, options: Mapping[str, str]) -> Sequence[Sheet]:
        if not isinstance(pack, PlaymobattlePack) or not pack.shelf:
            return []
        game = Playmobattle()
        return _shelves(
            game.start(pack, Setup(2, options), Referee(FastChance(0))), "Your shelf, as I read it"
        )

    def draw_reach(self, view: View[State], tokens: Collection[str]) -> Canvas:
        places = [at for at, token in enumerate(view.known.shelf.tokens) if token in tokens]
        return shelf.draw_reach(view.known, places)

    def draw_hand(self, view: View[State], names: Sequence[str]) -> Canvas:
        assert view.seat is not None
        return hand.draw(view.known, view.seat)

    def board_text(self, view: View[State]) -> Sequence[Section]:
        return [*text.players(view.known), *text.shelf(view.known)]

    def hand_text(self, view: View[State]) -> Sequence[Section]:
        assert view.seat is not None
        return text.hand(view.known, view.seat)


def _shelves(state: State, status: str) -> list[Sheet]:
    drawn = shelf.draw(state, status)
    return [
        Sheet(name, canvas, text.shelf(state))
        for name, canvas in zip(("board", "right"), drawn, strict=False)
    ]


ARTIST = PlaymobattleArtist()
