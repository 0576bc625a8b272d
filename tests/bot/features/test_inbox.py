import re

from bot.delivery.courier import SWEEP_SECONDS
from engines.games import GAMES
from tests.support.server import SILENT, answer, hand, labels, offers, parts, words


def passing(message):
    return next(label for label in labels(message) if label.startswith("Pass"))


def direct(person):
    return [message for message in person.user.dm_channel.history() if not message.flags.ephemeral]


def inbox(person):
    [found] = [message for message in direct(person) if words(message).startswith(("📬", "📭"))]
    return found


def notifications(server, person):
    """Messages that made a sound for them: pings anywhere, and direct messages."""
    path = f"/channels/{person.user.dm_channel.id}/messages"
    sent = [r.json for r in server.env.http_requests if r.method == "POST" and r.path == path]
    return server.pings().count((person.id, True)) + sum(not body.get("flags", 0) & SILENT for body in sent)


async def waiting_for(server, person, other, **options):
    table = await server.start(other, person, **options)
    while person not in table.people or table.people.index(person) not in (await table.stored()).awaited:
        await table.move_by_typing(other)
    return table


async def test_next_lists_the_most_urgent_first_and_one_turn_leads_to_the_next(server):
    ann, bob = server.ann, server.bob
    await waiting_for(server, ann, bob, settings={"pace": "none"})
    await waiting_for(server, ann, bob, settings={"pace": "three-days"})
    await waiting_for(server, ann, bob, settings={"pace": "hourly"})
    await server.start(ann, bob)
    listed = answer(await ann.slash(server.channel, "next"))
    assert re.findall(r"table (\d)", words(listed)) == list("3421")
    assert f"due <t:{int(server.wall.now) + 3600}:R>" in words(listed)
    assert "no clock" in words(listed)
    turn = answer(await ann.click(listed, label="Peloponnes · 3"))
    assert words(turn).endswith("-# Peloponnes · table 3")
    await ann.click(turn, label=passing(turn))
    assert labels(turn)[-1] == "Next: Peloponnes · table 4"
    await ann.click(turn, label=labels(turn)[-1])
    assert passing(turn)
    assert words(turn).endswith("-# Peloponnes · table 4")
    assert "No table waits" in words(answer(await server.cy.slash(server.channel, "next")))


async def test_whoever_is_called_in_the_thread_has_a_silent_inbox_that_is_kept_current(server):
    table = await server.start(server.ann, server.bob)
    await server.wait(0.1)
    assert direct(server.ann) == [hand(server.ann)]
    await server.start(server.bob, server.ann)
    await server.wait(0.1)
    first, sounds = inbox(server.ann), notifications(server, server.ann)
    assert (labels(first), sounds) == (["Peloponnes · 1"], 2)
    await server.ann.click(table.board, label=passing(table.board))
    await server.restart()
    now = inbox(server.ann)
    assert (now.id, labels(now), notifications(server, server.ann)) == (first.id, [], sounds)


async def test_six_games_from_the_inbox_alone_need_one_notification_a_visit(server):
    ann, bob = server.ann, server.bob
    await ann.slash(server.channel, "settings", calls="direct")
    tables = [await server.start(bob, ann, game=game) for game in (*GAMES, "peloponnes")]
    heard = notifications(server, ann)
    for _day in range(3):
        for table in tables:
            while 0 in (await table.stored()).awaited:
                await table.move_by_typing(bob)
            await server.wait(2)
        await server.wait(8)
        assert notifications(server, ann) == heard + 1
        heard += 1
        panel = answer(await ann.user.click(inbox(ann), label=labels(inbox(ann))[0]))
        while (
            onward := [label for label in labels(panel) if label.startswith(("Next:", "My move"))]
            or offers(panel)
            or "Board" in labels(panel)
        ):
            assert re.search(r" · table \d", words(panel))
            if "Board" in labels(panel):
                await tables[0].answer_anyhow(ann.user, panel)
            else:
                await ann.user.click(panel, label=onward[0])
        assert not any([1 in (await table.stored()).awaited for table in tables])
        assert (labels(inbox(ann)), notifications(server, ann)) == ([], heard)
        await server.wait(4)
        assert notifications(server, ann) == heard
    assert len(direct(ann)) == 6 + 1
    assert (ann.id, True) not in server.pings()


