import pytest

from bot.features.lobby.controls import SetOption
from engines.games import GAMES
from engines.tables import pack_moderation, pack_names
from engines.tables.moderation import Moderator
from tests.support.packs import changed
from tests.support.server import answer, labels, parts, words

GAME = GAMES["peloponnes"]


def paying(coins):
    return GAME.house_pack_text.replace("pass_coins = 3", f"pass_coins = {coins}")


@pytest.fixture
def mo(server):
    return server.moderator()


async def keep(server, name, text, game=GAME, *, usual=False):
    """An upload, without its slow check."""
    moderator = Moderator(server.env.bot.tables, server.guild.id, 8)
    await pack_moderation.upload(moderator, game, name, pack_names.renamed(text, name), usual=usual)
    await server.wait(0)


async def pick(person, message, placeholder, label):
    [listed] = [part for part in parts(message, 3) if placeholder in part["placeholder"]]
    [value] = [option["value"] for option in listed["options"] if option["label"] == label]
    return answer(await person.select(message, [value], custom_id=listed["custom_id"]))


async def begins_with(server):
    tables = server.env.bot.tables
    table = await tables.directory.get((await server.open(server.ann)).id)
    return table.pack_name, (await tables.loader.pack(table)).numbers.pass_coins


async def test_an_upload_says_what_became_of_it_and_can_be_taken_back(server, mo):
    async def upload(coins, **options):
        file = ("p.toml", paying(coins).encode())
        return answer(await mo.slash(server.channel, "gm pack upload", file=file, **options))

    waiting = await server.open(server.bob)
    said = await upload(5)
    assert "Pack: House pack" in str(parts(waiting.lobby, 3))
    assert "kept as **Server pack**" in words(said)
    assert "now begin with it. A host can still pick **House pack**" in words(said)
    assert await begins_with(server) == ("Server pack", 5)
    await mo.click(said, label="Keep the usual one as it was")
    assert await begins_with(server) == ("House pack", 3)

    said = await upload(6, name="SERVER  pack")
    assert "replaced the pack **SERVER pack**" in words(said)
    assert "still begin with **House pack**" in words(said)
    assert "pass coins 5 → 6" in words(said)
    assert "name" not in words(said)
    listed = answer(await mo.click(said, label="Bring back the last upload"))
    await mo.click(await pick(mo, listed, "Open a pack", "SERVER pack"), label="Make it the usual one")
    assert await begins_with(server) == ("SERVER pack", 5)
    assert "taken for the house pack" in words(await upload(7, name="house pack"))


async def test_a_new_usual_pack_leaves_open_lobbies_alone(server, mo):
    await keep(server, "Spring", paying(5), usual=True)
    table, directory = await server.open(server.bob), server.env.bot.tables.directory
    before = await directory.get(table.id)
    await mo.click(answer(await mo.slash(server.channel, "gm pack reset", game=GAME.key)), label="Reset")
    assert await begins_with(server) == ("House pack", 3)
    assert await directory.get(table.id) == before
    assert "usual" not in str(parts(table.lobby, 3))


async def test_the_host_picks_the_pack_in_the_lobby(server):
    table, name = await server.open(server.ann, server.bob), "@everyone *Spring*"
    assert "Pack" not in words(table.lobby) + str(parts(table.lobby, 3))
    await keep(server, name, paying(9))
    assert "Only Ann, the host" in words(await pick(server.bob, table.lobby, "Pack: House pack", name))
    await pick(server.ann, table.lobby, "Pack: House pack", name)
    assert "**Pack:** @\u200beveryone \\*Spring\\*" in words(table.lobby)
    await server.ann.click(table.lobby, label="Start")
    assert "Pass (+9 coins)" in labels(table.board)


async def test_the_host_is_told_what_a_change_has_reset(server):
    game = GAMES["playmobattle"]
    await keep(server, "Odd", changed(game.key, {"sizes.1.id": "odd"}), game, usual=True)
    table = await server.open(server.ann, game=game.key)
    await server.ann.select(table.lobby, ["odd"], custom_id=str(SetOption(table.id, "size")))
    assert "is reset, since this pack lacks" in words(
        await pick(server.ann, table.lobby, "Pack:", "House pack")
    )


async def test_a_moderator_exports_and_deletes_with_buttons(server, mo):
    await keep(server, "Spring", paying(9), usual=True)
    table = await server.open(server.ann, server.bob)
    games = answer(await mo.slash(server.channel, "gm pack list"))
    listed = await pick(mo, games, "Which game", GAME.title)
    assert "- House pack\n- **Spring**, with which new tables begin" in words(listed)
    panel = await pick(mo, listed, "Open a pack", "Spring")
    exported = answer(await mo.click(panel, label="Export"))
    assert (await exported.attachments[0].read()).decode() == paying(9).replace("House pack", "Spring")
    question = answer(await mo.click(panel, label="Delete"))
    assert "will begin with the house pack" in words(question)
    assert "**Spring** is deleted" in words(answer(await mo.click(question, label="Delete")))
    assert await begins_with(server) == ("", 3)
    assert "**Pack:** Spring" in words(table.lobby)
    await pick(server.ann, table.lobby, "Pack: Spring", "House pack")
    assert "Pack" not in words(table.lobby) + str(parts(table.lobby, 3))


async def test_someone_who_is_no_longer_a_moderator_changes_nothing(server, mo):
    await keep(server, "Spring", paying(9), usual=True)
    role = server.guild.create_role("Game masters")
    gm = server.guild.add_member(server.env.create_user("Gil"), roles=[role])
    await mo.slash(server.channel, "gm role", role=role)
    listed = answer(await gm.slash(server.channel, "gm pack list", game=GAME.key))
    question = answer(await gm.click(await pick(gm, listed, "Open a pack", "Spring"), label="Delete"))
    await mo.slash(server.channel, "gm role")
    assert "Manage Server" in words(answer(await gm.click(question, label="Delete")))
    assert await begins_with(server) == ("Spring", 9)


async def test_lookup_uses_the_pack_of_your_lobby_and_otherwise_the_usual_one(server):
    await keep(server, "Spring", GAME.house_pack_text.replace('name = "Well"', 'name = "Xylophone"'))
    await pick(server.ann, (await server.open(server.ann)).lobby, "Pack:", "Spring")
    for person, found in ((server.ann, True), (server.bob, False)):
        said = words(answer(await person.slash(server.channel, "peloponnes lookup", name="Xylophone")))
        assert ("**Xylophone**" in said) is found
