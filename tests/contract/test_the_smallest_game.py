"""The smallest game that docs/plug-ins.md describes gets commands, undo and a computer seat for nothing."""

import sys
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from bot.render import frame
from bot.render.artist import Artist, Section, Sheet
from bot.render.theme import Theme
from engines.core.choices import Choice, Menu
from engines.core.game import Game, RulesPage
from engines.core.packs import Pack, Positive
from engines.core.results import Line, Result, places_by
from engines.core.words import who
from engines.games import GAMES
from tests.support.server import pictures, words


class NimPack(Pack):
    sticks: Positive


@dataclass(slots=True)
class State:
    left: int
    taken: tuple[int, ...]
    round: int = 0

    def clone(self):
        return replace(self)


class Nim(Game):
    key, title, tagline, aim, credit = "nim", "Nim", "Take sticks.", "Take the last stick.", "Traditional"
    players, pack_type, state_type = range(2, 3), NimPack, State
    folder, pictures = Path(__file__).parent, "nim_pictures"
    house_pack_text = 'format = 1\ngame = "nim"\nname = "House pack"\nsticks = 9'

    def lay_out(self, pack, setup, referee):
        return State(pack.sticks, (0, 0))

    def due(self, state):
        return [state.round % 2] if state.left else []

    def menu(self, state, seat):
        def take(number, referee):
            state.taken = tuple(had + number * (own == seat) for own, had in enumerate(state.taken))
            state.left, state.round = state.left - number, state.round + 1
            referee.tell(f"{who(seat)} takes {number}.")

        options = [partial(Choice, str(n), str(n), play=partial(take, n)) for n in (1, 2) if n <= state.left]
        return Menu("Take how many?", options) if seat in self.due(state) else None

    def status(self, state):
        return f"{state.left} left"

    def result(self, state):
        return Result(
            state.taken,
            places_by([(seat != state.round % 2,) for seat in (0, 1)]),
            (Line("Sticks", state.taken),),
        )

    def evaluate(self, state, seat):
        return state.left % 3 == 0

    def census(self, state):
        return Counter(sticks=state.left + sum(state.taken))

    def rules(self, pack):
        return [RulesPage("rules", (self.aim,))]


class NimArtist(Artist):
    theme = Theme("Inter-Bold.ttf", "#333333", "#111111", "#ffffff", "#000000", "#666666", "#ffcc00")

    def draw_board(self, view, names):
        return [Sheet("board", self.draw_hand(view, names), self.board_text(view))]

    def draw_hand(self, view, names):
        return frame.sheet(self.theme, "Nim", f"{view.known.left} left", 200)

    def board_text(self, view):
        return [Section("Sticks", [f"{view.known.left} are left."])]

    hand_text = board_text


async def test_a_game_needs_only_its_rules_its_pack_its_artist_and_a_registration(server, monkeypatch):
    monkeypatch.setitem(GAMES, "nim", Nim())
    monkeypatch.setitem(sys.modules, "nim_pictures", SimpleNamespace(ARTIST=NimArtist()))
    await server.restart()
    table = await server.start(server.ann, game="nim", computers=1)
    assert pictures(await table.press(server.ann, "Board")) == ["board.jpg", "table.jpg"]
    assert pictures(await table.press(server.ann, "Explain")) == []
    await server.ann.click(table.board, label="1")
    assert (await table.stored()).status == "6 left"
    await table.press(server.ann, "Undo")
    assert (await table.stored()).status == "9 left"
    await table.play(table.move_by_typing)
    assert "**Computer 1** wins" in words(table.board)
    assert pictures(table.board) == ["final.jpg"]
