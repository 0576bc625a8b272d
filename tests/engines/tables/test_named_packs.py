import tomllib
from dataclasses import replace
from functools import partial

import pytest

from engines.core.errors import Refusal
from engines.games import GAMES
from engines.store.packs import hash_of
from engines.tables import lobby, opening, pack_choice, pack_moderation, pack_names, rematches, server_packs
from engines.tables.moderation import Moderator
from tests.support.packs import changed

ANN = opening.Requester(1, 1, 1, "Ann")
GAME, BATTLE, WROTH = GAMES["peloponnes"], GAMES["playmobattle"], GAMES["wroth"]


def paying(coins):
    return GAME.house_pack_text.replace("pass_coins = 3", f"pass_coins = {coins}")


async def upload(tables, name, text, game=GAME, *, usual=False):
    change = await pack_moderation.upload(
        Moderator(tables, 1, 8), game, name, pack_names.renamed(text, name), usual=usual
    )
    return change.after.named(name)


async def new(tables, game=GAME, **wishes):
    return await opening.create(tables, game, ANN, opening.TableRequest(2, 1, **wishes))


async def plays(tables, table):
    table = await tables.directory.get(table.id)
    return table.pack_name, (await tables.loader.pack(table)).numbers.pass_coins


async def stored(tables):
    return set(await tables._store._database.column("SELECT hash FROM packs"))


async def test_the_pack_of_an_earlier_release_has_a_name_and_is_still_the_usual_one(tables):
    for text, name in ((paying(7), "Server pack"), (pack_names.renamed(paying(7), "Boxed"), "Boxed")):
        await tables.servers.keep_pack(text)
        await Moderator(tables, 1, 8).set_up(
            "", partial(replace, packs={GAME.key: hash_of(text)}, named_packs={})
        )
        assert await plays(tables, await new(tables)) == (name, 7)
        await upload(tables, "Spring", paying(9))
        packs = await server_packs.of(tables, GAME, 1)
        assert ([pack.name for pack in packs.all], packs.usual.name) == (["House pack", name, "Spring"], name)


async def test_the_limit_leaves_room_to_replace(tables):
    for number in range(10):
        await upload(tables, f"No. {number}", paying(9))
    with pytest.raises(Refusal, match="at most 10 packs for Peloponnes"):
        await upload(tables, "One more", paying(5))
    await upload(tables, "NO. 3", paying(5))
    assert len((await server_packs.of(tables, GAME, 1)).uploads) == len(await stored(tables)) - 1 == 10


async def test_a_text_is_dropped_once_nothing_uses_it(tables):
    moderator = Moderator(tables, 1, 8)
    first, second, third = [await upload(tables, "Spring", paying(coins)) for coins in (5, 6, 7)]
    assert await stored(tables) == {second.hash, third.hash} != {first.hash}
    table = await new(tables, pack_name="spring")
    await pack_moderation.delete(moderator, GAME, third)
    assert (await stored(tables), await plays(tables, table)) == ({third.hash}, ("Spring", 7))
    with pytest.raises(Refusal, match="replaced or deleted"):
        await pack_choice.choose(tables, table.id, 1, third.number)
    await pack_choice.choose(tables, table.id, 1, 0)
    assert await stored(tables) == {hash_of(GAME.house_pack_text)}


async def test_a_rematch_keeps_the_pack_that_was_chosen(tables):
    spring = await upload(tables, "Spring", paying(5))
    await upload(tables, "Summer", paying(6), usual=True)
    for number, expected in ((0, ("House pack", 3)), (spring.number, ("Spring", 5))):
        table = await new(tables)
        await pack_choice.choose(tables, table.id, 1, number)
        await tables.lobby.start(table.id, 1)
        await tables.moves.resign(table.id, 1)
        assert await plays(tables, (await rematches.open_lobby(tables, table.id, ANN))[0]) == expected


async def test_a_change_resets_only_what_the_new_pack_lacks(tables):
    gone, stays, *_ = (each.key for each in WROTH.factions(WROTH.house_pack))
    own = await upload(tables, "Ours", WROTH.house_pack_text.replace(f'"{gone}"', '"other"'), WROTH)
    table = await opening.create(tables, WROTH, ANN, opening.TableRequest(options={"pace": "live"}))
    await tables.lobby.change(table.id, partial(lobby.join, user_id=2, name="Bob"))
    for user_id, faction in ((1, stays), (2, gone)):
        pick = partial(
            lobby.pick_faction, user_id=user_id, game=WROTH, pack=WROTH.house_pack, faction=faction
        )
        await tables.lobby.change(table.id, pick)
    with pytest.raises(Refusal, match="Only Ann, the host"):
        await pack_choice.choose(tables, table.id, 2, own.number)
    assert (await pack_choice.choose(tables, table.id, 1, own.number)).factions == ["Bob"]
    table = await tables.directory.get(table.id)
    assert ([seat.faction for seat in table.seats], table.options) == ([stays, ""], {"pace": "live"})
    await tables.lobby.start(table.id, 1)
    with pytest.raises(Refusal, match="has started"):
        await pack_choice.choose(tables, table.id, 1, 0)


async def test_a_shelf_goes_with_the_lobby_unless_it_does_not_fit(tables):
    table = await new(tables, BATTLE, upload=BATTLE.upload.template().encode())
    shelf = [box.id for box in (await tables.loader.pack(table)).shelf]
    clashing = await upload(tables, "Clash", changed(BATTLE.key, {"sizes.0.id": shelf[0]}), BATTLE)
    with pytest.raises(Refusal, match="does not fit Clash"):
        await pack_choice.choose(tables, table.id, 1, clashing.number)
    assert (await tables.directory.get(table.id)).pack_hash == table.pack_hash
    own = await upload(tables, "Poor", changed(BATTLE.key, {"numbers.purse_percent": 1}), BATTLE)
    await pack_choice.choose(tables, table.id, 1, own.number)
    after = await tables.directory.get(table.id)
    pack = await tables.loader.pack(after)
    assert ([box.id for box in pack.shelf], pack.numbers.purse_percent) == (shelf, 1)
    assert (after.uploaded, after.uploader, table.pack_hash in await stored(tables)) == (True, 1, False)


@pytest.mark.parametrize(
    "name", ["house pack", " The  HOUSE-pack!", "Hóuse\N{NO-BREAK SPACE}pack", " ", "a\u202eb", "x" * 33]
)
def test_a_name_that_misleads_is_refused(name):
    with pytest.raises(Refusal, match=r"taken for the house pack|1 to 32 characters"):
        pack_names.typed(GAME, name)


@pytest.mark.parametrize("written", ['name = "House pack"', '"name" = "House pack"', 'name = """\nOld"""'])
def test_a_new_name_changes_nothing_else(written):
    text, name = GAME.house_pack_text.replace('name = "House pack"', written), 'Ann\'s "\\1" pack'
    assert tomllib.loads(pack_names.renamed(text, name)) == tomllib.loads(text) | {"name": name}
