"""`released_plug_in` is what `tablekeeper new-game "Old Market"` wrote in release 0.2.0. It is never edited."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PACKAGE = Path(__file__).with_name("released_plug_in")
PLAY = """
from tablekeeper import GAMES, FastChance, Referee, Setup, Step
from bot.render import covers
from bot.render.artist import artist_for
from engines.core import snapshots
from engines.players import AGENTS
from engines.players.judge import judge_of

game, names, chance = GAMES["old-market"], ["Ann", "Bob"], FastChance(1)
artist, referee = artist_for(game), Referee(chance)
state = game.start(game.house_pack, Setup(2), referee)
seat = game.due(state)[0]
assert artist.step(game.view(state, seat), names, seat, Step(game.menu(state, seat))).data
while due := game.due(state):
    seat = due[0]
    move = AGENTS["normal"].choose(game, game.menu(state, seat), lambda: game.view(state, seat), chance)
    assert game.advice(state, seat, move)
    game.play(state, move, referee)
    state = snapshots.load(game, game.house_pack, snapshots.save(game, state))
assert artist.board(game.view(state, None), names) and artist.hand(game.view(state, 0), names).data
assert covers.shelf(artist.writer(), {game.key: game}).alt == "Old Market: Pick the best of the market. 2–4 players"
assert judge_of(game) and game.rules(game.house_pack) and game.glossary(game.house_pack)
print(game.status(state), bool(game.result(state).winners))
"""


def install(site):
    """Puts the package and its entry point where Python finds them, as pip would, but with no network."""
    shutil.copytree(PACKAGE / "tablekeeper_old_market", site / "tablekeeper_old_market")
    project = tomllib.loads((PACKAGE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [(group, points)] = project["entry-points"].items()
    [(key, value)] = points.items()
    (info := site / f"tablekeeper_old_market-{project['version']}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[{group}]\n{key} = {value}\n")


def test_it_is_found_played_saved_and_drawn(tmp_path):
    install(site := tmp_path / "site")
    path = os.pathsep.join(map(str, (site, Path(__file__).parents[2])))
    done = subprocess.run(
        [sys.executable, "-c", PLAY], env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert done.stdout == "Round 8 of 8 True\n", done.stderr
