"""An evening, as its players see it: a table for a time, the blitz pace, and the host's terms."""

from tests.bot.features.test_finding_a_game import pick, said, says
from tests.bot.test_restore import back_up, restore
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
    assert f"Starts <t:{midnight + 18 * HOUR}:F>" in words(
        answer(await server.bob.slash(server.channel, "tables"))
    )
    assert server.pings() == []

    await server.wait(17.75)
    await server.restart()
    reminder = said(server.channel)[-1]
    assert server.pings() == [(server.ann.id, True), (server.bob.id, True)]
    assert "checked in" in await says(server.bob, reminder, "I’m here")
    waiting = answer(await server.cy.slash(server.channel, "next"))
    assert "checked in" in await says(server.cy, waiting, "I’m here")
    await server.wait(0.25)
    assert (await table.stored()).table.names == ["Bob", "Cy"]
    assert (len(table.boards), labels(said(server.channel)[-1])) == (1, ["Go to the table"])


async def test_a_time_from_now_asks_for_no_zone_which_would_move_it(server):
    table = await server.open(server.ann)
    understood = await set_time(server, table, "in 2 hours")
    assert f"<t:{int(server.wall.now) + 2 * HOUR}:F>" in words(table.lobby)
    assert "Set my time zone" not in labels(understood)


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
        "If late: The computer decides",
        "Hints: Only in casual games",
    ]
    players = answer(await server.ann.click(table.lobby, label="Players & invites"))
    await pick(server.ann, players, "Reliability", "80")
    await pick(server.ann, players, "Ratings", "1200-")
    for fact in ("45 seconds", "1 hour at most", "Finish 80% of games", "200 or more"):
        assert fact in words(table.lobby)
    assert "outside its host’s range" in await says(server.bob, table.lobby, "Join")


async def test_a_private_table_is_opened_for_a_time_and_its_guest_is_told_when(server):
    eight = f"<t:{int(server.wall.now) + 20 * HOUR}:F>"
    refusal = answer(await server.ann.slash(server.channel, "wroth new", time="2001-01-01 20:00"))
    assert (refusal.ephemeral, "has passed" in words(refusal), said(server.channel)) == (True, True, [])
    opened = await server.ann.slash(
        server.channel, "wroth new", time="8pm", access="private", invite=server.bob
    )
    assert (answer(opened).ephemeral, "I used UTC" in words(answer(opened))) == (True, True)
    [thread] = server.channel.threads
    assert [eight in words(message) for message in said(thread)] == [True, True]
    assert eight in await says(server.bob, said(thread)[-1], "Join")
    await server.wait(19.75)
    assert (labels(said(thread)[-1]), said(server.channel)) == (["I’m here", "Leave"], [])


async def test_a_reminder_that_discord_fails_to_take_costs_nobody_their_seat(server):
    table = await server.open(server.ann, server.bob, server.cy, time="01:00")
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", times=None)
    await server.wait(0.75)
    for person in (server.ann, server.bob):
        await person.click(table.lobby, label="I’m here")
    await server.wait(0.5)
    assert (await server.env.bot.tables.directory.get(table.id)).names == ["Ann", "Bob", "Cy"]
    server.env.backend.faults.clear()
    await server.restart()
    assert server.pings()[-1] == (server.cy.id, True)
    await server.cy.click(said(server.channel)[-1], label="I’m here")
    assert (await table.stored()).table.names == ["Ann", "Bob", "Cy"]


async def test_after_a_restore_everyone_is_asked_again(server):
    table = await server.open(server.ann, server.bob, server.cy, time="01:00")
    await server.wait(0.75)
    for person in (server.ann, server.bob):
        await person.click(table.lobby, label="I’m here")
    await back_up("command")
    await server.cy.click(table.lobby, label="I’m here")
    await restore(server)
    assert [user_id for user_id, _ in server.pings()[3:]] == [server.ann.id, server.bob.id, server.cy.id]
