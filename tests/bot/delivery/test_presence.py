"""No sound for someone who is at the table, and a heads-up for someone who is away."""

import pytest

from bot.playground.simulation import until
from engines.store.models.settings import Calls, Person
from tests.support.server import SILENT, answer, labels, words

SECOND = 1 / 3600


def sounds(server, person):
    return server.pings().count((person.id, True))


def saying(table, part):
    return [post for post in table.posts if part in (post.content or "")]


async def mover(table):
    return table.people[(await table.stored()).awaited[0]]


async def passes(table, person):
    await table.slash(person, "move", move="pass")


async def watching(server, *more, pace="live"):
    """A table whose first player has passed, while the second was looking on."""
    table = await server.start(server.ann, server.bob, *more, settings={"pace": pace})
    first = await mover(table)
    for person in table.people:
        await table.press(person, "Board")
    table.before = len(server.env.http_requests)
    await passes(table, first)
    return table, first, await mover(table)


async def test_a_board_for_someone_at_the_table_is_one_silent_request(server):
    table, _, second = await watching(server)
    made = [
        r
        for r in server.env.http_requests[table.before :]
        if r.path.startswith(f"/channels/{table.place.id}")
    ]
    [posted] = [r for r in made if r.method == "POST"]
    assert posted.json["flags"] & SILENT
    assert not [r for r in made if r.path.endswith(str(table.board.id))]
    assert table.pinged(table.board) == [second.id]


@pytest.mark.parametrize(("pace", "patience"), [("live", 60), ("daily", 120)])
async def test_someone_who_has_walked_away_is_called_once_after_all(server, pace, patience):
    table, _, second = await watching(server, pace=pace)
    heard = sounds(server, second)
    await server.wait((patience - 10) * SECOND)
    assert sounds(server, second) == heard
    await server.restart()
    for _ in range(2):
        await server.wait(20 * SECOND)
    [late] = saying(table, "Your move.")
    assert (sounds(server, second), "My move" in labels(late)) == (heard + 1, True)
    await passes(table, second)
    assert saying(table, "Your move.") == []


async def test_a_reminder_makes_no_sound_for_someone_who_has_just_clicked(server):
    table, _, second = await watching(server)
    heard = sounds(server, second)
    for _ in range(8):  # a live table's first reminder comes after 3 minutes
        await table.press(second, "Board")
        await server.wait(25 * SECOND)
    assert (len(saying(table, "waits for you")), sounds(server, second)) == (1, heard)


async def test_someone_who_is_busy_with_their_move_is_left_in_peace(server):
    table, _, second = await watching(server)
    heard = sounds(server, second)
    for _ in range(2):
        await server.wait(45 * SECOND)
        await table.press(second, "Board")
    assert sounds(server, second) == heard
    await server.wait(61 * SECOND)
    assert sounds(server, second) == heard + 1


@pytest.mark.parametrize("gone", ["for a while", "to another channel"])
async def test_someone_who_is_away_is_called_at_once(server, gone):
    table = await server.start(server.ann, server.bob)
    [first], [second] = table.awaited, [p for p in table.people if p not in table.awaited]
    await table.press(second, "Board")
    if gone == "for a while":
        await server.wait(121 * SECOND)
    else:
        await second.slash(server.channel, "peloponnes board")
    await passes(table, first)
    assert server.pings()[-1] == (second.id, True)


async def test_a_vote_calls_only_those_who_are_away_and_the_others_later(server):
    table = await server.start(server.ann, server.bob, server.cy)
    await table.press(server.bob, "Board")
    before = len(server.pings())
    await table.press(server.ann, "More", "Ask to pause")
    assert server.pings()[before:] == [(server.cy.id, True)]
    await server.wait(121 * SECOND)
    assert server.pings()[before + 1 :] == [(server.bob.id, True)]


async def test_the_end_makes_a_sound_for_whoever_has_not_just_clicked(server):
    table = await server.start(server.ann, server.bob)
    await table.press(server.ann, "Board")
    await server.wait(40 * SECOND)
    await server.env.bot.tables.moves.resign(table.id, server.bob.id)
    await until(lambda: not server.env.bot.courier.backlog)
    assert server.pings()[-1] == (server.ann.id, True)


async def test_an_inbox_is_quiet_too_while_its_person_is_at_the_table(server):
    def calls(person):
        path = f"/channels/{person.user.dm_channel.id}/messages"
        sent = [r.json for r in server.env.http_requests if (r.method, r.path) == ("POST", path)]
        return sum(not body.get("flags", 0) & SILENT for body in sent)

    for person in (server.ann, server.bob):
        await person.slash(server.channel, "settings", calls="direct")
    _, _, second = await watching(server)
    await server.wait(30 * SECOND)
    assert calls(second) == 0
    await server.wait(35 * SECOND)
    assert calls(second) == 1


async def all_away(server, game="peloponnes", **settings):
    """A table for three that has just started, and whose people all want a heads-up."""
    table = await server.open(server.ann, server.bob, server.cy, game=game)
    for person in table.people:
        await server.env.bot.tables.scheduler.set_person(person.id, Person(heads_up=True, **settings))
    await server.wait(0.1)
    await server.env.bot.tables.lobby.start(table.id, server.ann.id)
    await until(lambda: not server.env.bot.courier.backlog)
    return table


async def test_a_heads_up_is_off_until_its_button_is_pressed(server):
    panel = answer(await server.ann.slash(server.channel, "settings"))
    assert "one turn ahead: **off**" in words(panel)
    await server.ann.click(panel, label="Ping me one turn ahead")
    assert (await server.env.bot.tables.directory.person(server.ann.id)).heads_up
    await server.ann.click(panel, label="Ping me only on my turn")
    assert "one turn ahead: **off**" in words(panel)


async def test_the_next_but_one_is_told_once_and_the_note_goes_when_it_is_spent(server):
    table = await all_away(server)
    [first], [told] = table.awaited, saying(table, "should be next")
    assert f"once {first.name} has finished." in told.content
    [(second, sounded)] = server.pings()[-1:]
    await server.restart()
    await server.wait(9)  # a reminder brings another update
    assert (sounded, [post.id for post in saying(table, "should be next")]) == (True, [told.id])
    await passes(table, first)
    assert [person.id for person in table.awaited] == [second]
    assert told.id not in [post.id for post in table.posts]


async def test_a_heads_up_comes_by_direct_message_to_someone_who_is_called_there(server):
    table = await all_away(server, calls=Calls.DIRECT)
    told = [p for p in table.people for m in p.user.dm_channel.history() if "should be next" in words(m)]
    assert (len(told), saying(table, "should be next")) == (1, [])


@pytest.mark.parametrize(
    "how",
    [{"pings": False}, {"quiet": (22, 7)}, {"game": "rococo"}],
    ids=["no pings", "quiet", "all at once"],
)
async def test_no_heads_up(server, how):
    assert saying(await all_away(server, **how), "should be next") == []


async def test_nobody_is_told_while_a_bid_could_change_who_is_next(server):
    table = await all_away(server)
    tile = (await table.stored()).view(None).known.lots[0].tile
    await table.slash(table.awaited[0], "move", move=f"{tile.id} {tile.minimum}")
    assert saying(table, "should be next") == []
