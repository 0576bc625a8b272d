"""The hall of fame reads the winner that was stored with each league."""

from engines.club.leagues import standings
from tests.bot.features.test_league_reports import play_a_round, started


async def test_it_works_out_no_standings_and_still_follows_a_correction(server, monkeypatch):
    league, leagues = await started(server, 2, "swiss"), server.env.bot.club.leagues
    await play_a_round(league)

    async def winners():
        with monkeypatch.context() as patched:
            patched.delattr(standings, "table")
            return [each.entrant.name for each in await leagues.champions(server.guild.id)]

    assert await winners() == ["P0"]
    await league.moderator.slash(server.channel, "league correct", table=1, player=league.people[1], place=1)
    assert await winners() == ["P1"]
