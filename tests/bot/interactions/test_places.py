"""Tables in forums and voice chats."""

import discord
import pytest

from tests.support.server import Table, answer, pictures, words


async def forum_post(server, forum):
    await server.env.settle()
    await server.env.bot.get_channel(forum.id).create_thread(name="Game night", content="Who plays?")
    await server.env.settle()
    return forum.threads[0]


async def place_in(server, kind):
    """The channel that a moderator allows, and where people type."""
    channel = getattr(server.guild, f"create_{kind}_channel")(kind)
    return channel, await forum_post(server, channel) if kind == "forum" else channel


@pytest.mark.parametrize("kind", ["forum", "voice", "stage"])
async def test_once_allowed_tables_open_and_play_there(server, kind):
    (channel, place), mo = await place_in(server, kind), server.moderator()
    assert channel.mention in words(
        answer(await mo.slash(place, "gm channel", channel=channel, allowed=True))
    )
    assert "no tables in this channel" in words(answer(await server.ann.slash(server.channel, "wroth new")))
    table = await server.start(server.ann, server.bob, channel=place)
    before = await table.revision()
    await table.move_by_clicks(table.awaited[0])
    await table.move_by_typing(table.awaited[0])
    assert (table.place.id, len(table.boards), await table.revision() >= before + 2) == (place.id, 1, True)


@pytest.mark.parametrize("kind", ["forum", "voice"])
async def test_a_table_moves_there_and_plays_on(server, kind):
    table, (_, place) = await server.start(server.ann, server.bob), await place_in(server, kind)
    await server.moderator().slash(server.channel, "gm move", table=table.id, channel=place)
    moved, before = (
        Table(server, table.game, place, table.lobby, table.people, table.id),
        await table.revision(),
    )
    await moved.move_by_typing(moved.awaited[0])
    assert (table.boards, pictures(moved.board)[0], await table.revision() > before) == (
        [],
        "board.jpg",
        True,
    )


async def test_a_table_is_not_moved_to_a_locked_post(server):
    table, (_, post) = await server.start(server.ann, server.bob), await place_in(server, "forum")
    await server.env.bot.get_channel(post.id).edit(locked=True)
    reply = await server.moderator().slash(server.channel, "gm move", table=table.id, channel=post)
    assert ("is locked" in words(answer(reply)), len(table.boards)) == (True, 1)


@pytest.mark.parametrize(
    ("kind", "named"),
    [("forum", ["Send Messages in Threads"]), ("voice", ["Connect", "Send Messages", "Attach Files"])],
)
async def test_check_names_only_what_matters_in_that_kind_of_channel(server, kind, named):
    (channel, _), mo = await place_in(server, kind), server.moderator()
    denied = ("connect", "send_messages", "send_messages_in_threads", "create_public_threads")
    await server.env.settle()
    real = server.env.bot.get_channel(channel.id)
    await real.set_permissions(
        real.guild.default_role, overwrite=discord.PermissionOverwrite(**dict.fromkeys(denied, False))
    )
    said = words(answer(await mo.slash(server.channel, "gm check", channel=channel)))
    assert said.split("**")[1::2] == named
