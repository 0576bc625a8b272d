"""What `tablekeeper new-game` writes gets everything. `scripts/check_install` runs this with it really installed."""

import asyncio
import importlib
import os
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint

import pytest

import tablekeeper
from bot.cli.main import main
from engines.core import registry
from engines.core.errors import Refusal
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.models.league import Format, Terms
from engines.tables.moderation import Moderator
from engines.tables.records import record
from engines.workers.pool import Workers
from tests.support.server import answer, labels, pictures, words
from tests.support.wire.host import until

KEY = "night-market"
STOP_WORKERS = Workers.stop


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    """A folder in which Python finds the game. Its entry point is in the one above."""
    folder = tmp_path_factory.mktemp("plug-in") / "package"
    if KEY not in GAMES:
        assert main(["new-game", "Night Market", "--out", str(folder)]) == 0
        [(group, points)] = tomllib.loads((folder / "pyproject.toml").read_text())["project"][
            "entry-points"
        ].items()
        (info := folder.parent / "night_market-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: night-market\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[{group}]\n{KEY} = {points[KEY]}\n")
    return folder


@pytest.fixture
async def games(package, server, monkeypatch):
    """Injected, and unknown to the workers' own registry unless it is installed."""
    monkeypatch.syspath_prepend(package)
    STOP_WORKERS(Workers())  # they have the old path
    games = GAMES | {KEY: importlib.import_module("tablekeeper_night_market").NightMarketGame()}
    await server.env.restart_bot(tablekeeper.create_bot(wall=server.wall, games=games))
    return games


def test_it_is_found_and_keeps_the_contract(package):
    command = [
        sys.executable,
        "-c",
        "import sys; from bot.cli.main import main; sys.exit(main())",
        "check-game",
        KEY,
    ]
    done = subprocess.run(
        command,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (package, package.parent)))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "no judge" not in done.stdout


async def test_it_is_played_planned_recorded_and_reviewed(server, games):
    tables, ann = server.env.bot.tables, server.ann
    table = await server.start(ann, game=KEY, computers=1, settings={"level": "expert"})
    await table.move_by_clicks(ann)
    assert "Take " in words(await table.press(ann, "Hint"))

    def plan_one(editor):
        editor.add_move(random_move(editor.decision().menu, tablekeeper.FastChance(1)))
        editor.save()

    before = await table.revision()
    await tables.moves.plan(table.id, ann.id, plan_one)
    assert await table.revision() > before
    await until(lambda: not server.env.bot.courier.backlog)
    await table.play(table.move_by_typing)
    assert pictures(await table.press(ann, "Replay")) == ["replay.gif"]
    assert "as good as the expert’s" in words(await table.press(ann, "Review"))
    kept = await (await table.press(ann, "Record")).attachments[0].read()
    *_, last = await asyncio.to_thread(lambda: list(record.replay(record.read(kept, games))))
    assert last.entry.totals == (await tables.directory.get(table.id)).result.totals


async def test_its_pack_is_exported_and_uploaded_and_it_has_leagues(server, games):
    bot, mo = server.env.bot, server.moderator()
    exported = answer(await mo.slash(server.channel, "gm pack export", game=KEY))
    edited = games[KEY].house_pack_text.replace("rounds = 8", "rounds = 2").encode()
    assert f"{KEY}.xlsx" in pictures(exported)
    await mo.slash(server.channel, "gm pack upload", file=("mine.toml", edited))
    moderator, now = Moderator(bot.tables, server.guild.id, mo.id), server.wall()
    terms = Terms("Cup", Format.KNOCK_OUT, (KEY,), 2, "daily", now + 1000, now + 10**7)
    league = await bot.club.leagues.create(moderator, server.channel.id, terms)
    for person in (server.ann, server.bob):
        await bot.club.leagues.sign_up(server.guild.id, league.id, person.id, person.name)
    await bot.club.leagues.start_now(moderator, league.id)
    await bot.club.run_leagues()
    assert str((await bot.tables.loader.open(await bot.tables.directory.get(1))).status) == "Round 1 of 2"


async def test_it_can_be_removed_once_its_tables_have_ended(server, games):
    table = await server.start(server.ann, server.bob, game=KEY)
    without = {key: game for key, game in games.items() if key != KEY}
    with pytest.raises(Refusal, match=f"open tables of {KEY}"):
        await tablekeeper.Tables(server.env.bot.database, without).loader.check_games()
    await server.bob.click(await table.slash(server.bob, "resign"), label="Resign")
    await server.env.restart_bot(tablekeeper.create_bot(wall=server.wall, games=without))
    for name in ("history", "stats", "tables", "next", "my-data"):
        assert not words(answer(await server.ann.slash(server.channel, name))).startswith("⛔"), name
    assert "no longer installed" in words(await table.press(server.ann, "More"))
    asked = answer(await server.ann.slash(server.channel, "forget-me"))
    await server.ann.click(asked, label=labels(asked)[0])
    assert "Ann" not in (await server.env.bot.tables.directory.get(table.id)).names


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        ("no_such_module:Game", "no_such_module"),
        ("builtins:dict", "not a subclass"),
        ("engines.games.wroth:Wroth", "/wroth is taken"),
    ],
)
def test_a_broken_one_is_left_out_and_named(monkeypatch, value, fault):
    monkeypatch.setattr(registry, "entry_points", lambda group: [EntryPoint("x", value, group)])
    assert fault in registry.add_plug_ins(games := dict(GAMES))[value]
    assert games == GAMES


@pytest.mark.parametrize(("name", "cause"), [("help", "taken"), ("../up", "lower-case"), ("Wroth", "taken")])
def test_a_name_that_cannot_be_a_command_is_refused(capsys, name, cause):
    assert main(["new-game", name]) == 1
    assert cause in capsys.readouterr().err


def test_the_reserved_keys_are_the_bots_own_commands():
    names = {command.name for command in tablekeeper.create_bot().tree.get_commands()}
    assert names - GAMES.keys() == registry.RESERVED_KEYS


HOST = """
import asyncio
from tablekeeper import create_bot
from bot.features.packs.files import workbook
print("once")
tables = create_bot().tables
print(asyncio.run(tables.workers.run(30, workbook, tables.games["wroth"].house_pack_text))[:2])
"""


def test_a_host_may_call_its_script_bot_and_have_its_own_assets(tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/__init__.py").write_text("raise SystemExit('the wrong assets')")
    for name in ("bot.py", "main.py"):
        (tmp_path / name).write_text(HOST)
    own, other = (
        subprocess.run([sys.executable, n], capture_output=True, text=True) for n in ("bot.py", "main.py")
    )
    assert own.stdout == "once\nb'PK'\n", own.stderr
    assert "bot.py hides tablekeeper's own package “bot”" in other.stderr
