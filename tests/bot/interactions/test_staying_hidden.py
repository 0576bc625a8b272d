"""A game that goes on somewhere else is shown to nobody new, and always has a board."""

import pytest

from bot.features.daily.controls import StartDaily
from bot.features.help.controls import ShowRules
from bot.features.lobby.controls import Join, Rematch, ShowSettings
from bot.features.log.controls import ShowLog
from bot.features.records.controls import ExportRecord
from bot.features.review.controls import PlayOn
from tests.support import hidden
from tests.support.server import answer, parts, words


async def finished(server, channel=None):
    table = await server.start(server.ann, server.bob, channel=channel)
    await table.move_by_typing(table.awaited[0])
    await server.env.bot.tables.moves.resign(table.id, server.bob.id)
    await server.env.settle()
    return table


async def play_on(server, channel, person=None):
    control = PlayOn(1, has_seat=True)
    [said] = await hidden.press_each(server, person or server.ann, [control], channel)
    return said


async def place_of(server, number):
    """The channel or thread that shows the table's board."""
    bot = server.env.bot
    place = await bot.courier.place_of(await bot.tables.directory.get(number))
    posted = server.env.backend.messages[place].values()
    assert any(f"tk:more:{number}:" in str(message.components) for message in posted)
    return bot.get_channel(place)


async def outsider_gets(server, action, number):
    [said] = await hidden.press_each(server, server.cy, [action(number)])
    return not said.startswith("⛔")


def said_in_public(server):
    return "\n".join(words(message) for message in server.channel.history(viewer=server.cy))


async def test_playing_on_stays_in_the_members_private_thread(server):
    thread = await hidden.members_thread(server, server.ann, server.bob)
    await finished(server, thread)
    await play_on(server, thread)
    assert (await place_of(server, 2)).id == thread.id
    await server.env.bot.tables.moves.resign(2, server.ann.id)
    assert not await outsider_gets(server, ExportRecord, 2)


async def test_playing_on_from_a_hidden_game_in_a_public_channel_is_private(server):
    await finished(server, hidden.hidden_channel(server, server.ann, server.bob))
    await play_on(server, server.channel)
    assert (await place_of(server, 2)).is_private()
    assert ("Ann" in said_in_public(server), await outsider_gets(server, ShowLog, 2)) == (False, False)


async def test_playing_on_from_a_hidden_game_is_refused_where_it_cannot_be_private(server):
    await finished(server, hidden.hidden_channel(server, server.ann, server.bob))
    assert "text channel" in await play_on(server, await hidden.forum_post(server))
    assert await server.env.bot.tables.directory.table(2) is None


async def test_playing_on_in_a_forums_post_stays_in_the_post(server):
    post = await hidden.forum_post(server)
    await finished(server, post)
    await play_on(server, post)
    assert (await place_of(server, 2)).id == post.id


async def test_playing_on_from_a_past_daily_in_direct_messages_has_a_board(server):
    await hidden.press_each(server, server.ann, [StartDaily()])
    await server.env.bot.tables.moves.resign(1, server.ann.id)
    await server.wait(25)
    ann = server.ann.user
    await play_on(server, ann.dm_channel, ann)
    assert any("tk:more:2:" in str(parts(message, 2)) for message in ann.dm_channel.history())


@pytest.mark.parametrize("kind", ["thread", "channel"])
async def test_one_player_cannot_bring_a_hidden_game_into_the_open(server, kind):
    people = (server.ann, server.bob)
    place = (
        await hidden.members_thread(server, *people)
        if kind == "thread"
        else hidden.hidden_channel(server, *people)
    )
    table = await server.start(*people, channel=place)
    said = words(answer(await server.ann.slash(server.channel, "peloponnes here")))
    assert ("cannot see it now" in said, await outsider_gets(server, ShowLog, 1)) == (True, False)
    assert "on its way" in words(await table.slash(server.ann, "here"))


async def test_a_game_moves_between_channels_with_the_same_readers(server):
    first, second = (hidden.hidden_channel(server, server.ann, server.bob, name=name) for name in "ab")
    wider = hidden.hidden_channel(server, server.ann, server.bob, server.cy)
    await server.start(server.ann, server.bob, channel=first)
    for channel in (second, wider):
        await server.ann.slash(channel, "peloponnes here")
    assert (await place_of(server, 1)).id == second.id


async def test_a_game_is_not_brought_where_an_opponent_cannot_follow(server):
    await server.start(server.ann, server.bob)
    reply = await server.ann.slash(hidden.hidden_channel(server, server.ann), "peloponnes here")
    assert "Bob cannot see this channel" in words(answer(reply))


@pytest.mark.parametrize("fate", ["deleted", "locked"])
async def test_a_game_that_loses_a_members_private_thread_goes_on_in_private(server, fate):
    place = await hidden.members_thread(server, server.ann, server.bob)
    await server.start(server.ann, server.bob, channel=place)
    for _ in range(2):
        if fate == "deleted":
            await hidden.delete(server, place)
        else:
            await hidden.change_thread(server, place, locked=True)
        lost, place = place, await place_of(server, 1)
        assert (place.id != lost.id, place.type.name) == (True, "private_thread")
        assert server.bob.id in server.env.backend.get_channel(place.id).thread_members
    assert ("Ann" in said_in_public(server), await outsider_gets(server, ShowLog, 1)) == (False, False)
    assert "cannot see it now" in words(answer(await server.ann.slash(server.channel, "peloponnes here")))


async def test_a_lobby_that_loses_a_members_private_thread_goes_on_in_private(server):
    thread = await hidden.members_thread(server, server.ann)
    await server.open(server.ann, channel=thread)
    await hidden.delete(server, thread)
    assert ("Ann" in said_in_public(server), await outsider_gets(server, Join, 1)) == (False, False)


async def test_a_rematch_stays_in_the_members_private_thread(server):
    thread = await hidden.members_thread(server, server.ann, server.bob)
    await finished(server, thread)
    await hidden.press_each(server, server.ann, [Rematch(1)])
    assert (await server.env.bot.tables.directory.get(2)).channel_id == thread.id
    assert not await outsider_gets(server, ShowSettings, 2)


async def test_a_rematch_is_not_opened_in_a_deleted_thread(server):
    thread = await hidden.members_thread(server, server.ann, private=False)
    await finished(server, thread)
    await hidden.delete(server, thread)
    [said] = await hidden.press_each(server, server.ann, [Rematch(1)])
    assert ("New table" in said, await server.env.bot.tables.directory.table(2)) == (True, None)


async def test_a_rematch_is_not_opened_from_another_server(server):
    await finished(server)
    other = server.env.create_guild()
    channel, ann = other.create_text_channel("games"), other.add_member(server.ann.user)
    await server.env.settle()
    [said] = await hidden.press_each(server, ann, [Rematch(1)], channel)
    assert (said[0], await server.env.bot.tables.directory.table(2)) == ("⛔", None)


async def test_a_daily_whose_thread_fails_to_open_is_not_shown_in_the_channel(server):
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=2)
    await hidden.press_each(server, server.ann, [StartDaily()])
    for _ in range(60):
        await server.wait(0.1)
    await hidden.press_each(server, server.ann, [ShowRules(1)])
    assert (await place_of(server, 1)).type.name == "private_thread"
