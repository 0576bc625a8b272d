"""Undo, votes and seats, as players meet them."""

import pytest

from tests.support.server import answer, labels, offers, pictures, words

PASS = "Pass (+3 coins)"


async def after_a_pass(server, *others):
    table = await server.start(server.ann, server.bob, *others)
    [first] = table.awaited
    await first.click(table.board, label=PASS)
    return table, first, table.awaited[0]


async def test_ones_own_move_is_taken_back_freely_and_only_once(server):
    table, first, second = await after_a_pass(server)
    assert "Undo" not in labels(await table.press(second, "More"))
    reply = await table.press(first, "Undo")
    assert (words(reply).startswith("You have taken back “Pass"), labels(reply)) == (True, ["My move"])
    assert table.awaited == [first]
    [told] = [line for line in words(table.board).splitlines() if "takes back a move: “" in line]
    assert f"**{first.name}** passes" in told
    assert "Undo" not in labels(await table.press(first, "More"))
    assert "no move that could be taken back" in words(await table.slash(first, "undo"))


async def test_past_anothers_move_it_takes_everyones_consent(server):
    table, first, second = await after_a_pass(server, server.cy)
    await second.click(table.board, label=PASS)
    [third] = table.awaited
    await table.press(first, "Undo")
    assert sorted(table.pinged(table.board)) == sorted([second.id, third.id])
    await table.press(second, "Decline")
    assert "Agree" not in labels(table.board)
    await table.press(first, "Undo")
    await table.press(second, "Agree")
    assert (await table.stored()).awaited == [table.people.index(third)]
    await table.press(third, "Agree")
    assert table.awaited == [first]


async def test_a_request_to_undo_lapses_when_someone_moves(server):
    table, first, second = await after_a_pass(server, server.cy)
    await second.click(table.board, label=PASS)
    [third] = table.awaited
    await table.press(first, "Undo")
    listed = [line for line in words(table.board).splitlines() if line.startswith("- ")]
    assert [
        (p.user.name in line, "passes" in line) for p, line in zip((first, second), listed, strict=True)
    ] == [(True, True)] * 2
    assert "no secret of others, and no roll or draw" in words(table.board)
    await third.click(table.board, label=PASS)
    assert "Agree" not in labels(table.board)
    assert "request to take back their last move has lapsed" in words(table.board)


async def test_the_log_marks_what_was_undone(server):
    table, first, second = await after_a_pass(server)
    await table.press(first, "Undo")
    for person, command in ((second, "log"), (first, "catch-up")):
        lines = words(await table.slash(person, command)).splitlines()
        undone, announced = [line for line in lines if "passes" in line]
        assert (undone.startswith("-# Undone: ~~"), "takes back" in announced) == (True, True)


async def test_computers_agree_and_their_replies_are_taken_back(server):
    table = await server.start(server.ann, computers=2)
    before = (await table.stored()).view(0)
    await server.ann.click(table.board, label=PASS)
    await table.press(server.ann, "Undo")
    assert (await table.stored()).view(0) == before


async def test_pausing_and_resuming_by_vote(server):
    table, first, second = await after_a_pass(server, server.cy)
    await table.press(first, "More", "Ask to pause")
    assert not (await table.stored()).table.paused
    await table.press(second, "Agree")
    assert ("Paused" in words(table.board), offers(table.board)) == (True, [])
    assert "paused" in words(await table.slash(second, "move", move="pass"))
    await server.wait(100)
    assert "⏰" not in "".join(map(words, table.posts))
    await table.press(first, "Resume")
    await table.press(second, "Agree")
    assert table.awaited == [second]


@pytest.mark.rule("PMB-3")
async def test_rule_one_pauses_at_once(server):
    table = await server.start(server.ann, server.bob, server.cy, game="playmobattle")
    await table.press(server.cy, "Pause: Rule One")
    assert "paused" in words(await table.slash(server.ann, "move", move="pass"))
    await table.press(server.cy, "Resume")
    assert not (await table.stored()).table.paused


async def test_a_substitute_gets_the_hand_and_a_catch_up_until_the_seat_is_taken_back(server):
    table, first, second = await after_a_pass(server)
    await table.press(second, "More", "Find a substitute")
    take = next(label for label in labels(table.board) if label.startswith("Take seat"))
    assert "two seats" in words(await table.press(first, take))
    caught_up, hand = (await server.cy.click(table.board, label=take)).followups
    assert ("passes" in words(caught_up), pictures(hand)) == (True, ["hand.jpg"])
    assert pictures(server.cy.user.dm_channel.last_message) == ["hand.jpg"]
    assert server.cy.mention in words(table.board)
    assert "do not sit" in words(await table.slash(second, "hand"))
    await table.press(first, "More", "Find a substitute")
    other = next(label for label in labels(table.board) if label.startswith("Take seat"))
    assert "held another seat" in words(await table.press(second, other))
    await table.press(second, "More", "Take my seat back")
    assert table.awaited == [second]
    assert "do not sit" in words(await table.slash(server.cy, "hand"))