async def test_a_digest_comes_once_a_day_at_its_hour_and_only_if_something_waits(server):
    ann = server.ann
    # 18:00 in Tokyo is 9:00 on the wall.
    await ann.slash(server.channel, "settings", digest_hour=18, time_zone="Asia/Tokyo")
    table, heard = await server.start(ann, server.bob, settings={"pace": "three-days"}), []
    for hours in (8.9, 0.2, 23, 1):
        await server.wait(hours)
        heard.append(notifications(server, ann))
    assert heard == [0, 1, 1, 2]
    await ann.click(table.board, label=passing(table.board))
    await server.wait(24)
    assert notifications(server, ann) == 2


async def test_a_call_waits_for_the_end_of_quiet_hours_and_time_running_out_calls_again(server):
    ann = server.ann
    await ann.slash(server.channel, "settings", calls="direct", quiet_from=22, quiet_until=7)
    table, heard = await server.start(ann, server.bob), []
    for hours in (6.9, 0.2, 14, 10.5):
        await server.wait(hours)
        heard.append(notifications(server, ann))
    assert heard == [0, 1, 1, 2]
    assert "time ran out" in words(inbox(ann))
    [reminder] = [post for post in table.posts if words(post).startswith("⏰")]
    assert table.pinged(reminder) == []


async def test_with_closed_direct_messages_calls_go_back_to_the_thread(server):
    ann = server.ann
    server.env.inject_error(
        "POST", f"/channels/{ann.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    await ann.slash(server.channel, "settings", calls="direct")
    table = await server.start(ann, server.bob)
    await server.wait(0.1)
    [notice] = [post for post in table.posts if "at your tables again" in words(post)]
    assert table.pinged(notice) == [ann.id]
    assert "in the table’s thread" in words(answer(await ann.slash(server.channel, "settings")))


async def test_an_inbox_that_failed_is_sent_later(server):
    ann = server.ann
    await ann.slash(server.channel, "settings", calls="direct", direct_messages=False)
    await server.wait(1)
    server.env.inject_error("POST", f"/channels/{ann.user.dm_channel.id}/messages", status=403, times=None)
    await server.start(ann, server.bob)
    await server.wait(0.1)
    server.env.backend.faults.clear()
    await server.restart(hours_down=1)
    await server.env.advance_time(SWEEP_SECONDS)
    assert labels(inbox(ann)) == ["Peloponnes · 1"]


async def test_a_vote_is_in_the_inbox(server):
    ann, bob = server.ann, server.bob
    await bob.slash(server.channel, "settings", calls="direct")
    table = await server.start(ann, bob)
    await table.slash(ann, "pause")
    await server.wait(0.1)
    assert "your vote is needed" in words(inbox(bob))
    await bob.user.click(answer(await bob.user.click(inbox(bob), label="Peloponnes · 1")), label="Agree")
    assert (await table.stored()).table.paused
    assert labels(inbox(bob)) == []


async def test_buttons_go_when_their_game_ends_and_the_inbox_tells_the_result(server):
    ann, bob = server.ann, server.bob
    await ann.slash(server.channel, "settings", calls="direct")
    table = await server.start(ann, bob)
    await server.wait(0.1)
    assert all(parts(message, 2) for person in table.people for message in direct(person))
    await table.press(bob, "More", "Resign", "Resign")
    await server.wait(0.1)
    assert not any(parts(message, 2) for person in table.people for message in direct(person))
    assert all("Peloponnes · table 1" in words(message) for message in direct(ann) + direct(bob))
    assert "is over" in words(inbox(ann))


async def test_the_last_to_choose_is_told_so_once(server):
    table = await server.start(server.ann, server.bob, server.cy, game="rococo")
    for person in (server.ann, server.bob):
        before = len(server.pings())
        while person in table.awaited:
            await table.move_by_clicks(person)
        assert server.pings()[before:] == [(server.cy.id, True)] * (person is server.bob)
    assert "the last to choose" in words(table.board)
    await server.restart()
    await server.wait(1)
    assert len(server.pings()) == before + 1


async def test_someone_who_is_forgotten_gets_no_further_message(server):
    await server.ann.slash(server.channel, "settings", calls="direct")
    await server.start(server.ann, server.bob, server.cy)
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    before = len(direct(server.ann))
    await server.wait(1)
    assert len(direct(server.ann)) == before
    assert not (await server.env.bot.tables.inboxes.get(server.ann.id)).changes


async def test_at_a_live_table_every_turn_calls_at_once_but_not_one_that_follows_ones_own_move(server):
    ann, bob = server.ann, server.bob
    await ann.slash(server.channel, "settings", calls="direct")
    table = await server.start(ann, bob, game="wroth", settings={"pace": "live"})
    for _ in range(20):
        before, heard = (await table.stored()).awaited, notifications(server, ann)
        await table.move_by_typing(table.people[before[0]])
        await ann.slash(server.channel, "wroth log")  # she has left the thread
        passed_to_her = 0 not in before and 0 in (await table.stored()).awaited
        assert notifications(server, ann) == heard + passed_to_her
    assert heard > 2


async def test_an_inbox_that_can_no_longer_be_edited_is_replaced(server):
    table = await server.start(server.ann, server.bob)
    await server.start(server.bob, server.ann)
    await server.wait(0.1)
    old = inbox(server.ann)
    server.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=400, code=30046, times=None)
    await server.ann.click(table.board, label=passing(table.board))
    await server.wait(0.1)
    assert inbox(server.ann).id != old.id
    assert labels(inbox(server.ann)) == []


