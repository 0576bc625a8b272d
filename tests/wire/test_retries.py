"""A message that is sent again arrives once, also when the first was deleted."""

import discord as discord_py
import pytest

from bot.delivery import sending
from bot.messages.post import Post
from tests.support.wire.discord import TOKEN
from tests.support.wire.host import until
from tests.support.wire.world import CHANNEL, GUILD, words


@pytest.fixture
async def client(discord, monkeypatch):
    monkeypatch.setattr(discord_py.http.Route, "BASE", discord.url)
    async with discord_py.Client(intents=discord_py.Intents.none()) as client:
        await client.login(TOKEN)
        yield client


async def test_a_key_whose_message_was_deleted_posts_one_new_message(discord, client):
    posted, nonces = discord.world.messages[CHANNEL], discord.world.nonces

    async def send():
        return await sending.send(client, CHANNEL, Post(["Hello"], plain=True), b"greeting")

    for _ in range(2):
        del posted[await send()]
    discord.fail("POST", f"/channels/{CHANNEL}/messages", 503, times=2, done=True)
    with pytest.raises(discord_py.DiscordServerError):
        await send()
    assert [await send()] == list(posted)
    del nonces[next(iter(nonces))]  # Discord forgets the oldest first
    assert [await send()] == list(posted)

    fault = discord.fail("POST", f"/channels/{CHANNEL}/messages", 404, 10008, times=100)
    with pytest.raises(discord_py.NotFound):
        await send()
    assert fault.times >= 95


async def test_while_uploads_fail_a_call_pings_once_and_stays_until_the_board_comes(discord, host, party):
    world = discord.world

    async def passes_and_fails_twice():
        before = len(discord.refusals)
        await party.slash(next(movers), "move", move="pass")
        await until(lambda: sum(f"/{party.place}/" in path for _, path, _ in discord.refusals[before:]) >= 4)

    def calls():
        return [post for post in party.boards_and_calls if post["content"]]

    [first] = party.awaited
    [second] = set(party.people) - {first}
    movers, pinged = iter([first, second]), len(world.pings)
    discord.troubles.uploads_failing.add(GUILD)
    await passes_and_fails_twice()
    assert len(calls()) == 1
    world.nonces.clear()
    await passes_and_fails_twice()
    await until(lambda: len(calls()) == 1, 5)
    world.nonces.clear()
    discord.troubles.uploads_failing.clear()
    await host.settled(10)
    assert (len(party.boards), calls()) == (1, [])
    assert [user_id for _, user_id, _ in world.pings[pinged:]] == [second, *party.awaited]
    assert not any("cannot post" in words(post) for n in party.people for post in world.messages[n].values())
