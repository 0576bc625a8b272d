import asyncio
import json
import os
import subprocess
import sys

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image

from bot.cli.main import main


def test_sim_gives_the_same_games_in_any_process():
    def run(hash_seed):
        command = [sys.executable, "-c", "from bot.cli.main import main; main()", "sim", "peloponnes"]
        command += [
            "--players",
            "3",
            "--games",
            "5",
            "--seed",
            "9",
            "--agents",
            "normal,random,random",
            "--json",
        ]
        done = subprocess.run(
            command, env={**os.environ, "PYTHONHASHSEED": hash_seed}, capture_output=True, check=True
        )
        assert done.stderr == b""
        return json.loads(done.stdout)

    first, second = run("1"), run("2")
    assert min(first.pop("cpu_seconds"), second.pop("cpu_seconds")) > 0
    assert first == second
    assert list(first) == ["game", "players", "games", "finished", "moves", "wins_by_seat", "wins_by_agent"]
    assert (first["game"], first["players"], first["games"], first["finished"]) == ("peloponnes", 3, 5, 5)
    assert (len(first["wins_by_seat"]), list(first["wins_by_agent"])) == (3, ["normal", "random"])


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [("health backup restore migrate", {"discord", "engines.games"}), ("doctor sim verify", {"discord"})],
)
def test_a_command_loads_only_what_it_needs(modules, unwanted):
    imports = ", ".join(f"bot.cli.{name}" for name in ("main", *modules.split()))
    script = f"import sys, {imports}; bot.cli.main.parser('{modules.split()[0]}'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout
    assert unwanted.isdisjoint(loaded.split())


def test_output_that_nobody_reads_ends_quietly():
    command = [
        sys.executable,
        "-c",
        "from bot.cli.main import main; main()",
        "sim",
        "peloponnes",
        "--games",
        "1",
    ]
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sim peloponnes --players 6", "1 to 5 players, not 6"),
        ("sim peloponnes --agents genius", "no agent “genius”"),
        ("sim peloponnes --players 3 --agents random,normal", "one for each of the 3"),
        ("render peloponnes --players 0 --out x", "1 to 5 players, not 0"),
        ("run", "DISCORD_TOKEN is not set"),
    ],
)
def test_a_wrong_command_names_the_cause(arguments, cause, capsys):
    assert main(arguments.split()) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("moves", "more"), [("10 --step", ["step.png"]), ("9999", ["score.png", "final.png"])]
)
def test_render_writes_the_board_and_every_hand(tmp_path, moves, more):
    assert main(["render", "peloponnes", "--players", "2", "--moves", *moves.split(), "--out", "a/b"]) == 0
    files = sorted((tmp_path / "a/b").iterdir())
    assert {file.name for file in files} == {
        "board.png",
        "table.png",
        "hand-1.png",
        "hand-2.png",
        *more,
    }
    for file in files:
        with Image.open(file) as picture:
            picture.verify()


async def test_a_refused_token_says_what_to_do(monkeypatch, capsys):
    async def refuse(request):
        return web.json_response({"message": "401: Unauthorized", "code": 0}, status=401)

    app = web.Application()
    app.router.add_get("/users/@me", refuse)
    async with TestServer(app, host="127.0.0.1") as fake:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{fake.port}")
        monkeypatch.setattr("bot.cli.hosting.on_termination", lambda stop: None)  # only the main thread may
        monkeypatch.setattr("bot.cli.connecting.start_logging", lambda level: None)
        monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
        assert await asyncio.to_thread(main, ["start"]) == 1
    said = capsys.readouterr()
    assert "running on Discord" in said.out
    assert "Discord refused the token" in said.err
    assert "Reset Token" in said.err
    assert "not.a.token" not in said.err


def test_start_hands_the_playgrounds_options_on(monkeypatch):
    given = []
    monkeypatch.setattr("bot.cli.demo.main", given.append)
    assert main(["start", "--port", "8123", "--no-browser"]) == 0
    assert [(options.port, options.no_browser) for options in given] == [(8123, True)]
