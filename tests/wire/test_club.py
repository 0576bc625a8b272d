"""The club's requests against Discord's description, and a league across kills of the real process."""

import json
import re
from datetime import UTC, datetime, timedelta

from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to, command, interact
from tests.support.wire.world import CHANNEL, PRIVATE_THREAD, words

MODERATOR = 99


def posted(discord, phrase):
    return [post for post in discord.world.messages[CHANNEL].values() if phrase in words(post)]


async def test_a_private_lobby_is_opened_within_discords_description(discord, host):
    await host.start()
    await answer_to(await command(discord, 11, CHANNEL, "wroth new", access="private"))
    await host.settled()
    [thread_id] = [n for n, channel in discord.world.channels.items() if channel["type"] == PRIVATE_THREAD]
    assert "table 1" in words(*discord.world.messages[thread_id].values())


async def test_a_league_that_is_killed_while_it_opens_its_tables_opens_each_once(discord, host):
    discord.world.managers.add(MODERATOR)
    await host.start()
    form = await command(discord, MODERATOR, CHANNEL, "league new")
    await until(lambda: form.acknowledged)
    day = datetime.now(UTC) + timedelta(days=2)
    fields = [
        *({"type": 3, "values": [value]} for value in ("knockout", "peloponnes", "2", "daily")),
        {"type": 4, "value": f"{day:%Y-%m-%d} to {day + timedelta(days=30):%Y-%m-%d}"},
    ]
    labels = [{"type": 18, "component": field | {"custom_id": str(n)}} for n, field in enumerate(fields)]
    filled = {"custom_id": "tk:leaguenew:0:0:0:12:", "components": labels}
    await answer_to(await interact(discord, MODERATOR, CHANNEL, 5, filled))
    await until(lambda: posted(discord, "Sign up by"))
    for user_id in range(11, 27):
        await answer_to(
            await Party(discord, "", [user_id]).press(user_id, *posted(discord, "Sign up by"), "Sign up")
        )
    await command(discord, MODERATOR, CHANNEL, "league start", league=1)
    for opened in (1, 4):
        await until(lambda opened=opened: len(host.rows("SELECT 1 FROM tables")) >= opened, every=0.001)
        await host.kill()
        await host.start()
    await until(lambda: posted(discord, "I ping each player"))
    await host.settled()
    [(league,)] = host.rows("SELECT body FROM leagues")
    assert [match["table_id"] for match in json.loads(league)["rounds"][0]["matches"]] == [*range(1, 9)]
    assert (len(host.rows("SELECT 1 FROM tables")), len(posted(discord, "Playing in"))) == (8, 8)
    # A new process knows neither what its predecessor has spent of a channel's limit, nor which routes share one.
    # So its first burst there may be told to wait, and discord.py then sends it again.
    discord.violations[:] = [
        v for v in discord.violations if not re.match(f"over a rate limit: .*/{CHANNEL}/", v)
    ]
