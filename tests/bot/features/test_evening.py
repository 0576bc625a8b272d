"""An evening, as its players see it: a table for a time, the blitz pace, and the host's terms."""

from tests.bot.features.test_finding_a_game import pick, said, says
from tests.support.server import answer, labels, parts, words

HOUR = 3600


async def set_time(server, table, time, zone="", label="Set a time"):
    form = await server.ann.click(table.lobby, label=label)
    return answer(await server.ann.submit_modal(form, {"time": time, "zone": zone}))


async def test_a_table_is_set_for_a_time_reminds_once_and_starts_with_those_who_are_there(server):
    midnight, table = int(server.wall.now), await server.open(server.ann)
    assert "Only Ann" in await says(server.bob, table.lobby, "Set a time")
    assert "a day and a time" in words(await set_time(server, table, "soon"))
    understood = await set_time(server, table, "20:00")
    assert "no time zone, so I used UTC" in words(understood)
    form = await server.ann.click(understood, label="Set my time zone")
    typed = form.modal["components"][0]["component"]["value"]
    understood = answer(await server.ann.submit_modal(form, {"time": typed, "zone": "UTC+2"}))
    assert ("20:00 (UTC+2)" in words(understood), labels(understood)) == (True, [])
    assert (f"<t:{midnight + 18 * HOUR}:F>" in words(table.lobby), "Start" in labels(table.lobby)) == (
        True,
        False,
    )
    assert f"Starts <t:{midnight + 18 * HOUR}:F>" in words(
        answer(await server.bob.slash(server.channel, "lobbies"))
    )
    await server.cy.slash(server.channel, "settings", pings=False)
    for person in (server.bob, server.cy):
        await person.click(table.lobby, label="Join")
    assert server.pings() == []

    await server.wait(17.75)
    await server.restart()
    reminder = said(server.channel)[-1]
    assert server.pings() == [(server.ann.id, True), (server.bob.id, True)]
    assert "checked in" in await says(server.bob, reminder, "I’m here")
    await server.cy.click(table.lobby, label="I’m here")
    await server.wait(0.25)
    assert (await table.stored()).table.names == ["Bob", "Cy"]
    assert (len(table.boards), labels(said(server.channel)[-1])) == (1, [])


async def test_those_who_signed_up_hear_of_a_new_time_and_that_too_few_came(server):
    table = await server.open(server.ann, server.bob)
    await set_time(server, table, "20:00")
    assert "is now set for" in words(said(server.channel)[-1])
    await set_time(server, table, "", label="Change time")
    assert "no set time any more" in words(said(server.channel)[-1])
    await set_time(server, table, "01:00")
    assert server.pings() == [(server.bob.id, True)] * 3
    await server.wait(0.75)
    await server.ann.click(table.lobby, label="I’m here")
    await server.wait(0.25)
    assert "needs 1 more player. It waits 15 minutes" in words(said(server.channel)[-1])
    await server.wait(0.25)
    assert "closed, since too few came" in words(said(server.channel)[-1])
    assert ("Too few came" in words(table.lobby), labels(table.lobby)) == (True, [])
    assert [user_id for user_id, _ in server.pings()[5:]] == [server.bob.id, server.ann.id]


async def test_the_lobby_says_how_long_blitz_lasts_and_what_the_host_asks_for(server):
    table = await server.open(server.ann, players=2)
    await table.set(pace="blitz")
    settings = answer(await server.ann.click(table.lobby, label="Settings"))
    shown = [each["placeholder"] for each in parts(settings, 3)]
    assert shown[:3] == [
        "Pace: Blitz",
        "When time is up: The computer decides",
        "Hints: Only in casual games",
    ]
    players = answer(await server.ann.click(table.lobby, label="Players & invites"))
    await pick(server.ann, players, "Reliability", "80")
    await pick(server.ann, players, "Ratings", "1200-")
    for fact in ("45 seconds", "1 hour at most", "At least 80%", "200 or more"):
        assert fact in words(table.lobby)
    assert "outside its host’s range" in await says(server.bob, table.lobby, "Join")
