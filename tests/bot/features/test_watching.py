"""`/watch`, following a table, and the suggestions of `table` options."""

from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest
from discord import app_commands

from bot.features.watch import panel
from bot.features.watch.controls import Follow, ShowWatchable
from bot.interactions import table_option
from bot.messages import screen
from bot.messages.limits import breaches
from bot.messages.post import page_turners
from bot.messages.writer import MarkdownWriter
from engines.club import spectators
from engines.games import GAMES
from engines.store.models.settings import Person
from engines.store.models.table import Seat, Status, Table
from tests.support import hidden
from tests.support.server import SILENT, answer, labels, links, pictures, words


async def press_follow(server, person, table_id=1, channel=None):
    [said] = await hidden.press_each(server, person, [Follow(table_id)], channel)
    return said


async def finish(server, table_id=1):
    question = answer(await server.bob.slash(server.channel, "peloponnes resign", table=table_id))
    await server.bob.click(question, label="Resign")


def told(person):
    channel = person.user.dm_channel
    return [m for m in (channel.history() if channel else ()) if "you followed" in words(m)]


async def rows(server):
    return await server.env.bot.database.column("SELECT user_id FROM spectators")


async def suggested(person, channel, command, typed=""):
    return [choice["name"] for choice in await person.autocomplete(channel, command, "table", typed)]


async def test_a_spectator_looks_follows_and_is_told_once(server):
    table, cy = await server.start(server.ann, server.bob), server.cy
    await server.start(server.ann, server.bob, channel=hidden.hidden_channel(server, server.ann, server.bob))
    await server.open(server.ann)
    listed = answer(await cy.slash(server.channel, "watch"))
    assert (labels(listed), links(listed)) == (["Board", "Follow", "Visit"], {"Visit": table.place.id})
    assert "Follow" not in labels(answer(await server.ann.slash(server.channel, "watch")))
    assert pictures(answer(await cy.click(listed, label="Board")))
    await cy.click(listed, label="Follow")
    assert "Unfollow" in labels(listed)

    await server.restart()
    await finish(server)
    await server.restart()
    await server.wait(1)
    [message] = told(cy)
    assert ("table 1" in message.content, "**Ann** wins!" in message.content) == (True, True)
    assert (message.flags.value & SILENT, await rows(server)) == (0, [])
    assert "none to watch" in words(answer(await cy.slash(server.channel, "watch")))
    assert "No game is running" in await press_follow(server, cy)


async def test_following_toggles_and_names_each_cause_of_a_refusal(server, monkeypatch):
    monkeypatch.setattr(spectators, "MOST_FOLLOWED", 1)
    for _ in range(2):
        await server.start(server.ann, server.bob)
    assert "You play at this table" in await press_follow(server, server.ann)
    assert "I will tell you" in await press_follow(server, server.cy)
    assert "at most 1 table" in await press_follow(server, server.cy, 2)
    assert "no longer follow" in await press_follow(server, server.cy)
    await server.env.bot.tables.scheduler.set_person(server.cy.id, Person(direct_messages=False))
    assert ("/settings" in await press_follow(server, server.cy), await rows(server)) == (True, [])


async def test_each_spectator_is_told_as_they_wish_or_not_at_all(server):
    await server.start(server.ann, server.bob)
    people = asleep, unwilling, gone, forgotten = [server.member(f"P{n}") for n in range(4)]
    for person in people:
        await press_follow(server, person)
    set_person = server.env.bot.tables.scheduler.set_person
    await set_person(asleep.id, Person(quiet=(23, 7)))
    await set_person(unwilling.id, Person(direct_messages=False))
    server.env.backend.remove_member(server.guild.id, gone.id)
    await forgotten.click(answer(await forgotten.slash(server.channel, "forget-me")), label="Forget me")
    mo = server.moderator()
    await mo.click(answer(await mo.slash(server.channel, "gm end", table=1)), label="End")
    assert ([len(told(person)) for person in people], await rows(server)) == ([1, 0, 0, 0], [])
    [message] = told(asleep)
    assert ("A moderator ended the game." in words(message), "wins" in words(message)) == (True, False)
    assert message.flags.value & SILENT


async def test_nobody_is_told_of_a_table_that_has_moved_out_of_their_sight(server):
    await server.start(server.ann, server.bob)
    insider = server.member("Di")
    for person in (server.cy, insider):
        await press_follow(server, person)
    await server.ann.slash(hidden.hidden_channel(server, server.ann, server.bob, insider), "peloponnes here")
    await finish(server)
    assert (len(told(server.cy)), len(told(insider)), await rows(server)) == (0, 1, [])


