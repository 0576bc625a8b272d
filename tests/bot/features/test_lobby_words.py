"""What a lobby, its roll call and its panels tell people, and that it stays true."""

from tests.bot.features.test_evening import HOUR, set_time
from tests.bot.features.test_finding_a_game import pick, said, says
from tests.support.server import answer, labels, links, parts, words


async def test_a_late_roll_call_says_whom_it_waits_for_and_then_who_plays(server):
    midnight = int(server.wall.now)
    table = await server.open(server.ann, server.bob, server.cy, time="01:00")
    await server.restart(hours_down=1)
    await server.wait(0)
    for person in (server.ann, server.bob):
        await person.click(table.lobby, label="I’m here")
    until = f"<t:{midnight + HOUR + 600}:t>"
    assert f"It waits for **Cy** until {until}, and then starts." in words(table.lobby)
    call = words(said(server.channel)[-1])
    assert (until in call, f"Here: **Ann** and **Bob**\nNot yet: <@{server.cy.id}>" in call) == (True, True)

    await server.restart(hours_down=0.125)
    await server.wait(1 / 6 - 0.02)
    later = f"<t:{midnight + HOUR + 1050}:t>"
    assert [later in words(each) for each in (table.lobby, said(server.channel)[-1])] == [True, True]
    await server.wait(0.03)
    call = said(server.channel)[-1]
    assert f"started with **Ann** and **Bob**, and without <@{server.cy.id}>" in words(call)
    assert links(call) == {"Go to the table": table.place.id}
    assert [user_id for user_id, _ in server.pings()].count(server.cy.id) == 1
    await server.env.bot.tables.privacy.forget(server.cy.id)
    assert (await table.stored()).table.absent == []


async def test_a_time_makes_the_usual_pace_live_and_offers_blitz(server):
    table = await server.open(server.ann, players=2)
    understood = await set_time(server, table, "20:00")
    assert ("now has 10 minutes" in words(understood), "10 minutes for each" in words(table.lobby)) == (
        True,
        True,
    )
    details = {each["value"]: each["description"] for each in parts(understood, 3)[0]["options"]}
    assert details["blitz"].startswith("For an evening: 1 hour at most")
    settings = answer(await pick(server.ann, understood, "Pace", "blitz"))
    assert ("1 hour at most" in words(table.lobby), "computer decides" in words(table.lobby)) == (True, False)
    assert "SHA-256" in words(settings).splitlines()[-1]


async def test_a_pace_that_the_host_chose_outlives_a_time(server):
    table = await server.open(server.ann)
    await table.set(pace="hourly")
    assert "pace" not in words(await set_time(server, table, "20:00"))
    await table.set(pace="daily")
    await set_time(server, table, "21:00", label="Change time")
    assert "24 hours for each" in words(table.lobby)


async def test_inviting_says_what_it_changed_and_the_guest_is_led_to_the_lobby(server):
    table = await server.open(server.ann, time="20:00")
    panel = answer(await server.ann.click(table.lobby, label="Players & invites"))
    panel = answer(await pick(server.ann, panel, "Invite", server.bob))
    assert "now by invitation, with 2 seats" in words(panel)
    notice = said(server.channel)[-1]
    assert words(notice).splitlines()[2].startswith("10 minutes for each decision")
    [button] = parts(answer(await server.bob.click(notice, label="Join")), 2)
    assert button["url"].endswith(f"/{server.channel.id}/{table.lobby.id}")


async def test_a_running_games_post_can_be_followed_and_keeps_its_names_current(server):
    table = await server.start(server.ann, server.bob)
    assert (labels(table.lobby), "<#" in words(table.lobby)) == (["Go to the table", "Follow"], False)
    assert "You play at this table" in await says(server.ann, table.lobby, "Follow")
    assert "how table 1 ends" in await says(server.cy, table.lobby, "Follow")
    await server.bob.click(answer(await server.bob.slash(server.channel, "forget-me")), label="Forget me")
    assert ("Bob" in words(table.lobby), "Former player" in words(table.lobby)) == (False, True)
