"""The one welcome that a server gets."""

import discord
import pytest

from bot.delivery import sending
from bot.features.gm.controls import ShowSetup
from bot.features.help.controls import ChooseGame
from engines.store.database import Database
from engines.store.downtime import Beat, DowntimeStore
from engines.store.notes import NoteStore
from engines.store.server_posts import ServerPostStore
from tests.bot.test_restore import back_up, restore
from tests.support.invitation import invite, join
from tests.support.server import SILENT, parts

DAY = 86400


def sent(server):
    return [r for r in server.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]


def closed(guild, name, **denied):
    """Nobody has these permissions in it, so neither has the bot."""
    return guild.create_text_channel(
        name, overwrites={guild.default_role: discord.PermissionOverwrite(**denied)}
    )


async def test_one_silent_welcome_with_learn_play_and_set_up_goes_to_the_system_channel(server):
    system = server.guild.create_text_channel("arrivals")
    server.env.backend.guilds[server.guild.id].system_channel_id = system.id
    await invite(server)
    [welcome], [request] = system.history(), sent(server)
    assert [(button["label"], button["custom_id"]) for button in parts(welcome, 2)] == [
        ("Learn", str(ChooseGame(learning=True))),
        ("Play", str(ChooseGame())),
        ("Set up", str(ShowSetup())),
    ]
    assert request.json["flags"] & SILENT

    server.env.backend.delete_message(system.id, welcome.id)
    await server.restart(hours_down=1)
    await invite(server)
    await server.wait(1)
    assert len(sent(server)) == 1


@pytest.mark.parametrize("still_there", [False, True])
async def test_a_server_whose_data_is_gone_is_welcomed_anew_unless_its_welcome_is_in_view(
    server, still_there
):
    await invite(server)
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle()
    await server.wait(31 * 24)
    if not still_there:
        server.env.backend.delete_message(server.channel.id, server.channel.last_message.id)
    await invite(server)
    assert (len(server.channel.history()), len(sent(server))) == (1, 1 if still_there else 2)


async def test_it_waits_for_a_channel_where_it_may_post_without_asking_discord(server):
    guild = server.env.create_guild()
    system = closed(guild, "arrivals", send_messages=False)
    server.env.backend.guilds[guild.id].system_channel_id = system.id
    await invite(server, guild)
    await server.wait(1)
    assert not sent(server)
    general = guild.create_text_channel("general")
    await server.env.settle()
    assert len(general.history()) == len(sent(server)) == 1


async def test_a_channel_that_everyone_talks_in_comes_first_and_one_that_refuses_is_passed_over(server):
    guild = server.env.create_guild()
    news = guild.create_news_channel("news")
    first, second = guild.create_text_channel("first"), guild.create_text_channel("second")
    server.env.inject_error("POST", f"/channels/{first.id}/messages", status=403, code=50013)
    await invite(server, guild)
    assert [len(channel.history()) for channel in (news, first, second)] == [0, 0, 1]


async def test_a_server_that_added_the_bot_while_it_was_down_is_welcomed_and_an_old_one_is_not(server):
    guild = server.env.create_guild()
    general = guild.create_text_channel("general")
    await server.env.settle()
    join(server, guild, hours_ago=-1)
    await server.restart(hours_down=30 * 24)
    assert (len(general.history()), server.channel.history()) == (1, [])


async def test_a_refused_welcome_is_tried_again_much_later(server):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await invite(server)
    await server.wait(1 / 60)
    assert (len(sent(server)), server.channel.history()) == (1, [])
    await server.wait(1)
    assert len(server.channel.history()) == 1


async def test_a_welcome_whose_answer_was_lost_is_not_doubled_after_a_restart(server, monkeypatch):
    async def unanswered(*arguments, send=sending.send, **named):
        await send(*arguments, **named)
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(sending, "send", unanswered)
        await invite(server)
    await server.restart(hours_down=1)
    assert len(server.channel.history()) == len(sent(server)) == 1


async def test_a_restore_from_before_the_welcome_posts_no_second(server):
    await back_up("command")
    await invite(server)
    server.env.backend.delete_message(server.channel.id, server.channel.last_message.id)
    await restore(server)
    assert len(sent(server)) == 1


@pytest.mark.parametrize(("earlier", "days"), [("none", 93), ("with a clock", 99), ("without a clock", 100)])
async def test_an_upgrade_welcomes_only_those_who_came_after_the_earlier_release(location, earlier, days):
    async with Database(location) as database:
        if earlier != "none":
            await NoteStore(database).set("commands", "a digest")
        if earlier == "with a clock":
            await DowntimeStore(database).store_beat(Beat(99 * DAY, 0))
        store = ServerPostStore(database)
        assert await store.welcoming_since(100 * DAY) == days * DAY
        await DowntimeStore(database).store_beat(Beat(150 * DAY, 0))
        assert await store.welcoming_since(200 * DAY) == days * DAY


async def test_each_new_session_of_each_shard_has_a_status_that_names_help(server):
    """discord.py's own IDENTIFY, which simcord never sends."""
    frames = []

    async def keep(frame):
        frames.append(frame)

    async def no_wait(*_, **__):
        pass

    for shard in range(2):
        socket = discord.gateway.DiscordWebSocket(None, loop=None)
        socket.token, socket.shard_id, socket.shard_count, socket._initial_identify = "", shard, 2, False
        socket._connection, socket.send_as_json, socket.call_hooks = server.env.bot._connection, keep, no_wait
        await socket.identify()
    assert [frame["d"]["presence"]["game"]["state"] for frame in frames] == ["/help for board games"] * 2
