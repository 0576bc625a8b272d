import json
from pathlib import Path

from engines.core.installation import ASSETS
from engines.games import GAMES
from engines.store.deliveries import Delivery, DeliveryStore, hand_of
from engines.tables.records import record
from tests.support.database import everything_in
from tests.support.server import answer, words


async def test_help_leads_to_the_privacy_page_that_the_manual_has(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    result = await server.ann.click(page, label="Privacy")
    manual = (Path(__file__).parents[3] / "docs/privacy.md").read_text(encoding="utf-8")
    assert words(answer(result)) == manual == (ASSETS / "privacy.md").read_text(encoding="utf-8")


async def test_my_data_has_ones_own_and_nobody_elses(server):
    await server.ann.slash(server.channel, "settings", time_zone="Berlin")
    finished = await server.start(server.ann, server.bob)
    await server.env.bot.tables.moves.resign(finished.id, server.bob.id)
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
    await server.wait(24)
    [with_its_data] = sorted((tmp_path / "backups").iterdir())[-1:]
    bot.dispatch("guild_remove", bot.get_guild(server.guild.id))
    await server.env.settle()
    await server.wait(29 * 24)
    assert await bot.tables.directory.table(1)
    await server.wait(24)
    assert await bot.tables.directory.table(1) is None
    for _ in range(7):
        await server.wait(24)
    backups = sorted((tmp_path / "backups").iterdir())
    assert (len(backups), with_its_data in backups) == (7, False)
    assert not any(str(server.ann.id).encode() in file.read_bytes() for file in backups)


async def test_an_uploaded_shelf_is_in_my_data_and_loses_its_names_with_its_uploader(server, tmp_path):
    shelf = GAMES["playmobattle"].upload.template()
    first_box = GAMES["playmobattle"].upload.read(shelf.encode())[0]["name"]
    file = ("shop.csv", shelf.replace(first_box, "Zanzibar Zoo").encode())
    tables, bot = [], server.env.bot
    for _ in range(2):
        tables.append(await server.start(server.ann, server.bob, game="playmobattle", shelf=file))
        await tables[-1].slash(tables[-1].awaited[0], "move", move="Zanzibar Zoo")
    await server.ann.click(await tables[0].slash(server.ann, "resign"), label="Resign")
    await tables[0].press(server.bob, "Rematch")

    async def uploads(person):
        return (await bot.club.stored_about(person.id))["uploads"]

    assert [each["shelf"][0]["name"] for each in await uploads(server.ann)] == ["Zanzibar Zoo"] * 3
    assert await uploads(server.bob) == []
    assert "Zanzibar" in await everything_in(bot.database)
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    stored = await everything_in(bot.database)
    assert ("Zanzibar" in stored, str(server.ann.id) in stored) == (False, False)
    assert list(record.replay(await bot.tables.finished.record(tables[0].id)))
    await tables[1].move_by_clicks(server.bob)


async def test_a_delivery_under_way_writes_no_forgotten_id_back(server):
    table, bot = await server.start(server.ann, server.bob), server.env.bot
    await bot.tables.privacy.forget(server.ann.id)
    await DeliveryStore(bot.database).record(table.id, Delivery(hand_of(server.ann.id), 1, 2))
    await server.env.settle()
    assert str(server.ann.id) not in await everything_in(bot.database)
