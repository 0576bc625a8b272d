"""Invitations, private tables, `/lobbies`, `/play`, blocks and bans."""

import discord
import pytest

from tests.support.server import Table, answer, labels, parts, places_opened, tick, words


def said(channel):
    return [message for message in channel.history() if not (message.flags.ephemeral or message.is_system())]


async def says(person, message, label):
    return words(answer(await person.click(message, label=label)))


async def pick(person, panel, placeholder, *values):
    [found] = [p for kind in (3, 5) for p in parts(panel, kind) if p["placeholder"].startswith(placeholder)]
    return await person.select(panel, list(values), custom_id=found["custom_id"])


async def test_a_guests_seat_is_held_until_they_answer(server):
    table = await server.open(server.ann, invite=server.bob, access="open", players=2)
    notice = said(server.channel)[-1]
    assert ("**Ann** invites **Bob**" in words(notice), server.pings()) == (
        True,
        [(server.bob.id, True)],
    )
    assert "held for Bob" in await says(server.cy, table.lobby, "Join")
    assert "held for Bob" in await says(server.ann, table.lobby, "Start")
    await server.restart()
    await server.bob.click(notice, label="Decline")
    assert ("**Bob** declined" in words(said(server.channel)[-1]), server.pings()[1:]) == (
        True,
        [(server.ann.id, True)],
    )
    await server.cy.click(table.lobby, label="Join")
    assert ("is full" in words(said(server.channel)[-1]), server.pings()[2:]) == (
        True,
        [(server.ann.id, True)],
    )
    await server.ann.click(said(server.channel)[-1], label="Start")
    assert (await table.stored()).table.names == ["Ann", "Cy"]


async def test_the_host_invites_removes_and_has_it_start_when_full(server):
    table = await server.open(server.ann, server.cy, players=2)
    assert "Only Ann" in await says(server.cy, table.lobby, "Players & invites")
    panel = answer(await server.ann.click(table.lobby, label="Players & invites"))
    await pick(server.ann, panel, "Remove", str(server.cy.id))
    assert "You were removed" in await says(server.cy, table.lobby, "Join")
    await pick(server.ann, panel, "Who can join", "invited")
    assert "by invitation" in await says(server.bob, table.lobby, "Join")
    await pick(server.ann, panel, "When full", "on")
    await pick(server.ann, panel, "Invite", server.bob)
    await server.bob.click(said(server.channel)[-1], label="Join")
    assert table.awaited


async def test_too_many_guests_and_oneself_are_refused(server):
    async def refusal(**options):
        return words(answer(await server.ann.slash(server.channel, "wroth new", **options)))

    assert "3 players, you included" in await refusal(players=2, invite=server.bob, invite_2=server.cy)
    assert "Ann sits at this table already" in await refusal(invite=server.ann)
    assert said(server.channel) == []


async def test_those_concerned_are_told_of_an_expiry_as_they_wish_to_be(server):
    await server.cy.slash(server.channel, "settings", pings=False)
    await server.bob.slash(server.channel, "settings", quiet_from=23, quiet_until=7)
    await server.open(server.ann, invite=server.bob, invite_2=server.cy)
    await server.wait(72)
    await server.restart()
    assert [words(message).count("has expired: nobody") for message in said(server.channel)] == [0, 0, 0, 1]
    assert server.pings() == [(server.bob.id, False), (server.bob.id, False), (server.ann.id, True)]


async def test_a_private_table_never_shows_outside_a_private_thread(server):
    opened = answer(
        await server.ann.slash(server.channel, "peloponnes new", access="private", invite=server.bob)
    )
    [thread] = server.channel.threads
    assert places_opened(opened) == [thread.id]
    inside = server.env.backend.get_channel(thread.id)
    assert inside.type == discord.ChannelType.private_thread.value
    assert {server.ann.id, server.bob.id} <= set(inside.thread_members)
    table = Table(server, "peloponnes", thread, said(thread)[0], [server.ann, server.bob])
    await server.bob.click(table.lobby, label="Join")
    await server.ann.click(table.lobby, label="Start")
    assert table.awaited
    assert "stays in its thread" in words(answer(await server.ann.slash(server.channel, "peloponnes here")))
    assert "There is no" in words(answer(await server.cy.slash(server.channel, "peloponnes board", table=1)))
    await table.press(server.ann, "More", "Find a substitute")
    assert "No table has a seat" in words(answer(await server.cy.slash(server.channel, "lobbies")))
    await server.env.bot.get_channel(thread.id).delete()
    await server.wait(0)
    [table.channel] = server.channel.threads
    again = server.env.backend.get_channel(table.channel.id)
    assert (again.type, {server.ann.id, server.bob.id} <= set(again.thread_members)) == (inside.type, True)
    await table.press(server.bob, "More", "Resign", "Resign")
    assert "No finished games" in words(
        answer(await server.cy.slash(server.channel, "history", player=server.ann))
    )
    again = await table.press(server.bob, "Rematch")
    assert (len(server.channel.threads), said(server.channel)) == (2, [])
    assert places_opened(again) == [max(thread.id for thread in server.channel.threads)]


