import io
import os
from functools import partial

import psutil
import pytest
from PIL import Image

from bot.jobs import studio
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.setup import Setup
from engines.games import GAMES
from engines.players.simulation import Match

NAMES = ["Zoë", "山田", "محمد"]


def pixels(pictures):
    return [(p.name, p.alt, Image.open(io.BytesIO(p.png)).convert("RGB").tobytes()) for p in pictures]


def process_id(game, view):
    return [os.getpid()]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_other_process_draws_what_this_one_would(game, caplog):
    match = Match(game, Setup(3), ["random"] * 3, 1)
    for moves in (0, 25, 10_000):
        state = match.play(moves).state
        result = game.result(state) if match.over else None
        for scene in (
            Scene(game, game.view(state, None), partial(scenes.board, NAMES, result, [[0, 0, 0], [1, 2, 3]])),
            Scene(game, game.view(state, 1), partial(scenes.hand, NAMES)),
        ):
            assert pixels(studio._STUDIO.draw(scene, game.house_pack_text)) == pixels(scene.draw())
    assert not caplog.records


def test_when_the_process_dies_the_bot_draws_for_itself_and_later_starts_another(monkeypatch):
    game, own = GAMES["peloponnes"], studio.Studio()
    scene = Scene(game, game.view(Match(game, Setup(2), ["random"] * 2, 1).state, None), process_id)
    [first] = own.draw(scene, game.house_pack_text)
    assert first != os.getpid()
    psutil.Process(first).kill()
    assert [own.draw(scene, game.house_pack_text) for _ in range(2)] == [[os.getpid()]] * 2
    monkeypatch.setattr(studio, "_BETWEEN_STARTS", 0)
    [second] = own.draw(scene, game.house_pack_text)
    assert second not in (first, os.getpid())
    psutil.Process(second).kill()
