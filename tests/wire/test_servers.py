"""The real process follows which servers it is in, and what it may do there."""

from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to, command
from tests.support.wire.world import ATTACH_FILES, CHANNEL, GUILD, PERMISSIONS, words

INVITATION = "https://discord.com/oauth2/authorize?client_id=900&scope=bot+applications.commands&permissions="
ROLE = 950


async def said(interaction):
    return words(await answer_to(await interaction))


def departed(host):
    return [guild_id for (guild_id,) in host.rows("SELECT guild_id FROM departures")]


async def test_a_server_with_only_the_commands_is_given_the_invitation(discord, host):
    world = discord.world
    not_loaded = world.add_server()
    world.unavailable.add(world.server_of(not_loaded))
    world.without_bot.add(GUILD)
    await host.start()
    party = Party(discord, "peloponnes", [11])

    help_page = await answer_to(await command(discord, 11, CHANNEL, "help"))
    game_page = await answer_to(await party.press(11, help_page, "Peloponnes"))
    for asking in (
        party.slash(11, "new"),
        command(discord, 11, CHANNEL, "league new"),
        party.press(11, game_page, "Play"),
    ):
        refusal = await said(asking)
        assert INVITATION in refusal
        assert f"guild_id={GUILD}" in refusal
    [suggestion] = await answer_to(await party.slash(11, "move", suggest=True, move="pa"))
    assert ("not in this server" in suggestion["name"], suggestion["value"]) == (True, "pa")
    assert host.rows("SELECT id FROM tables") == []
    contexts = {each["name"]: each["contexts"] for each in world.commands}
    assert {name for name in contexts if contexts[name] != [0, 1]} == {"league", "gm"}
    assert contexts["league"] == contexts["gm"] == [0]

    assert "what I store about you" in await said(command(discord, 11, CHANNEL, "my-data"))
    help_page = await answer_to(await command(discord, 11, CHANNEL, "help"))
    assert "Privacy" in await said(party.press(11, help_page, "Privacy"))
    for label, outcome in (("Cancel", "Nothing was changed."), ("Forget me", "I have forgotten you.")):
        question = await answer_to(await command(discord, 11, CHANNEL, "forget-me"))
        assert await said(party.press(11, question, label)) == outcome

    # A server that the gateway has not described has the bot all the same, and its table gets a thread.
    await Party(discord, "peloponnes", [21, 22], channel=not_loaded).open()
    world.unavailable.add(GUILD)
    await discord.add_bot(GUILD)
    assert "table 2" in await said(party.slash(11, "new"))
    assert departed(host) == []


async def test_a_removal_while_the_session_was_lost_is_noticed_and_the_table_waits_for_the_bot(
    discord, host, party
):
    [mover], [board] = party.awaited, party.boards
    await discord.gateway.drop(resumable=False)
    await discord.remove_bot(GUILD)
    await until(lambda: departed(host) == [GUILD], 15)
    assert INVITATION in await said(party.press(mover, board, "More"))

    await command(discord, mover, mover, "peloponnes move", move="pass")
    await until(lambda: "I cannot post in" in "".join(map(words, discord.world.messages[mover].values())))
    await discord.add_bot(GUILD)
    await until(lambda: party.awaited != [mover] and not departed(host), 5)


async def test_a_change_to_the_bots_roles_ends_a_back_off(discord, host, party):
    """The back-off would last 12 seconds."""
    world, without = discord.world, int(PERMISSIONS) & ~ATTACH_FILES
    world.set_role(GUILD, ROLE, ATTACH_FILES)
    for take_away, give_back in (
        (lambda: world.set_role(GUILD, GUILD, without), lambda: world.give_bot_roles(GUILD, ROLE)),
        (lambda: world.set_role(GUILD, ROLE, 0), lambda: world.set_role(GUILD, ROLE, ATTACH_FILES)),
        (lambda: world.give_bot_roles(GUILD), lambda: world.set_role(GUILD, GUILD, int(PERMISSIONS))),
    ):
        take_away()
        await discord.gateway.announce()
        await party.slash(party.awaited[0], "move", move="pass")
        await until(
            lambda: host.rows("SELECT 1 FROM deliveries WHERE audience = 'blocked' AND since = 50013")
        )
        give_back()
        await discord.gateway.announce()
        await host.settled(5)
        assert len(party.boards_and_calls) == len(party.boards) == 1