async def test_lobbies_lists_what_one_can_see_and_join(server):
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= {who: discord.PermissionOverwrite(view_channel=True) for who in (server.ann, server.guild.me)}
    await server.open(
        server.ann, channel=(staff := server.guild.create_text_channel("staff", overwrites=hidden))
    )
    assert "Cy cannot see" in words(answer(await server.ann.slash(staff, "wroth new", invite=server.cy)))
    await server.open(server.ann, invite=server.bob)
    running = await server.start(server.ann, server.bob, game="wroth")
    await running.press(server.bob, "More", "Find a substitute")
    lobby = await server.open(server.ann, game="rococo")
    listed = answer(await server.cy.slash(server.channel, "lobbies"))
    joins = [button["custom_id"] for button in parts(listed, 2) if button["label"] == "Join"]
    assert joins == ["tk:join:4:0:0:1:", "tk:take:3:0:1:0:"]
    for button in parts(listed, 2):
        listed = answer(await server.cy.slash(server.channel, "lobbies"))
        await server.cy.click(listed, custom_id=button["custom_id"])
    assert ("**Cy**" in words(lobby.lobby), (await running.stored()).table.names) == (True, ["Ann", "Cy"])


async def test_members_hear_of_new_lobbies_of_their_games_at_most_once_an_hour(server):
    await tick(server.cy, answer(await server.cy.slash(server.channel, "lobbies")), "Wroth")
    for hours, options, expected in (
        (0, {"game": "rococo"}, 0),
        (0, {"game": "wroth", "invite": server.bob}, 0),
        (0, {"game": "wroth"}, 1),
        (0, {"game": "wroth"}, 1),
        (1, {"game": "wroth"}, 2),
    ):
        await server.open(server.ann, **options)
        await server.wait(hours)
        assert server.pings().count((server.cy.id, True)) == expected
    assert "You have a seat" in await says(server.cy, said(server.channel)[-1], "Join")


async def queue(server, person, *games):
    form = await person.slash(server.channel, "play")
    return answer(await person.submit_modal(form, {"games": games, "pace": ["daily"], "players": ["2"]}))


async def test_the_queue_starts_a_game_that_both_want_across_a_restart(server):
    assert "You are in the queue" in words(await queue(server, server.ann, "wroth", "rococo"))
    assert "Wroth or Rococo" in words(await queue(server, server.cy, "empires"))
    await server.restart()
    matched = await queue(server, server.bob, "rococo", "peloponnes")
    assert "You play **Ann** at Rococo" in words(matched)
    table = Table(server, "rococo", server.channel, said(server.channel)[0], [server.ann, server.bob], 1)
    assert (table.place is not server.channel, len(table.awaited)) == (True, 2)
    assert (places_opened(matched), len(said(server.channel))) == ([table.place.id], 1)
    waiting = answer(await server.cy.slash(server.channel, "play"))
    await server.cy.click(waiting, label="Leave the queue")
    assert "left the queue" in words(waiting)


@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_block_holds_both_ways_at_every_door(server, forgotten):
    shared = await server.open(server.ann, server.bob)
    await server.ann.slash(server.channel, "block", player=server.bob)
    assert "Bob" not in words(shared.lobby)
    if forgotten:
        await server.bob.click(answer(await server.bob.slash(server.channel, "forget-me")), label="Forget me")
        assert "Someone since forgotten" in words(answer(await server.ann.slash(server.channel, "block")))
    running, his = await server.start(server.ann, server.cy), await server.open(server.bob)
    await running.press(server.cy, "More", "Find a substitute")
    refusals = [
        await says(server.bob, shared.lobby, "Join"),
        await says(server.ann, his.lobby, "Join"),
        await says(server.bob, running.board, "Take seat 2"),
        words(
            answer(await server.cy.slash(server.channel, "wroth new", invite=server.ann, invite_2=server.bob))
        ),
    ]
    assert [("not open to" in each, "block" in each) for each in refusals] == [
        (n != 1, n == 1) for n in range(4)
    ]
    assert "No table has a seat" in words(answer(await server.bob.slash(server.channel, "lobbies")))
    await server.ann.slash(server.channel, "unblock", player=server.bob)
    await server.bob.click(shared.lobby, label="Join")
    assert "Bob" in words(shared.lobby)


