import pytest

from bot.cli import doctor, hosting
from bot.client import create_bot
from engines.core.errors import Refusal
from engines.workers import lanes, pool

ADDRESS = "postgresql://ann:hunter2@127.0.0.1:1/games"


def given(monkeypatch, **settings):
    for name, value in settings.items():
        monkeypatch.setenv(f"TABLEKEEPER_{name}", value)
    return hosting.read_settings()


def test_shards_are_listed_as_people_write_them(monkeypatch):
    settings = given(monkeypatch, DATABASE=ADDRESS, SHARD_COUNT="8", SHARDS=" 5, 0 - 2")
    assert (create_bot(settings).shard_ids, settings.database, settings.backups_at) == (
        [0, 1, 2, 5],
        ADDRESS,
        None,
    )
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DATABASE": "mysql://ann:hunter2@host/games"}, "DATABASE: give the path of a SQLite file"),
        ({"SHARDS": "0", "SHARD_COUNT": "2"}, "only processes on PostgreSQL"),
        ({"SHARDS": "2", "SHARD_COUNT": "2", "DATABASE": ADDRESS}, "SHARD_COUNT must be 3 or more"),
        ({"SHARDS": "0"}, "SHARD_COUNT must be 1 or more"),
        ({"SHARDS": "3-1"}, "such as 0 or 0-3,8"),
        ({"WORKERS": "0"}, "TABLEKEEPER_WORKERS"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, settings, cause):
    with pytest.raises(Refusal, match=cause) as raised:
        given(monkeypatch, **settings)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("cores", "setting", "expected"), [(1, "", 2), (6, "", 6), (64, "", 8), (64, "20", 20)]
)
def test_drawing_and_thinking_follow_the_cores(monkeypatch, cores, setting, expected):
    monkeypatch.setattr(pool, "cpu_count", lambda: cores)
    workers = create_bot(given(monkeypatch, WORKERS=setting)).tables.workers
    assert [workers.processes(lane) for lane in (lanes.PICTURES, lanes.MOVES, lanes.HINTS)] == [
        expected,
        expected,
        1,
    ]


def test_doctor_names_a_misspelt_setting(tmp_path):
    (tmp_path / ".env").write_text("TABLEKEEPER_DATABSE=games.db")
    with pytest.raises(Refusal, match="no setting TABLEKEEPER_DATABSE"):
        doctor._configuration()
