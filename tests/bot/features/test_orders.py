"""Forms and warnings, on a game made for them: each turn puts up to three sticks on the piles."""

import sys
from dataclasses import dataclass, replace
from functools import partial
from types import SimpleNamespace

import pytest

from engines.core.choices import Choice, Menu, Tone
from engines.core.forms import Answer, Field, Form
from engines.core.words import who
from engines.games import GAMES
from tests.contract.test_the_smallest_game import Nim, NimArtist
from tests.support.server import answer, labels, pictures, words

PILES = ("Left", "Right")


@dataclass(slots=True)
class State:
    left: int = 3
    taken: tuple[int, ...] = (0, 0)
    round: int = 0

    def clone(self):
        return replace(self)


class Piles(Nim):
    state_type = State

    def lay_out(self, pack, setup, referee):
        return State()

    def due(self, state):
        return [state.round % 2]

    def menu(self, state, seat):
        def end(referee):
            state.left, state.round = 3, state.round + 1
            referee.tell(f"{who(seat)} is done.")

        def put(pile, number, referee):
            state.taken = tuple(had + number * (at == pile) for at, had in enumerate(state.taken))
            state.left -= number
            referee.tell(f"{who(seat)} puts {number} on {PILES[pile]}.")

        def how_many(pile):
            numbers = range(1, state.left + 1)
            return Menu(
                "How many?", [partial(Choice, str(n), str(n), play=partial(put, pile, n)) for n in numbers]
            )

        def form():
            fields = [
                Field(name, [Answer("0", usual=True), *(Answer(str(n), (name, str(n))) for n in (1, 2, 3))])
                for name in PILES
            ]
            return Form("Split", fields, separate=True, closing=("done",))

        options = [
            partial(Choice, n, n, then=partial(how_many, at)) for at, n in enumerate(PILES) if state.left
        ]
        warning = "You have put no stick down." * (state.left == 3)
        options.append(partial(Choice, "done", "Done", play=end, tone=Tone.QUIET, warning=warning))
        return Menu("Which pile?", options, form=form) if seat in self.due(state) else None


@pytest.fixture
async def table(server, monkeypatch):
    monkeypatch.setitem(GAMES, "nim", Piles())
    monkeypatch.setitem(sys.modules, "nim_pictures", SimpleNamespace(ARTIST=NimArtist()))
    await server.restart()
    return await server.start(server.ann, server.bob, game="nim")


async def state(table):
    return (await table.stored()).view(None).known


@pytest.mark.parametrize(
    ("split", "taken"), [(("1", "1"), (1, 1)), (("2", "1"), (2, 1)), (("0", "3"), (0, 3))]
)
async def test_a_form_plays_all_its_parts_and_ends_the_turn_and_one_undo_takes_all_back(
    server, table, split, taken
):
    await table.fill_form(server.ann, table.board, *split)
    assert await state(table) == State(3, taken, 1)
    await table.press(server.ann, "Undo")
    assert await state(table) == State()


@pytest.mark.parametrize(
    ("split", "why"),
    [
        (("2", "2"), "nothing was played"),
        (("3", "1"), "nothing was played"),
        (("0", "0"), "Nothing was picked"),
    ],
)
async def test_an_order_with_a_part_that_cannot_be_played_changes_nothing(server, table, split, why):
    revision = await table.revision()
    assert why in words(answer(await table.fill_form(server.ann, table.board, *split)))
    assert (await state(table), await table.revision()) == (State(), revision)


async def test_another_players_form_does_not_open(server, table):
    result = await server.bob.click(table.board, label="Split…")
    assert result.modal is None
    assert "not your move" in words(answer(result))


async def test_a_form_that_was_open_while_the_game_moved_on_plays_nothing(server, table):
    shown = await server.ann.click(table.board, label="Split…")
    await table.slash(server.ann, "move", move="left 1")
    values = {
        f["component"]["custom_id"]: f["component"]["options"][1]["value"] for f in shown.modal["components"]
    }
    assert "earlier moment" in words(answer(await server.ann.submit_modal(shown, values)))
    assert (await state(table)).taken == (1, 0)


async def test_a_tap_with_a_warning_asks_first(server, table):
    asked = await table.press(server.ann, "Done")
    assert "You have put no stick down." in words(asked)
    assert (labels(asked), len(pictures(asked)), await state(table)) == (
        ["Do it anyway", "‹ Back", "Board"],
        1,
        State(),
    )
    await server.ann.click(asked, label="‹ Back")
    assert "Which pile?" in words(asked)
    await server.ann.click(asked, label="Done")
    await server.ann.click(asked, label="Do it anyway")
    assert (await state(table)).round == 1


async def test_a_typed_move_is_played_without_its_warning(server, table):
    await table.slash(server.ann, "move", move="done")
    assert (await state(table)).round == 1


async def test_a_forced_move_is_noted_as_forced_in_the_log_alone(server, table):
    await table.slash(server.ann, "move", move="left 3")
    assert "only one move" not in words(table.board)
    assert "**Ann** has only one move: Done." in words(await table.slash(server.bob, "log"))


async def test_the_question_comes_last_under_its_picture_and_what_the_other_did(server, table):
    await table.fill_form(server.ann, table.board, "1", "1")
    kinds = [part.type.value for part in table.board.components]
    picture = len(kinds) - kinds[::-1].index(12) - 1
    news, question = (table.board.components[at].content for at in (picture - 1, picture + 1))
    assert ("puts 1 on Left" in news, "is done" in news, "Which pile?" in question) == (True, True, True)
    assert labels(table.board)[-3:] == ["Explain", "Board", "More"]


async def test_anyone_may_have_the_boards_question_explained(server, table):
    explained = await table.press(server.cy, "Explain")
    assert (explained.ephemeral, "Take the last stick." in words(explained)) == (True, True)


async def test_a_question_that_goes_on_in_a_private_panel_is_not_on_the_board_as_well(server, table):
    panel = await table.press(server.ann, "Left", "1")
    assert ("Right" in labels(panel), "Right" in labels(table.board)) == (True, False)
    assert "Right" in labels(await table.press(server.ann, "My move"))
    await server.ann.click(panel, label="Done")
    assert (table.awaited, "Right" in labels(table.board)) == ([server.bob], True)
