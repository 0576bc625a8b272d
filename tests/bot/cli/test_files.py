"""The commands that work on records, packs and the database."""

import io
import json
import sqlite3

import pytest
from PIL import Image

from bot.cli.main import main
from bot.render.artist import artist_for
from engines.core.typed import read_move
from engines.games import GAMES
from engines.store.models.table import Seat, Table
from engines.tables.play.ending import call_off_game
from engines.tables.play.moves import play_move
from engines.tables.play.starting import start_game
from engines.tables.play.undo import plan_rollback, roll_back
from engines.tables.records import record
from tests.support.records import finished_record


def run(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize("key", GAMES)
def test_a_record_is_verified(key, tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(finished_record(key))
    status, said = run(capsys, "verify", "game.json")
    assert (status, "confirmed" in said) == (0, True)


def _reroll(record):
    entry = next(entry for entry in record["entries"][1:] if entry.get("outcomes"))
    entry["outcomes"][0][1] += 1
    return f"Move {entry['revision']} "


def _other_move(record):
    first = record["entries"][1]
    feats = next(
        [f.id for f in side.feats]
        for side in GAMES["wroth"].house_pack.factions
        if first["path"][0] in str(side.feats)
    )
    first["path"] = [next(feat for feat in feats if feat != first["path"][0])]
    return f"Move {first['revision']} "


def _better_score(record):
    record["entries"][-1]["totals"][0] += 1
    return "The score after it"


def _other_seed(record):
    record["seed"] = "1" * 64
    return "does not have the hash"


def _missing_move(record):
    del record["entries"][9]
    return f"Move {record['entries'][9]['revision']} "


@pytest.mark.parametrize("tamper", [_reroll, _other_move, _better_score, _other_seed, _missing_move])
def test_a_tampered_record_fails_at_the_first_difference(tamper, tmp_path, capsys):
    record = json.loads(finished_record("wroth"))
    cause = tamper(record)
    (tmp_path / "game.json").write_text(json.dumps(record))
    status, said = run(capsys, "verify", "game.json")
    assert (status, cause in said) == (1, True), said


def test_a_replay_is_an_animation(tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(finished_record("peloponnes"))
    assert run(capsys, "replay", "game.json", "--out", "game.gif")[0] == 0
    assert Image.open(tmp_path / "game.gif").n_frames > 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_is_checked_however_it_was_saved(encoding, tmp_path, capsys, monkeypatch):
    # The pack is read as the house pack, whose trial games have a test of their own.
    monkeypatch.setattr("bot.features.packs.check.check_panels", lambda *_: None)
    (tmp_path / "own.toml").write_bytes(GAMES["wroth"].house_pack_text.replace("\n", "\r\n").encode(encoding))
    assert run(capsys, "pack", "check", "own.toml") == (
        0,
        "This is a good pack for Wroth: trial games were played and drawn.\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            '"Wraith", icon = "spectre", copies = 2',
            '"Wraith", copies = 9',
            "factions › barrow › elites › wraith › copies",
        ),
        ('game = "wroth"', 'game = "chess"', "must say which it is for"),
        ("format = 1", "x = " + "[" * 3000 + "]" * 3000, "limit of 12 levels"),
        ("format = 1", "a." * 9000 + "a = 1", "limit of 12 levels"),
        ("format = 1", "#" * 500_000, "limit of 500,000 bytes"),
        ("goal = 30", "goal = ", "not valid TOML"),
    ],
    ids=range(6),
)
def test_a_faulty_pack_is_refused_with_its_cause(old, new, cause, tmp_path, capsys):
    (tmp_path / "own.toml").write_text(GAMES["wroth"].house_pack_text.replace(old, new), encoding="utf-8")
    status, said = run(capsys, "pack", "check", "own.toml")
    assert (status, cause in said) == (1, True), said


def test_the_doctor_finds_a_database_from_a_newer_release(tmp_path, capsys):
    status, said = run(capsys, "doctor")
    assert (status, said.count("ok  ")) == (0, 4)
    sqlite3.connect(tmp_path / "test.db").execute("PRAGMA user_version = 999").connection.close()
    status, said = run(capsys, "doctor")
    assert (status, "FAULT  Database" in said, "newer release" in said) == (1, True, True)


def test_the_doctor_finds_a_game_that_cannot_be_drawn(capsys, monkeypatch):
    monkeypatch.setattr(type(artist_for(GAMES["peloponnes"])), "draw_board", lambda *_: 1 / 0)
    status, said = run(capsys, "doctor")
    assert (status, "FAULT  Packs: A trial game failed" in said) == (1, True)


def test_sim_gives_the_same_on_any_number_of_cores_and_reports(capsys):
    def figures(jobs):
        found = json.loads(
            run(capsys, "sim", "wroth", "--games", 12, "--jobs", jobs, "--report", "--json")[1]
        )
        return found | {"cpu_seconds": 0}

    report = figures(1)["report"]
    assert figures(1) == figures(2)
    assert sum(report["rounds"].values()) == 12
    assert sum(faction["games"] for faction in report["factions"].values()) == 24
    assert 0 < report["components"]["crag"]["chosen"] < report["components"]["crag"]["offered"]


def test_a_pack_is_exported_checked_played_and_drawn_as_a_workbook(tmp_path, capsys):
    short = GAMES["wroth"].house_pack_text.replace("last_round = 20", "last_round = 1")
    (tmp_path / "own.toml").write_text(short, encoding="utf-8")
    assert run(capsys, "pack", "export", "wroth", "--pack", "own.toml", "--out", "own.xlsx")[0] == 0
    assert run(capsys, "pack", "check", "own.xlsx")[1].endswith("\n- Numbers: last round 20 → 1\n")
    figures = json.loads(
        run(capsys, "sim", "wroth", "--pack", "own.xlsx", "--games", 4, "--report", "--json")[1]
    )
    assert figures["report"]["rounds"] == {"1": 4}
    assert "score.png" in run(capsys, "render", "wroth", "--pack", "own.xlsx", "--moves", 60, "--out", "p")[1]
    assert run(capsys, "sim", "rococo", "--pack", "own.xlsx") == (
        1,
        "own.xlsx is a pack for wroth, not rococo.\n",
    )
    assert "must end in .xlsx or .toml" in run(capsys, "pack", "export", "wroth", "--out", "own.csv")[1]


def test_a_report_counts_what_stands_at_a_place(capsys):
    figures = json.loads(run(capsys, "sim", "empires", "--games", 2, "--report", "--json")[1])
    assert figures["report"]["components"]["tree"]["offered"] > 0


def with_an_undo():
    game = GAMES["peloponnes"]
    sitting = start_game(
        Table(1, game.key, 1, 1, 1, "", bytes(32), seats=[Seat("Ann", 1)]), game, game.house_pack
    )
    played = sitting.played
    for move in ("argos", "pass", "pass"):
        play_move(sitting, 0, read_move(sitting.question(0), move))
    roll_back(sitting, plan_rollback(game, sitting.pack, 1, played.entries, played.snapshots, 3), "Undone.")
    play_move(sitting, 0, read_move(sitting.question(0), "pass"))
    call_off_game(sitting, "Enough.")
    return record.dump(record.of_table(sitting.table, played.entries, game.house_pack_text))


def test_verify_counts_undos_and_the_replay_leaves_their_moves_out(tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(with_an_undo())
    assert "Undos: 1, which took back 2 moves.\nRules: edition 1.\n" in run(capsys, "verify", "game.json")[1]
    run(capsys, "replay", "game.json", "--out", "game.gif")
    assert Image.open(tmp_path / "game.gif").n_frames == 3


def test_a_terminal_that_lacks_a_character_gets_a_question_mark(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_bytes(finished_record("wroth").replace(b'"Ann"', '"Zoë"'.encode()))
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert main(["verify", "game.json"]) == 0
    assert b"Zo? " in terminal.buffer.getvalue()
