"""A league and the day's challenge keep their pack, whatever moderators do meanwhile."""

from engines.games import GAMES
from engines.tables import pack_moderation, pack_names
from engines.tables.moderation import Moderator
from engines.tables.opening import Requester
from tests.engines.club.test_leagues import begun, favourites_win


async def upload(club, game, name):
    text = pack_names.renamed(game.house_pack_text, name)
    change = await pack_moderation.upload(Moderator(club.tables, 1, 8), game, name, text, usual=True)
    return change.after.usual


async def test_a_league_plays_to_its_end_the_packs_that_it_began_with(club):
    tables, first, second = club.tables, GAMES["peloponnes"], GAMES["wroth"]
    spring = await upload(club, second, "Spring")
    league = await begun(club, 4, games=(first.key, second.key))
    await upload(club, first, "Summer")
    await pack_moderation.delete(Moderator(tables, 1, 8), second, spring)
    assert await tables._store._database.rows("SELECT 1 FROM packs WHERE hash = ?", spring.hash)
    while league.stage == "running":
        league = await favourites_win(club)
    played = [await tables.loader.pack(await tables.directory.get(each.table_id)) for each in league.matches]
    assert {(pack.game, pack.name) for pack in played} == {(first.key, "House pack"), (second.key, "Spring")}


async def test_everyone_plays_the_days_challenge_with_one_pack(club, monkeypatch):
    async def par(*_, **__):
        return 10

    monkeypatch.setattr(club.tables.workers, "run", par)
    uploads = {game: await upload(club, game, "Spring") for game in GAMES.values() if game.daily}
    early = await club.daily.begin(Requester(1, 1, 1, "Ann"))
    game = GAMES[early.game]
    await pack_moderation.delete(Moderator(club.tables, 1, 8), game, uploads[game])
    late = await club.daily.begin(Requester(1, 1, 2, "Bob"))
    assert early.pack_hash == late.pack_hash == uploads[game].hash