async def test_next_lists_an_invitation_until_it_is_answered(server):
    table = await server.open(server.ann, invite=server.bob)
    listed = answer(await server.bob.user.slash("next"))
    assert "**Ann** invites you to **Peloponnes · table 1**" in words(listed)
    assert "No table waits" not in words(listed)
    await server.bob.user.click(listed, label="Join")
    assert (labels(listed), "✉️" in words(table.lobby)) == (["Go to the table"], False)
    assert "No table waits" in words(answer(await server.bob.slash(server.channel, "next")))


async def test_next_and_tables_know_a_vote_and_a_pause(server):
    async def told(person, command):
        return words(answer(await person.slash(server.channel, command)))

    table = await server.start(server.ann, server.bob)
    await table.slash(server.ann, "pause")
    assert "**Your vote** in Peloponnes" in await told(server.bob, "next")
    assert "**your vote**" in await told(server.bob, "tables")
    await table.press(server.bob, "Agree")
    for person in table.people:
        assert (await told(person, "next")).endswith("-# ⏸️ Peloponnes · table 1 is paused.")
        assert (await told(person, "tables")).endswith(": paused")


async def move_from_next(server, person):
    listed = answer(await person.slash(server.channel, "next"))
    turn = answer(await person.click(listed, label="Peloponnes · 1"))
    await person.click(turn, label=next(label for label in labels(turn) if label.startswith("Pass")))
    return turn


async def test_the_last_move_from_next_says_that_nothing_else_waits(server):
    await server.start(server.ann, server.bob)
    assert "Nothing else waits" in words(await move_from_next(server, server.ann))


async def test_the_last_move_from_next_leads_to_an_invitation(server):
    await server.start(server.ann, server.bob)
    await server.open(server.cy, invite=server.ann)
    done = await move_from_next(server, server.ann)
    assert "Nothing else waits" not in words(done)
    await server.ann.click(done, label="What else waits")
    assert labels(done) == ["Join", "Decline"]


async def test_a_move_from_next_against_the_computer_leads_back_to_the_game(server):
    await server.start(server.ann, computers=1)
    done = await move_from_next(server, server.ann)
    await server.ann.click(done, label="My move")
    assert offers(done)
