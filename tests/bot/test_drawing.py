import io
import os
from functools import partial

import psutil
import pytest
from PIL import Image

from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.setup import Setup
from engines.core.writer import Writer
from engines.games import GAMES
from engines.players.simulation import Match
from engines.tables.packed_view import PackedView
from engines.workers.lanes import PICTURES
from engines.workers.pool import Workers
from tests.support.server import pictures

SAY = Writer(names=["Zoë", "山田", "محمد"])


def pixels(pictures):
    return [(p.name, p.alt, Image.open(io.BytesIO(p.data)).convert("RGB").tobytes()) for p in pictures]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
async def test_a_worker_draws_what_this_process_would(game):
    match = Match(game, Setup(3), ["random"] * 3, 1)
    for moves in (0, 25, 10_000):
        state = match.play(moves).state
        public = partial(scenes.ending, SAY, game.result(state)) if match.over else partial(scenes.board, SAY)
        for scene in (
            Scene(game, game.view(state, None), public),
            Scene(game, game.view(state, 1), partial(scenes.hand, SAY)),
        ):
            parcel = PackedView.of(game, game.house_pack_text, scene.view)
            assert pixels(await Workers().run(60, parcel.hand_to, scene.paint, lane=PICTURES)) == pixels(
                scene.draw()
            )


@pytest.mark.parametrize("fate", ["suspend", "kill"])
async def test_a_drawing_process_that_is_stopped_or_killed_costs_no_board(server, fate):
    table = await server.start(server.ann, server.bob)
    [mover], pid = table.awaited, await server.env.bot.tables.workers.run(30, os.getpid, lane=PICTURES)
    getattr(psutil.Process(pid), fate)()
    await table.slash(mover, "move", move="pass")
    assert table.awaited != [mover]
    assert "board.jpg" in pictures(table.board)
