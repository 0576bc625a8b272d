import re
from pathlib import Path

from bot.client import create_bot
from bot.settings import Settings


def syncs(server):
    return sum(request.method == "PUT" and "commands" in request.path for request in server.env.http_requests)


def test_the_bot_asks_for_no_privileged_intent_and_touches_nothing_until_it_starts(tmp_path):
    bot = create_bot()
    assert [name for name, wanted in bot.intents if wanted] == ["guilds"]
    assert bot.database.path == tmp_path / "test.db"
    assert list(tmp_path.iterdir()) == []


async def test_commands_are_registered_only_when_they_changed(server):
    offered = {f"peloponnes {name}" for name in ("new", "move", "board", "hand", "log", "rules", "resign")}
    assert {*offered, "tables", "help"} <= set(server.ann.available_commands(server.channel))
    await server.restart()
    assert syncs(server) == 1
    changed = create_bot()
    changed.tree.remove_command("help")
    await server.env.restart_bot(changed)
    assert syncs(server) == 2


def test_the_example_lists_every_setting():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    names = {
        field.validation_alias or f"TABLEKEEPER_{name.upper()}"
        for name, field in Settings.model_fields.items()
    }
    assert set(re.findall(r"^(\w+)=", example, re.MULTILINE)) == names


def test_an_env_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / ".env").write_bytes(
        b'\xef\xbb\xbfDISCORD_TOKEN = " abc.def "\r\nTABLEKEEPER_LOG_LEVEL=debug\r\n'
    )
    settings = Settings()
    assert (settings.token, settings.log_level) == ("abc.def", "DEBUG")
    assert "abc" not in repr(settings)
