"""Coming back to a table, and finding out what has happened."""

from bot.features.move import news
from bot.messages import text
from bot.messages.writer import MarkdownWriter
from engines.core.events import Event
from engines.core.words import who
from engines.store.models.table import Seat, Table
from engines.tables import account
from engines.tables.people import seats
from tests.support.server import answer, hand, labels, parts, pictures, words

TOOLS = {"Explain", "Hint", "Hand", "Board", "Log", "More", "Undo", "Rules", "As text", "Plan ahead"}
SAY = MarkdownWriter().at(Table(1, "any", 1, 1, 2, "", b"", seats=[Seat("Ann"), Seat("Bob")]))


def test_long_news_keeps_its_order_and_what_touches_the_player_and_the_latest():
    marches = [Event(f"{who(1)} marches a long way round, for time number {n}.") for n in range(20)]
    events = [Event(f"{who(1)} attacks {who(0)}."), *marches]
    gap, attack, *rest = news.above(SAY, ["Where to?"], events, 0).splitlines()
    assert (gap, "attacks" in attack) == ("-# …", True)
    assert [line.split()[-1] for line in rest] == [f"{n}." for n in range(20 - len(rest), 20)]


def test_without_room_only_points_secrets_and_the_latest_line_are_told():
    events = [Event("Bob takes the lead.", vital=True), Event("Bob marches."), Event("You draw an ace.", 0)]
    events += [Event("Bob rests.")]
    told = news.above(SAY, ["A long question.\n" * 28], events, 0)
    assert told.splitlines() == ["-# …", "Bob takes the lead.", "🔒 You draw an ace.", "Bob rests."]


async def test_a_private_panel_tells_what_the_automaton_did(server):
    table = await server.start(server.ann, game="wroth", players=1)
    for _ in range(30):
        panel = await table.slash(server.ann, "move", move=await table.any_move(server.ann))
        if pictures(panel) and "automaton" in words(panel):
            return
    raise AssertionError("no panel told of the automaton")


async def test_my_move_begins_with_what_the_others_did_unless_the_board_has_just_told_it(server):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    await table.slash(first, "move", move="pass")
    [second] = table.awaited
    away = answer(await second.user.click(hand(second), label="My move"))
    assert f"**{first.name}** passes" in parts(away, 10)[0]["content"]
    assert ("passes" in words(table.board), "passes" in words(await table.press(second, "My move"))) == (
        True,
        False,
    )


async def test_catching_up_covers_what_the_computer_played_for_the_person(server):
    table = await server.start(server.ann, server.bob)
    await table.play(table.move_by_typing, moves=2)
    await table.press(server.bob, "More", "Let the computer play", "Let the computer play")
    while (await table.stored()).view(None).known.round < 5:
        await table.move_by_typing(server.ann)
    log = await table.slash(server.bob, "catch-up")
    assert words(log).startswith("**Since your last move**")
    while "Round 3 of 8" not in words(log):
        await server.bob.click(log, label=labels(log)[-1])
    assert words(log).startswith("**Since your last move**")


async def test_a_table_whose_people_are_all_away_says_that_the_game_waits(server):
    table = await server.start(server.ann, computers=1)
    await server.env.bot.tables.moves.act(table.id, server.ann.id, seats.hand_to_computer)
    await server.wait(0)
    assert "the game waits" in words(table.board)
    await table.press(server.ann, "Take my seat back")
    assert table.awaited == [server.ann]


async def test_a_votes_buttons_stand_right_under_its_question(server):
    table = await server.start(server.ann, server.bob)
    await table.press(server.bob, "More", "Find a substitute")
    await table.press(server.ann, "More", "Ask to pause")
    question, row = table.board.components[-2:]
    assert ("asks to pause" in question.content, [b.label for b in row.children]) == (
        True,
        ["Agree", "Decline"],
    )


async def test_a_new_name_is_shown_from_the_persons_next_click(server):
    table = await server.open(server.ann, server.bob)
    member = server.env.backend.get_member(server.guild.id, server.bob.id)
    member.nick = "Robert"
    await server.bob.click(table.lobby, label="Rules")
    assert "**Robert**" in words(table.lobby)
    await server.ann.click(table.lobby, label="Start")
    member.nick = "Bobby"
    await table.play(table.move_by_clicks, moves=4)
    assert (await table.stored()).table.names == ["Ann", "Bobby"]
    await server.bob.user.click(server.bob.user.dm_channel.last_message, label="As text")
    assert (await table.stored()).table.names == ["Ann", "Bobby"]


async def test_a_game_can_be_learnt_to_its_end_in_direct_messages(server):
    ann, tables = server.ann.user, server.env.bot.tables
    assert "server's channel" in words(answer(await ann.slash("peloponnes new")))
    await ann.slash("peloponnes learn")
    assert "📖" in words(ann.dm_channel.last_message)
    await server.wait(24 * 4)
    while not (await tables.loader.open(await tables.directory.get(1))).over:
        typed = ""
        while not typed or typed.endswith(" …"):
            typed = server.whim.choice(await ann.autocomplete("peloponnes move", "move", typed))["value"]
        assert words(answer(await ann.slash("peloponnes move", move=typed))).startswith("-# ✓")
    last = [message for message in ann.dm_channel.history() if not message.flags.ephemeral][-1]
    assert ("final.jpg" in pictures(last), "Play again" in labels(last)) == (True, True)
    assert server.channel.history() == []


async def test_a_picture_that_discord_will_not_edit_into_an_answer_follows_it(server):
    table = await server.start(server.ann, server.bob)
    server.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    hand = await table.slash(server.ann, "hand")
    assert (pictures(hand), hand.ephemeral) == (["hand.jpg"], True)


async def test_the_thread_tells_each_outcome_once_and_in_order(server):
    table = await server.start(server.ann, server.bob, server.cy)
    for _ in range(14):
        await table.move_by_typing(table.awaited[0])
        stored = (await table.stored()).table
        say, events = MarkdownWriter().at(stored), await server.env.bot.tables.directory.events(stored, None)
        outcomes = [text.event_line(say, event) for event in account.outcomes(events) if not event.merges]
        assert [
            line for post in table.posts for line in words(post).splitlines() if line in outcomes
        ] == outcomes


async def test_at_most_four_tools_stand_by_a_move(server):
    table = await server.start(server.ann, computers=1)
    for _ in range(6):
        assert 2 <= len(set(labels(table.board)) & TOOLS) <= 4
        await table.move_by_typing(server.ann)
    assert {"Undo", "Hint", "Hand", "Board", "Log", "Rules", "As text"} <= set(
        labels(await table.press(server.ann, "More"))
    )


async def test_a_games_last_move_shows_the_result_wherever_it_is_made(server):
    table = await server.start(server.ann, players=1)
    while not table.over:
        last = answer(
            await server.ann.slash(server.channel, "peloponnes move", move=await table.any_move(server.ann))
        )
    assert (pictures(last), "finishes with" in words(last)) == (["final.jpg"], True)
