"""What a host installs and starts the bot with: compose.yaml and the system's SQLite."""

import json
import os
import shutil
import sqlite3
import subprocess
from functools import cache
from pathlib import Path, PurePosixPath

import pytest

from bot.cli.main import main
from bot.settings import Settings

ROOT = Path(__file__).parents[1]
NAMES = [f"TABLEKEEPER_{name.upper()}" for name in Settings.model_fields if name != "discord_token"]
EXAMPLE = (ROOT / ".env.example").read_text(encoding="utf-8").replace("DISCORD_TOKEN=", "DISCORD_TOKEN=x")


@cache
def compose_command():
    for command in (["docker-compose"], ["docker", "compose"]):
        if shutil.which(command[0]):
            asked = subprocess.run([*command, "version", "--short"], capture_output=True, text=True)
            if asked.returncode == 0 and not asked.stdout.startswith("1."):
                return command
    return None


def services(env_file, *options, **shell):
    """What Docker Compose makes of compose.yaml. It needs no Docker engine for that."""
    if not compose_command():
        pytest.skip("Docker Compose 2 is not installed")
    shutil.copy(ROOT / "compose.yaml", ".")
    if env_file:
        Path(".env").write_text(env_file, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if name not in NAMES} | shell
    command = [*compose_command(), *options, "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env=environment))["services"]


@pytest.mark.parametrize("file", ["compose.yaml", ".env.example"])
def test_every_setting_is_listed(file):
    text = (ROOT / file).read_text(encoding="utf-8")
    assert [name for name in NAMES if f"{name}:" not in text and f"{name}=" not in text] == []


def test_all_of_env_reaches_the_container_and_the_shell_overrides_it():
    given = {name: f"value-{name}" for name in (*NAMES, "DISCORD_TOKEN", "PGPASSWORD")}
    env_file = "".join(f"{name}={value}\n" for name, value in given.items())
    found = services(env_file, TABLEKEEPER_WORKERS="3")["tablekeeper"]["environment"]
    assert found == given | {"TABLEKEEPER_WORKERS": "3"}


@pytest.mark.parametrize("env_file", [EXAMPLE, None], ids=["the example", "no file"])
def test_by_default_the_data_is_on_the_volume_and_the_health_check_has_a_port(env_file):
    [bot] = services(env_file, DISCORD_TOKEN="x").values()
    database = PurePosixPath(bot["working_dir"], bot["environment"]["TABLEKEEPER_DATABASE"])
    assert (str(database), bot["volumes"][0]["target"]) == ("/data/tablekeeper.db", "/data")
    assert bot["environment"]["TABLEKEEPER_MONITOR_PORT"] == "9464"


def test_the_postgres_profile_keeps_its_own_database_and_shards():
    found = services(f"{EXAMPLE}\nTABLEKEEPER_WORKERS=3\nPOSTGRES_PASSWORD=p\n", "--profile", "postgres")
    wanted = {
        "TABLEKEEPER_DATABASE": "postgresql://tablekeeper@postgres/tablekeeper",
        "TABLEKEEPER_BACKUP_FOLDER": "data/backups",
        "TABLEKEEPER_SHARDS": "1",
        "TABLEKEEPER_WORKERS": "3",
        "PGPASSWORD": "p",
    }
    assert wanted.items() <= found["shard-1"]["environment"].items()
    assert "DISCORD_TOKEN" not in found["postgres"]["environment"]


@pytest.mark.parametrize(
    "command",
    ["run", "demo --no-browser", "doctor", "backup copy.db", "migrate --to postgresql://127.0.0.1:1/a"],
)
def test_an_old_sqlite_is_refused(command, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    monkeypatch.setattr("bot.cli.doctor._packs", lambda: "left out, since it is slow")
    monkeypatch.setattr("bot.cli.connecting.start_logging", lambda _: None)
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:1")
    monkeypatch.setenv("DISCORD_TOKEN", "x")
    assert main(command.split()) == 1
    assert "uses SQLite 3.36.0, and tablekeeper needs 3.37 or newer" in "".join(capsys.readouterr())
