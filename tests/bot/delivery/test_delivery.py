from types import SimpleNamespace

import discord
import pytest

from bot.delivery.courier import SWEEP_SECONDS
from bot.delivery.tasks import DeliveryTask, TaskStage
from bot.render.artist import artist_for
from engines.games import GAMES
from tests.support.server import answer, labels, pictures, words

PASS = "Pass (+3 coins)"


def alt(person):
    return person.user.dm_channel.last_message.attachments[0].description


def sends(server):
    return sum(r.method == "POST" and r.path.startswith("/channels") for r in server.env.http_requests)


async def test_a_new_post_pings_the_next_player_and_the_old_one_keeps_its_story(server):
    table = await server.start(server.ann, server.bob)
    [first], old = table.awaited, table.board
    await first.click(old, label=PASS)
    [second], [new] = table.awaited, table.boards
    assert new.id != old.id
    assert table.pinged(new) == [second.id]
    assert f"**{first.name}** passes" in words(new)
    assert "Round 1 of 8" in words(table.posts[1])
    assert (labels(table.posts[1]), pictures(table.posts[1])) == ([], ["board.jpg"])


async def test_within_a_turn_the_board_is_edited(server):
    table = await server.start(server.ann)
    await table.slash(server.ann, "move", move="korinth")
    state = (await table.stored()).view(None).known
    building = next(lot.tile for lot in state.lots if lot.tile in state.pack.buildings)
    before = table.board
    panel = await table.slash(server.ann, "move", move=building.name)
    assert table.board.id == before.id
    assert table.board.attachments[0].id != before.attachments[0].id
    assert f"buys {building.name}" in words(table.board)
    assert labels(panel)[1].startswith("Build later")


@pytest.mark.parametrize("in_view", [False, True], ids=["private", "in view"])
async def test_a_change_that_no_news_tells_edits_the_board_only_if_it_is_in_view(
    server, monkeypatch, in_view
):
    table = await server.start(server.ann, server.bob, game="empires")
    before = table.board.attachments[0].id
    if in_view:
        monkeypatch.setattr(GAMES["empires"], "secrets", ())
        monkeypatch.setattr(type(artist_for(GAMES["empires"])), "board_text", lambda _, view: [view.known])
    await table.slash(server.ann, "move", move="orders mode ask me")
    assert (table.board.attachments[0].id != before) == in_view


async def test_only_a_hand_that_changed_is_sent(server):
    table = await server.start(server.ann, server.bob, server.cy)
    [first] = table.awaited
    before = {person: (alt(person), person.user.dm_channel.last_message.edited_at) for person in table.people}
    await first.click(table.board, label=PASS)
    after = {person: (alt(person), person.user.dm_channel.last_message.edited_at) for person in table.people}
    assert [person for person in table.people if before[person] != after[person]] == [first]


async def test_with_closed_direct_messages_the_player_is_told_once_and_plays_on(server):
    server.env.inject_error(
        "POST", f"/channels/{server.ann.user.dm_channel.id}/messages", status=403, code=50007, times=2
    )
    table = await server.start(server.ann, server.bob)
    await table.play(table.move_by_clicks, moves=5)
    await server.restart()
    await table.play(table.move_by_clicks, moves=3)
    [notice] = [post for post in table.posts if "cannot send you direct messages" in words(post)]
    assert table.pinged(notice) == [server.ann.id]
    assert server.ann.user.dm_channel.history() == []
    hand = answer(await server.ann.click(notice, label="Hand"))
    assert (hand.ephemeral, pictures(hand)) == (True, ["hand.jpg"])
    assert "still closed" in words(answer(await server.ann.click(hand, label="Try direct messages again")))
    await server.ann.click(hand, label="Try direct messages again")
    assert pictures(server.ann.user.dm_channel.last_message) == ["hand.jpg"]


async def test_what_was_not_delivered_before_a_restart_is_delivered_after_it(server):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    hand = alt(first)
    server.env.inject_error("*", "/channels/*", times=None)
    await first.click(table.board, label=PASS)
    assert (table.awaited, alt(first)) == ([first], hand)
    server.env.backend.faults.clear()
    await server.restart()
    assert len(table.boards) == 1
    assert table.awaited != [first]
    assert alt(first) != hand
    assert sum("passes" in words(post) for post in table.posts) == 1
    done = sends(server)
    await server.restart()
    assert sends(server) == done


async def test_a_computer_that_was_due_at_a_restart_moves_after_it(server, monkeypatch):
    table = await server.open(server.ann, computers=2)
    await server.env.bot.tables.lobby.start(table.id, server.ann.id)  # committed, and then the process dies
    await server.restart()
    await table.play(table.move_by_clicks, moves=3)
    assert table.awaited == [server.ann]
    assert "Round 2" in "".join(map(words, table.posts))


