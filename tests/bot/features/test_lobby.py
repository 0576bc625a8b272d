from functools import partial

import discord
import pytest

from engines.core.errors import Refusal
from engines.tables import lobby
from tests.support.server import answer, labels, words


async def refused(person, table, label):
    reply = answer(await person.click(table.lobby, label=label))
    assert reply.ephemeral
    return words(reply)


async def test_people_and_computers_come_and_go(server):
    table = await server.open(server.ann, server.bob, players=3)
    assert labels(table.lobby) == [
        "Join",
        "Leave",
        "Add computer",
        "Players & invites",
        "Start",
        "Settings",
        "Rules",
    ]
    assert "already sit" in await refused(server.bob, table, "Join")
    assert "only Ann can start" in await refused(server.bob, table, "Start")
    assert "do not sit" in await refused(server.cy, table, "Add computer")
    await server.bob.click(table.lobby, label="Add computer")
    assert "Computer 1" in words(table.lobby)
    assert labels(table.lobby) == [
        "Leave",
        "Remove computer",
        "Players & invites",
        "Start",
        "Settings",
        "Rules",
    ]
    with pytest.raises(Refusal, match="full"):
        await server.env.bot.tables.lobby.change(
            table.id, partial(lobby.join, user_id=server.cy.id, name="Cy")
        )
    await server.bob.click(table.lobby, label="Remove computer")
    await server.ann.click(table.lobby, label="Leave")
    assert "Ann" not in words(table.lobby)
    assert "Computer" not in words(table.lobby)
    await server.bob.click(table.lobby, label="Leave")
    assert "closed" in words(table.lobby)
    assert labels(table.lobby) == []


async def test_a_lobby_outlives_a_restart(server):
    table = await server.open(server.ann)
    await server.restart()
    await server.bob.click(table.lobby, label="Join")
    await server.ann.click(table.lobby, label="Start")
    assert table.place.is_thread
    assert table.place.mention in words(table.lobby)
    pinged = [user_id for post in table.posts for user_id in table.pinged(post)]
    assert sorted(pinged) == [server.ann.id, server.bob.id]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 6}, "1 to 5 players, not 6"),
        ({"players": 2, "computers": 2}, "room for you and 1 computer, not 2"),
        ({"computers": -1}, "not -1"),
    ],
)
async def test_an_impossible_table_is_refused_in_private(server, options, cause):
    reply = answer(await server.ann.slash(server.channel, "peloponnes new", **options))
    assert reply.ephemeral
    assert cause in words(reply)


async def test_a_missing_permission_is_named(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("bare", overwrites=overwrites)
    assert "without Attach Files" in words(answer(await server.ann.slash(channel, "peloponnes new")))


async def test_a_table_cannot_be_opened_in_direct_messages(server):
    assert "server's channel" in words(answer(await server.ann.user.slash("peloponnes new")))


async def test_help_opens_a_table(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    lobby = answer(await server.ann.click(page, label="Play Peloponnes"))
    assert not lobby.ephemeral
    assert "Ann" in words(lobby)


@pytest.mark.parametrize(
    "name", ["@everyone", "**b** <@1> `x` ||s||", "[a](https://e.example)", "# 山田 محمد 🎲"]
)
async def test_a_name_stays_text_and_pings_nobody(server, name):
    odd = server.member(name)
    table = await server.start(odd, server.bob)
    await table.play(table.move_by_clicks, moves=2)
    for post in (table.lobby.message, *table.posts):
        assert not post.mention_everyone
        assert set(table.pinged(post) if post.id != table.lobby.id else []) <= {odd.id, server.bob.id}
        assert name not in words(post).replace("\\#", "")
    escapes_and_marks = dict.fromkeys(map(ord, "\\\u200b\u2067\u2069"))
    assert name in words(table.posts[1]).translate(escapes_and_marks)


async def test_factions_and_settings_are_picked_in_the_lobby(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    await table.pick(server.bob, "faction", "ash")
    assert "**Bob** · Ash Riders" in words(table.lobby)
    assert "Bob has picked that" in words(await table.pick(server.ann, "faction", "ash"))
    assert "Only Ann" in words(await table.pick(server.bob, "mode", "co-op"))
    assert "automaton leads the Ash Riders" in words(await table.pick(server.ann, "mode", "wildfire"))
    await table.pick(server.bob, "faction", "?")
    await table.pick(server.ann, "mode", "wildfire")
    assert "**Mode:** Together: Wildfire" in words(table.lobby)
    await table.pick(server.ann, "faction", "tide")
    await server.ann.click(table.lobby, label="Start")
    armies = (await table.stored()).view(None).known.armies
    assert (armies[0].faction.id, armies[2].faction.id) == ("tide", "ash")
