from tests.support.server import answer, words

FIELDS = {"format": ["swiss"], "games": ["wroth"], "players": ["2"], "pace": ["daily"]}


async def say(server, person, name, **options):
    return words(answer(await person.slash(server.channel, name, **options)))


async def new_league(server, moderator, dates):
    form = await moderator.slash(server.channel, "league new")
    return words(answer(await moderator.submit_modal(form, FIELDS | {"dates": dates})))


async def test_an_offset_is_suggested_and_said_back_with_the_usual_sign(server):
    [offered] = await server.ann.autocomplete(server.channel, "settings", "time_zone", "GMT+2")
    assert offered["name"] == "UTC+2"
    assert "UTC+2, where it is now" in await say(server, server.ann, "settings", time_zone=offered["value"])
    assert (await server.env.bot.tables.directory.person(server.ann.id)).zone == "Etc/GMT-2"


async def test_only_a_moderator_sets_the_servers_zone(server):
    moderator = server.moderator()
    assert "⛔" in await say(server, server.ann, "gm time-zone", zone="Tokyo")
    assert "could be “Europe/Dublin”" in await say(server, moderator, "gm time-zone", zone="IST")
    assert "Time zone: UTC," in await say(server, moderator, "gm setup")
    [offered, *_] = await moderator.autocomplete(server.channel, "gm time-zone", "zone", "Mumb")
    assert "Time zone: Asia/Kolkata," in await say(server, moderator, "gm time-zone", zone=offered["name"])


async def test_a_leagues_dates_are_in_the_moderators_zone_or_else_the_servers(server):
    moderator, dates = server.moderator(), "2027-02-01 6:00 PM to 2027-05-01"
    await say(server, moderator, "gm time-zone", zone="JST")
    assert "Monday, 1 February 2027, 18:00 (Asia/Tokyo)" in await new_league(server, moderator, dates)
    await say(server, moderator, "settings", time_zone="UTC")
    assert "Monday, 1 February 2027, 18:00 (UTC)" in await new_league(server, moderator, dates)
