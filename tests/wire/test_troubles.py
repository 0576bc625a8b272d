"""The real process meets refusals that last. No table goes silent, and no refusal is asked for again and again."""

import asyncio

import pytest

from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to, command
from tests.support.wire.world import CHANNEL, GUILD, components, words


def said_in(discord, channel_id):
    return "\n".join(map(words, discord.world.messages[channel_id].values()))


def refused(discord, code):
    return sum(found == code for *_, found in discord.refusals)


async def passes(party):
    """Returns the command, once the board calls on the next player."""
    [mover] = party.awaited
    move = await party.slash(mover, "move", move="pass")
    await until(lambda: party.boards and party.awaited != [mover])
    return move


async def told(interaction, phrase):
    return await until(lambda: [words(each) for each in interaction.answers if phrase in words(each)])


async def test_one_refused_direct_message_holds_up_nobody_else(discord, host):
    discord.troubles.dms_too_fast.add(11)
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12]).open()
    await until(lambda: refused(discord, 40003) and "Your hand" in said_in(discord, 12))
    await passes(party)
    assert refused(discord, 40003) <= 2
    discord.troubles.dms_too_fast.clear()
    await until(lambda: "Your hand" in said_in(discord, 11))


@pytest.mark.parametrize("away", [False, True], ids=["seen", "while the bot is away"])
@pytest.mark.parametrize("fate", ["locked", "deleted"])
async def test_a_lost_thread_is_noticed_without_a_move(discord, host, party, fate, away):
    [mover] = party.awaited
    if away:
        await host.kill()
    await (
        discord.change_thread(party.place, locked=True)
        if fate == "locked"
        else discord.delete_thread(party.place)
    )
    if away:
        await host.start()
    await party.follow()
    assert party.awaited == [mover]
    assert (CHANNEL, mover, True) in discord.world.pings
    assert said_in(discord, CHANNEL).count(f"because its thread was {fate}") == 1
    await passes(party)


async def test_a_table_opened_in_a_members_thread_goes_on_in_the_channel_around_it(discord, host):
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12], channel=await discord.open_thread()).open()
    await host.settled()
    await discord.delete_thread(party.place)
    await party.follow(CHANNEL)
    await passes(party)


async def test_a_private_thread_is_refused_until_the_bot_is_let_in(discord, host):
    await host.start()
    party = Party(discord, "peloponnes", [11, 12], channel=await discord.open_thread(private=True))
    assert await told(await party.slash(11, "new"), "If it is a private thread, mention me")
    assert host.rows("SELECT id FROM tables") == []
    await discord.add_to_thread(party.channel)
    lobby = await answer_to(await party.slash(11, "new"))
    discord.troubles.no_access.add(party.channel)
    for user_id, label in ((12, "Join"), (11, "Start")):
        assert await told(await party.press(user_id, lobby, label), "I cannot post in this thread")
    assert host.rows("SELECT status FROM tables") == [("lobby",)]


async def test_where_access_is_taken_away_the_players_are_told_and_can_move_the_table(discord, host, party):
    [mover], elsewhere = party.awaited, await discord.open_thread()
    discord.troubles.no_access.add(party.place)
    move = await party.slash(mover, "move", move="pass")
    assert "`/peloponnes here`" in (await told(move, f"I cannot post in <#{party.place}>"))[0]
    await until(lambda: all("I cannot post in" in said_in(discord, user_id) for user_id in party.people))
    await command(discord, mover, elsewhere, "peloponnes here")
    await party.follow(elsewhere)
    assert party.awaited != [mover]


async def test_the_board_comes_as_soon_as_the_bot_is_let_back_in(discord, host, party):
    [mover] = party.awaited
    discord.troubles.no_access.add(party.place)
    await told(await party.slash(mover, "move", move="pass"), "I cannot post in")
    await discord.add_to_thread(discord.troubles.no_access.pop())
    await until(lambda: party.awaited not in ([], [mover]), 10)


async def test_a_start_that_shows_nothing_is_explained_to_whoever_pressed_it(discord, host):
    await host.start()
    party = Party(discord, "peloponnes", [11])
    lobby = await answer_to(await party.slash(11, "new"))
    await host.settled()
    discord.troubles.no_access.add(CHANNEL)
    assert await told(await party.press(11, lobby, "Start"), f"I cannot post in <#{CHANNEL}>")


async def test_with_uploads_limited_the_game_is_played_in_text(discord, host):
    discord.troubles.uploads_limited.add(GUILD)
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12]).open()
    for _ in range(3):
        await party.click_move()
        await host.settled()
    [board] = party.boards
    assert (board["attachments"], components(board, 12)) == ([], [])
    assert "limits uploads" in words(board)
    assert host.rows("SELECT count(*) FROM log WHERE request_id IS NOT NULL") == [(3,)]
    assert sum(path.startswith("/channels") for _, path, code in discord.refusals if code == 400001) == 1


async def test_a_new_board_never_waits_for_the_tidying_of_an_old_one(discord, host, party):
    discord.troubles.old_edits_limited.add(GUILD)
    discord.troubles.old_after = 1
    for _ in range(2):
        await asyncio.sleep(1.1)
        await passes(party)
        await host.settled()
    tried = [path for _, path, code in discord.refusals if code == 30046]
    assert len(tried) == len(set(tried)) >= 2


async def test_a_refused_gallery_comes_as_a_follow_up(discord, party):
    discord.troubles.galleries_refused.add(GUILD)
    looked = await party.slash(11, "board")
    await until(lambda: looked.pictured)
    assert refused(discord, 50035) == 1


async def test_every_player_is_put_in_the_thread_pings_or_not(discord, host):
    await host.start()
    await answer_to(await command(discord, 12, CHANNEL, "settings", pings=False))
    party = await Party(discord, "peloponnes", [11, 12]).open()
    await host.settled()
    assert discord.world.thread_members[party.place] >= {11, 12}
    assert 12 not in {user_id for _, user_id, _ in discord.world.pings}


async def test_a_direct_message_that_hangs_holds_up_no_board(discord, host):
    discord.troubles.hanging.add(11)
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12]).open()
    await until(lambda: "Your hand" in said_in(discord, 12))
    await passes(party)
    assert not said_in(discord, 11)
    discord.troubles.hanging.clear()
    await host.settled()
    assert "Your hand" in said_in(discord, 11)


async def test_a_table_is_told_when_discord_finds_its_board_malformed(discord, party):
    [mover] = party.awaited
    discord.fail("POST", f"/channels/{party.place}/messages", 400, 50035)
    await party.slash(mover, "move", move="pass")
    await until(lambda: "I could not show the board" in said_in(discord, party.place))
