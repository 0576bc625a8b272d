import asyncio
import ssl

import trustme

from tests.support.wire.host import until
from tests.support.wire.people import interact
from tests.support.wire.world import CHANNEL, GUILD, components, words


async def report(host, *arguments):
    code = await (await host.launch("selftest", *map(str, arguments))).wait()
    said = host.log.read_text()
    assert "Traceback" not in said, said
    return code, said


def posted(discord):
    return [message for channel in discord.world.messages.values() for message in channel.values()]


async def test_everything_is_tried_and_removed(discord, host):
    world = discord.world
    world.manages_threads, world.server_commands = (
        True,
        [{"name": "own", "description": "The host's own", "type": 1}],
    )
    running = asyncio.create_task(report(host, "--channel", CHANNEL, "--user", 11))
    [message] = await until(
        lambda: running.done() or [m for m in posted(discord) if "Press this" in words(m)]
    )
    assert {"wroth", "gm", "own"} <= {command["name"] for command in world.server_commands}
    own = {"custom_id": components(message, 2)[0]["custom_id"]}
    press = await interact(discord, 11, CHANNEL, 3, own | {"component_type": 2}, message)
    await until(lambda: press.acknowledged)
    await interact(discord, 11, CHANNEL, 5, own | {"components": []}, message)
    code, said = await running
    assert (code, said.count("\nok  "), "skipped" in said) == (0, 16, False), said
    assert (posted(discord), world.emoji, world.commands, set(world.channels)) == ([], [], [], {CHANNEL, 11})
    assert [command["name"] for command in world.server_commands] == ["own"]
    assert not host.database.exists()


async def test_each_fault_is_named_with_its_remedy_and_the_rest_goes_on(discord, host):
    discord.troubles.uploads_limited.add(GUILD)
    discord.fail("POST", rf"/channels/{CHANNEL}/threads", 403, 50013)
    discord.fail("PUT", r".*/guilds/.*/commands", 400, 50035)
    discord.fail("GET", rf"/channels/{CHANNEL}/messages", 404, 10003)
    code, said = await report(host, "--channel", CHANNEL)
    assert code == 1
    for line in (
        "limits uploads in this server",
        "Allow Create Private Threads",
        "Upgrade it, or report this line",
        "ok      An emoji",
        "skipped A direct message: name someone with --user",
        "left    an empty, archived thread",
    ):
        assert line in said
    assert "Allow Read Message History" not in said
    assert posted(discord) == []


async def test_a_wrong_channel_says_how_to_find_the_id(host):
    code, said = await report(host, "--channel", 5)
    assert (code, "Copy Channel ID" in said) == (1, True)


async def test_a_certificate_that_is_not_trusted_is_named(host):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", ssl=context
    ) as server:
        host.environment["TABLEKEEPER_DISCORD_API"] = (
            f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        )
        assert await (await host.launch("run")).wait() == 1
    assert "The certificate of 127.0.0.1 could not be verified" in host.log.read_text()