async def test_in_a_private_thread_only_those_who_are_still_in_it_are_told(server):
    leaver = server.member("Di")
    thread = await hidden.members_thread(server, server.ann, server.bob, server.cy, leaver)
    await server.start(server.ann, server.bob, channel=thread)
    for person in (server.cy, leaver):
        await press_follow(server, person, channel=thread)
    await server.env.bot.http.remove_user_from_thread(thread.id, leaver.id)
    await finish(server)
    assert (len(told(server.cy)), len(told(leaver))) == (1, 0)


@pytest.mark.parametrize(("status", "code", "messages"), [(403, 50007, 0), (400, 40003, 1), (503, 0, 1)])
async def test_closed_direct_messages_are_given_up_and_a_failure_is_not(server, status, code, messages):
    await server.start(server.ann, server.bob)
    await press_follow(server, server.cy)
    channel_id = await server.env.bot.courier.messenger.direct_channel(server.cy.id)
    server.env.inject_error("POST", f"/channels/{channel_id}/messages", status=status, code=code)
    await finish(server)
    assert told(server.cy) == []
    await server.wait(1)
    assert (len(told(server.cy)), await rows(server)) == (messages, [])


async def test_following_keeps_the_page_of_the_list(server, monkeypatch):
    monkeypatch.setattr(panel, "ON_A_PAGE", 1)
    for _ in range(2):
        await server.start(server.ann, server.bob)
    listed = answer(await server.cy.slash(server.channel, "watch"))
    assert "table 2" in words(listed)
    await server.cy.click(listed, label="1 more page ›")
    await server.cy.click(listed, label="Follow")
    assert ("table 1" in words(listed), labels(listed)) == (
        True,
        ["Board", "Unfollow", "Visit", "‹ Previous"],
    )


async def test_every_table_option_is_a_number_with_suggestions(server):
    commands = [
        each for each in server.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)
    ]
    options = [option for each in commands if (option := each.get_parameter("table"))]
    assert {(each.type, each.autocomplete) for each in options} == {
        (discord.AppCommandOptionType.integer, True)
    }


async def test_suggestions_put_the_likeliest_first_and_tell_no_secret(server):
    ann, bob, cy, mo, channel = server.ann, server.bob, server.cy, server.moderator(), server.channel
    secret = server.member("Secret")
    await server.start(ann, secret, channel=await hidden.members_thread(server, ann, secret))
    second = await server.start(ann, bob)
    await server.start(bob, cy)
    names = [" and ".join((await server.env.bot.tables.directory.get(n)).names) for n in (2, 3)]

    everything = [f"3 · Peloponnes · {names[1]}", f"2 · Peloponnes · {names[0]}", "1 · Peloponnes"]
    assert await suggested(mo, channel, "gm pause") == everything
    assert (await suggested(mo, second.place, "gm pause"))[0] == everything[1]
    for typed, expected in (("cy", [0]), ("#2", [1]), (everything[1], [1]), ("1", [2]), ("secret", [])):
        assert await suggested(mo, channel, "gm pause", typed) == [everything[n] for n in expected], typed
    assert await suggested(cy, channel, "gm pause") == []
    assert await suggested(cy, channel, "peloponnes board", "1") == []
    assert await suggested(ann, channel, "wroth move") == []
    assert [label[0] for label in await suggested(cy, channel, "peloponnes move")] == ["3"]
    assert any(
        "your move" in label for label in await suggested(second.awaited[0], channel, "peloponnes move")
    )
    await finish(server, 3)
    assert await suggested(ann, channel, "peloponnes export") == [f"3 · finished · {names[1]}"]
    assert [label[0] for label in await suggested(cy, channel, "peloponnes log")] == ["2", "3"]


@pytest.mark.parametrize(
    ("sent", "read"), [("12 · Wroth · Ann and Bob", 12), ("#12", 12), (12, 12), ("Ann", "Ann")]
)
def test_a_label_is_taken_for_its_tables_number(sent, read):
    options = [{"name": "move", "value": "3 coins"}, {"name": "table", "value": sent}]
    table_option.accept_label(SimpleNamespace(data={"options": [{"name": "move", "options": options}]}))
    assert [option["value"] for option in options] == ["3 coins", read]


def test_a_page_of_the_longest_names_fits_a_phone():
    seats = [Seat("W" * 32, number) for number in range(6)]
    table = Table(123456, "empires", 1, 1, 6, "", b"", Status.RUNNING, seats=seats)
    entries = [
        panel.Entry(replace(table, id=table.id + n), 1, Follow(table.id + n, page=2), following=True)
        for n in range(panel.ON_A_PAGE)
    ]
    say = MarkdownWriter()
    post = panel.watchable(say, GAMES, entries, page_turners(say, ShowWatchable(), 2, 50))
    assert breaches(post) == []
    assert screen.height(post.parts) <= screen.HEIGHT - screen.PRIVATE_FOOTER
