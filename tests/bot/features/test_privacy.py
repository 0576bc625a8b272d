import json
from pathlib import Path

from engines.core.installation import ASSETS
from tests.support.server import answer, words


async def test_help_leads_to_the_privacy_page_that_the_manual_has(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    result = await server.ann.click(page, label="Privacy")
    manual = (Path(__file__).parents[3] / "docs/privacy.md").read_text(encoding="utf-8")
    assert words(answer(result)) == manual == (ASSETS / "privacy.md").read_text(encoding="utf-8")


async def test_my_data_has_ones_own_and_nobody_elses(server):
    await server.ann.slash(server.channel, "settings", time_zone="Berlin")
    finished = await server.start(server.ann, server.bob)
    await server.env.bot.tables.resign(finished.id, server.bob.id)
    running = await server.start(server.ann, server.bob, game="rococo")
    await server.env.bot.club.exclusions.block(server.cy.id, server.ann.id, "Ann")
    reply = answer(await server.ann.slash(server.channel, "my-data"))
    text = (await reply.attachments[0].read()).decode()
    data = json.loads(text)
    assert reply.flags.ephemeral
    assert data["settings"][0]["zone"] == "Europe/Berlin"
    assert [(t["game"], t["seats"][0]["name"]) for t in data["tables"]] == [
        ("rococo", "Ann"),
        ("peloponnes", "Ann"),
    ]
    assert [each["place"] for each in data["tables"][1]["results"]] == [1]
    for secret in ("Bob", server.bob.id, server.cy.id, (await running.stored()).table.seed.hex()):
        assert str(secret) not in text


async def test_a_server_that_removes_the_bot_is_deleted_and_the_backups_follow(server, tmp_path):
    await server.start(server.ann, server.bob)
    bot = server.env.bot
    bot.dispatch("guild_remove", bot.get_guild(server.guild.id))
    await server.env.settle()
    await server.wait(29 * 24)
    assert await bot.tables.directory.table(1)
    await server.wait(24)
    assert await bot.tables.directory.table(1) is None
    assert list((tmp_path / "backups").glob("test-????-??-??.db"))
