from dataclasses import replace

import pytest

from engines.games import GAMES
from engines.store.packs import hash_of
from engines.tables import opening, pack_moderation, rematches, server_packs
from engines.tables.moderation import Moderator

OPENER = opening.Requester(1, 1, 0, "P0")
GAME = GAMES["playmobattle"]
SHELF = GAME.upload.template().encode()
OWN = GAME.house_pack_text.replace("purse_percent = ", "purse_percent = 1 # ")


async def install(tables, text):
    moderator = Moderator(tables, 1, 8)
    if text:
        await pack_moderation.upload(moderator, GAME, "Ours", text, usual=True)
    else:
        await pack_moderation.delete(moderator, GAME, (await server_packs.of(tables, GAME, 1)).usual)


async def finished(tables, **wishes):
    table = await opening.create(tables, GAME, OPENER, opening.TableRequest(2, 1, **wishes))
    await tables.lobby.start(table.id, 0)
    return (await tables.moves.resign(table.id, 0)).table


async def rematch(tables, table):
    return (await rematches.open_lobby(tables, table.id, OPENER))[0]


async def test_a_dropped_pack_stays_dropped_with_its_own_shelf(tables):
    await install(tables, GAME.upload.added_to(OWN, SHELF))
    old = await finished(tables)
    await install(tables, None)
    assert (await rematch(tables, old)).pack_hash == hash_of(GAME.house_pack_text)


@pytest.mark.parametrize("recorded", [True, False])
async def test_an_uploaded_shelf_goes_onto_the_present_pack(tables, recorded):
    old = await finished(tables, upload=SHELF)
    if not recorded:
        await tables._store.save(replace(old, uploaded=None))
    await install(tables, OWN)
    new = await rematch(tables, old)
    before, after = await tables.loader.pack(old), await tables.loader.pack(new)
    assert before.shelf
    assert [box.model_dump() for box in after.shelf] == [box.model_dump() for box in before.shelf]
    assert (after.numbers.purse_percent, new.uploaded) == (1, True)


async def test_a_setting_that_only_the_dropped_pack_had_is_left_out(tables):
    size = GAME.pack_type.parse(OWN).sizes[0].id
    await install(tables, OWN.replace(f'id = "{size}"', 'id = "odd"'))
    old = await finished(tables, options={"size": "odd", "pace": "live"})
    await install(tables, None)
    new = await rematch(tables, old)
    assert new.options == {"pace": "live", "access": "open"}
    assert not (await tables.lobby.start(new.id, 0)).over