async def test_a_ban_empties_every_seat_and_outlives_forgetting(server):
    moderator, lobby = server.moderator(), await server.open(server.ann, server.bob)
    running = await server.start(server.ann, server.bob)
    assert "Manage Server" in words(
        answer(await server.ann.slash(server.channel, "gm ban", member=server.bob))
    )
    await moderator.click(
        answer(await moderator.slash(server.channel, "gm ban", member=server.bob)), label="Ban"
    )
    assert ("Bob" in words(lobby.lobby), (await running.stored()).table.people) == (False, [0])
    await server.bob.click(answer(await server.bob.slash(server.channel, "forget-me")), label="Forget me")
    assert str(server.bob.id) not in str(
        [tuple(r) for r in await server.env.bot.database.rows("SELECT * FROM exclusions")]
    )
    assert "banned you" in await says(server.bob, lobby.lobby, "Join")
    for command in ("wroth new", "wroth learn", "lobbies"):
        assert "banned you" in words(answer(await server.bob.slash(server.channel, command)))
    assert "banned Bob" in words(
        answer(await server.cy.slash(server.channel, "wroth new", invite=server.bob))
    )
    await tick(moderator, answer(await moderator.slash(server.channel, "gm ban")), "Someone since forgotten")
    assert "Join" in labels((await server.open(server.bob)).lobby)


async def test_a_moderator_removes_and_replaces_in_a_lobby(server):
    moderator, table = server.moderator(), await server.open(server.ann, server.bob)
    stale = answer(await moderator.slash(server.channel, "gm remove", table=1, seat=1))
    question = answer(
        await moderator.slash(server.channel, "gm replace", table=1, seat=1, newcomer=server.cy)
    )
    await moderator.click(question, label="Replace")
    assert "has changed since you asked" in await says(moderator, stale, "Remove")
    await moderator.click(
        answer(await moderator.slash(server.channel, "gm remove", table=1, seat=2)), label="Remove"
    )
    assert [name in words(table.lobby) for name in ("Ann", "Bob", "Cy")] == [False, False, True]
    assert "You were removed" in await says(server.bob, table.lobby, "Join")


async def test_inviting_by_buttons_keeps_strangers_out_until_the_host_says_otherwise(server):
    table = await server.open(server.ann)
    panel = answer(await server.ann.click(table.lobby, label="Players & invites"))
    stale = answer(await server.ann.click(table.lobby, label="Players & invites"))
    await pick(server.ann, panel, "Invite", server.bob)
    assert "by invitation" in await says(server.cy, table.lobby, "Join")
    [seats] = [each for each in parts(panel, 3) if each["placeholder"] == "Seats: 2"]
    assert [option["value"] for option in seats["options"]] == ["2", "3", "4", "5"]
    assert "2 seats are taken" in words(answer(await pick(server.ann, stale, "Seats", "1")))
    await pick(server.ann, panel, "Seats", "3")
    await pick(server.ann, panel, "Who can join", "open")
    await server.cy.click(table.lobby, label="Join")
    assert "**Cy**" in words(table.lobby)


async def test_bans_have_a_limit_and_one_is_lifted_by_name(server, monkeypatch):
    monkeypatch.setattr("engines.club.exclusions.MOST_BANS", 1)
    moderator = server.moderator()

    async def ban(member):
        return answer(await moderator.slash(server.channel, "gm ban", member=member))

    assert "cannot ban yourself" in words(await ban(moderator))
    asked_earlier = await ban(server.cy)
    await moderator.click(await ban(server.bob), label="Ban")
    assert "at most 1" in words(await ban(server.cy))
    assert "at most 1" in await says(moderator, asked_earlier, "Ban")
    assert "lifted" in words(answer(await moderator.slash(server.channel, "gm unban", member=server.bob)))
    assert "Join" in labels((await server.open(server.bob)).lobby)


async def test_a_notice_keeps_its_buttons_only_while_they_can_be_used(server):
    table = await server.open(server.ann, invite=server.bob, invite_2=server.cy)
    invitation = said(server.channel)[-1]

    def buttons(notice):
        return labels(next(message for message in said(server.channel) if message.id == notice.id))

    assert places_opened(answer(await server.bob.click(invitation, label="Join"))) == [server.channel.id]
    assert buttons(invitation) == ["Join", "Decline"]
    await server.restart()
    await server.cy.click(table.lobby, label="Join")
    full = said(server.channel)[-1]
    assert (buttons(invitation), buttons(full)) == ([], ["Start"])
    begun = answer(await server.bob.click(full, label="Start"))
    assert (buttons(full), places_opened(begun), places_opened(table.lobby)) == (
        [],
        [table.place.id],
        [table.place.id],
    )


async def test_the_queue_refuses_before_its_form(server):
    await server.moderator().slash(server.channel, "gm limits", server=9, person=1)
    await server.open(server.ann)
    asked = await server.ann.slash(server.channel, "play")
    assert (asked.modal, "1 open table for each person" in words(answer(asked))) == (None, True)