async def test_the_sweeper_catches_up_and_drops_no_event(server):
    table = await server.start(server.ann, server.bob, server.cy)
    server.env.inject_error("POST", f"/channels/{table.place.id}/messages", times=None)
    while not (sitting := await table.stored()).over:
        await table.move_by_typing(table.people[sitting.awaited[0]])
    server.env.backend.faults.clear()
    await server.env.advance_time(SWEEP_SECONDS * 21)
    assert table.over
    assert len(table.boards) == 1
    told = "\n".join(map(words, table.posts))
    assert [told.count(f"Round {number} of 8") for number in range(1, 9)] == [1] * 8


async def test_the_pages_before_a_board_that_keeps_failing_are_posted_once(server, monkeypatch):
    """simcord ignores nonces, as Discord does after a few minutes."""

    async def fail(*_):
        raise ConnectionError

    table = await server.start(server.ann, server.bob)
    with monkeypatch.context() as patch:
        patch.setattr("bot.features.board.story.PAGE_LENGTH", 60)
        patch.setattr("bot.delivery.table_update.TableUpdate.ping_then_edit", fail)
        before = len(table.posts)
        for _ in range(2):
            await table.slash(table.people[(await table.stored()).awaited[0]], "move", move="pass")
        pages = [words(post) for post in table.posts[before:] if not post.flags.ephemeral]
        tried = sends(server)
        await server.env.advance_time(SWEEP_SECONDS * 5)
    assert pages
    assert sends(server) == tried


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [(403, 50013, "I lack a permission"), (404, 10008, "Discord refuses"), (403, 50007, "are closed")],
)
async def test_only_a_missing_permission_is_called_one(server, status, code, reason):
    table = await server.start(server.ann, server.bob)
    [mover], path = table.awaited, f"/channels/{table.place.id}/messages"
    server.env.inject_error("POST", path, status=status, code=code, times=None)
    await table.slash(mover, "move", move="pass")
    [warning] = [words(post) for post in mover.user.dm_channel.history() if "cannot post" in words(post)]
    assert reason in warning
    assert ("permission" in warning) == (code == 50013)


async def test_a_refusal_is_not_retried_in_a_loop(server):
    table = await server.start(server.ann, server.bob)
    server.env.inject_error(
        "POST", f"/channels/{table.place.id}/messages", status=403, code=50013, times=None
    )
    await table.awaited[0].click(table.board, label=PASS)
    tried = sends(server)
    await server.env.advance_time(300)
    assert sends(server) == tried


async def test_a_deleted_thread_moves_the_game_to_its_channel(server):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    server.env.backend.delete_channel(table.place.id)
    await first.slash(server.channel, "peloponnes move", move="pass")
    assert table.board.channel.id == server.channel.id
    assert "passes" in words(table.board)


async def test_a_thread_that_cannot_be_opened_leaves_the_game_in_the_channel(server):
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    table = await server.start(server.ann, server.bob)
    assert table.board.channel.id == server.channel.id


async def test_in_a_rush_the_board_comes_first_and_a_hand_that_can_wait_comes_after_it(server, monkeypatch):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    before = alt(first)
    with monkeypatch.context() as rush:
        rush.setattr("bot.delivery.courier._RUSH", -1)
        await first.click(table.board, label=PASS)
        await server.env.advance_time(SWEEP_SECONDS * 2)
        assert "passes" in words(table.board)
        assert alt(first) == before
    await server.env.advance_time(SWEEP_SECONDS * 2)
    assert alt(first) != before


async def test_a_board_that_a_bug_keeps_from_being_made_is_owned_up_to_once(server, monkeypatch):
    server.errors_expected, table = True, await server.start(server.ann, server.bob)
    [mover] = table.awaited
    with monkeypatch.context() as patch:
        patch.setattr("bot.features.board.panel.board", lambda *_, **__: 1 / 0)
        await table.slash(mover, "move", move="pass")
        await server.env.advance_time(700)
    assert sum("I could not show the board" in words(post) for post in table.posts) == 1
    await server.env.advance_time(1300)
    assert table.awaited not in ([], [mover])


async def test_a_look_by_the_clock_that_changes_nothing_starts_no_round(server):
    await server.start(server.ann, server.bob)
    bot, rounds = server.env.bot, []
    bot.courier.after_update.append(rounds.append)
    await bot.tables.clock._store.wake_all()
    await server.wait(0)
    assert (rounds, await bot.tables.directory.due(bot.tables.clock.now())) == ([], [])


async def test_access_that_is_given_while_a_task_is_being_refused_is_not_missed(server):
    table, courier, attempts = await server.start(server.ann, server.bob), server.env.bot.courier, []

    async def refused_once():
        attempts.append(courier.refused_in(server.guild.id))
        if len(attempts) == 1:
            courier.try_again(table.id)
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), "")

    courier.tasks.in_game.append(
        lambda update, sitting: [DeliveryTask(TaskStage.LAST, "extra", refused_once)]
    )
    await table.slash(table.awaited[0], "move", move="pass")
    assert (attempts, courier.backed_off) == ([{table.id}, {table.id}], 0)
