"""A finished game's last post."""

from dataclasses import replace

import pytest

from bot.features.board import ending, panel
from bot.messages.writer import MarkdownWriter
from engines.core.results import Result
from engines.games import GAMES
from engines.store.models.table import Seat, Status, Table
from engines.tables.play.starting import start_game
from tests.support.server import pictures, words


def ended(game, result=None, **how):
    seats = [Seat(f"P{n}", n + 1) for n in range(len(result.totals) if result else game.players[0])]
    sitting = start_game(
        Table(1, game.key, 1, 1, len(seats), "", bytes(32), seats=seats), game, game.house_pack
    )
    sitting.table = replace(sitting.table, status=Status.FINISHED, result=result, **how)
    return MarkdownWriter().at(sitting.table), sitting


@pytest.mark.parametrize(
    ("totals", "places", "told"), [((5, 5), (1, 2), True), ((6, 5), (1, 2), False), ((5, 5), (1, 1), False)]
)
def test_the_note_on_scoring_is_told_only_if_a_tie_was_broken(totals, places, told):
    say, sitting = ended(GAMES["peloponnes"], Result(totals, places, (), note="Luxury decides."))
    assert ("Luxury decides." in ending.words(say, sitting, None)) == told


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_smallest_table_that_is_called_off_at_once_has_its_picture(game):
    say, sitting = ended(game, ending="A moderator has ended the game.", voided=True)
    [picture] = panel.scene(say, sitting).draw()
    assert (picture.name, "A moderator has ended the game." in picture.alt) == ("final.jpg", True)


async def test_in_words_the_result_is_told_once_and_scores_has_the_rest(server):
    await server.ann.slash(server.channel, "settings", text_first=True)
    table = await server.start(server.ann, computers=1)
    await table.press(server.ann, "More", "Resign", "Resign")
    assert (pictures(table.board), words(table.board).count("wins!")) == ([], 1)
    assert "Prestige" in words(await table.press(server.ann, "Scores"))