async def test_the_computer_plays_a_seat_until_it_is_taken_back(server):
    table, first, second = await after_a_pass(server)
    opened_earlier = await table.press(first, "More")
    await table.press(second, "More", "Let the computer play", "Let the computer play")
    assert table.awaited == [first]
    assert "Let the computer play" not in labels(await table.press(first, "More"))
    assert "would not play for you" in words(
        answer(await first.click(opened_earlier, label="Let the computer play"))
    )
    await table.press(second, "More", "Take my seat back")
    assert (await table.stored()).table.people == [0, 1]


async def test_the_only_person_is_offered_no_computer_and_asks_nobody(server):
    table = await server.start(server.ann, computers=1)
    offered = labels(await table.press(server.ann, "More"))
    assert [label for label in offered if label.startswith(("Let the computer", "Ask"))] == []
    assert offered[-1] == "My move"
    assert words(await table.press(server.ann, "More", "Pause")) == "The game is paused."
    assert not {"My move", "Hint", "Undo"} & set(labels(await table.press(server.ann, "More")))
    assert labels(await table.press(server.ann, "More", "Resume")) == ["My move"]


async def test_more_says_little_and_has_no_request_that_would_be_refused(server):
    table = await server.start(server.ann, server.bob, server.cy)
    lines = words(await table.press(server.ann, "More")).splitlines()
    assert lines == ["**Peloponnes · table 1**", "-# Daily · Rated"]
    await table.press(server.ann, "More", "Ask to pause")
    assert "Ask to pause" not in labels(await table.press(server.ann, "More"))
    await table.press(server.cy, "More", "Let the computer play", "Let the computer play")
    assert "Ask to make it unrated" not in labels(await table.press(server.bob, "More"))
    await server.moderator().slash(server.channel, "gm pause", table=table.id)
    assert not {"Resume", "Ask to resume"} & set(labels(await table.press(server.bob, "More")))


async def test_whoever_completes_a_void_is_told_so_and_so_is_the_table(server):
    table = await server.start(server.ann, server.bob)
    assert "asked the others" in words(await table.press(server.ann, "Ask to make it unrated"))
    assert "unrated from here on" in words(await table.press(server.bob, "Ask to make it unrated"))
    assert "unrated from here on" in words(table.board)


async def test_catching_up_and_watching(server):
    table = await server.start(server.ann, server.bob, game="empires")
    await table.play(table.move_by_clicks, moves=30)
    secret = "You drew"
    assert secret not in words(await table.press(server.cy, "Log"))
    assert "do not sit" in words(await table.press(server.cy, "Hand"))
    assert pictures(await table.slash(server.cy, "board"))[0] == "board.jpg"
    table, first, second = await after_a_pass(server, server.cy)
    await second.click(table.board, label=PASS)
    assert [words(await table.press(person, "Log")).count("passes") for person in (first, second)] == [
        2,
        1,
    ]


async def test_a_rematch_has_the_same_settings(server):
    table = await server.start(server.ann, server.bob, settings={"pace": "live"})
    await table.press(server.ann, "More", "Resign", "Resign")
    assert "Only those who played" in words(await table.press(server.cy, "Rematch"))
    await table.press(server.ann, "Rematch")
    *_, posted, notice = server.channel.history()
    assert "**Ann** asks **Bob** for a rematch" in words(notice)
    assert server.pings()[-1] == (server.bob.id, True)
    assert "held for Bob" in words(answer(await server.cy.click(posted, label="Join")))
    await table.press(server.bob, "Rematch")
    lobby = words(server.channel.history()[-3])
    assert all(fact in lobby for fact in ("table 2", "Ann", "Bob", "10 minutes", "full"))


async def test_a_deleted_board_or_channel_does_not_end_the_game(server):
    table, first, second = await after_a_pass(server)
    server.env.backend.delete_message(table.place.id, table.board.id)
    await table.slash(second, "here")
    assert table.awaited == [second]
    elsewhere = server.guild.create_text_channel("elsewhere")
    server.env.backend.delete_channel(table.place.id)
    server.env.backend.delete_channel(server.channel.id)
    await first.slash(elsewhere, "peloponnes here")
    await second.click(elsewhere.last_message, label=PASS)
    assert "Round 2" in words(elsewhere.last_message)


async def test_an_archived_thread_is_reopened(server):
    table, _, second = await after_a_pass(server)
    server.env.inject_error("POST", f"/channels/{table.place.id}/messages", status=400, code=50083)
    await second.click(table.board, label=PASS)
    assert [r.method for r in server.env.http_requests if r.path == f"/channels/{table.place.id}"] == [
        "PATCH"
    ]
    assert "Round 2" in words(table.board)


async def test_a_forged_button_reaches_no_table_of_another_server(server):
    table, *_ = await after_a_pass(server)
    guild = server.env.create_guild()
    channel, stranger = guild.create_text_channel("games"), guild.add_member(server.env.create_user("Zed"))
    await server.env.settle()
    assert "no table 1 that you can see" in words(
        answer(await stranger.slash(channel, "peloponnes log", table=table.id))
    )


async def test_the_question_before_resigning_says_whether_the_game_goes_on(server):
    table = await server.start(server.ann, server.bob, server.cy)
    assert "The computer plays your seat on." in words(await table.press(server.cy, "More", "Resign"))
    await table.press(server.cy, "More", "Resign", "Resign")
    assert "The game ends at once." in words(await table.press(server.bob, "More", "Resign"))
