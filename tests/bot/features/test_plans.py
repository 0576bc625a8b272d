import re

import pytest

from bot.features.plans import showing
from bot.messages import screen
from bot.messages.post import Post
from engines.games import GAMES
from engines.store.models.log import EntryKind
from engines.tables.records import record
from tests.support.server import answer, labels, parts, pictures, words

PLAN_PASS = "Pass"  # its label is as long as the panel has room for
PASS, PASS_PHASE = "Pass (+3 coins)", "Pass for the rest of this phase"


async def press(person, panel, start):
    """The button, or else the entry of a list, whose label begins so."""
    if found := [label for label in labels(panel) if label.startswith(start)]:
        await person.click(panel, label=found[0])
        return
    [listed] = parts(panel, 3)
    [value] = [option["value"] for option in listed["options"] if option["label"].startswith(start)]
    await person.select(panel, [value], custom_id=listed["custom_id"])


async def plan(table, person, *starts):
    panel = await table.press(person, "Plan ahead")
    for start in starts:
        await press(person, panel, start)
    return panel


async def pick(person, panel, placeholder, value):
    [found] = [part for part in parts(panel, 3) if part["placeholder"].startswith(placeholder)]
    await person.select(panel, [value], custom_id=found["custom_id"])


async def log_of(table):
    return await table.server.env.bot.tables._store.log(table.id, 0, 10**6)


async def seated(server, *people, **options):
    """A table of Peloponnes, and its people in the order in which they bid."""
    table = await server.start(*people, **options)
    order = (await table.stored()).view(None).known.order
    return table, *(table.people[seat] for seat in order)


async def bid_on_the_granary(table, person, amount):
    await table.slash(person, "move", move=f"granary {amount}")


@pytest.mark.parametrize(("theirs", "played"), [(3, "on Granary, with 4"), (5, "bids 2 coins on Foothills")])
async def test_a_bid_up_to_a_limit_and_else_another_tile(server, theirs, played):
    table, first, second = await seated(server, server.ann, server.bob)
    panel = await plan(table, second, "Granary")
    await pick(second, panel, "Bid limit", "3-5")
    for start in ("Add a fallback", "Foothills", "Pass if it fails", "Save plan"):
        await press(second, panel, start)
    assert "1. Granary › Bid 3, or up to 5, else Foothills › Bid 2, else pass" in words(panel)
    await bid_on_the_granary(table, first, theirs)
    [line] = [line for line in words(await table.slash(first, "log")).splitlines() if played in line]
    assert line.split()[1] == f"**{second.name}**"


async def test_a_plan_that_stops_calls_its_owner_and_tells_only_them_why(server):
    table, first, second = await seated(server, server.ann, server.bob)
    await plan(table, second, "Granary", "Save plan")
    await server.wait(1)
    await bid_on_the_granary(table, first, 3)
    why = "**Your plan has stopped.** “Granary › Bid 3” is no longer"
    assert server.pings()[-1] == (second.id, True)
    assert why in words(second.user.dm_channel.last_message)
    assert why in words(await table.press(second, "More", "My move"))
    others_see = [*table.posts, *first.user.dm_channel.history(), await table.slash(first, "log")]
    assert not any("plan" in words(message).lower() for message in others_see)


async def test_a_question_in_between_is_quoted_and_puts_the_rest_on_hold(server):
    table, first, second = await seated(server, server.ann, server.bob)
    await bid_on_the_granary(table, first, 3)
    panel = await table.slash(first, "plan")
    assert "Planning a later round" in words(panel)
    await plan(table, first, PLAN_PASS, "Save plan")
    await bid_on_the_granary(table, second, 4)
    assert "but first you are asked: “Where do you move your 3 coins?”" in words(
        first.user.dm_channel.last_message
    )
    assert "on hold" in words(await table.slash(first, "move", move="withdraw"))
    assert "on hold" in words(await table.slash(first, "plan"))


async def test_a_plan_can_be_seen_changed_and_dropped_until_it_is_played(server):
    table, first, second = await seated(server, server.ann, server.bob)
    await plan(table, second, "Granary", "Save plan")
    await server.restart()
    panel = await table.slash(second, "plan")
    await pick(second, panel, "How cautious", "careful")
    await pick(second, panel, "Change a move", "0")
    for start in ("Choose again", "Barracks", "My plan"):
        await press(second, panel, start)
    assert "1. Barracks" in words(panel)
    assert "I go by the 1 move that you saved before" in words(panel)
    await press(second, panel, "Discard changes")
    assert "1. Granary" in words(panel)
    await press(second, panel, "Drop plan")
    await first.click(table.board, label=PASS)
    assert table.awaited == [second]
    assert (await table.stored()).table.seats[table.people.index(second)].plan.caution == "careful"


async def test_a_saved_plan_is_played_in_the_post_of_the_move_before_it(server):
    table, first, second, third = await seated(server, server.ann, server.bob, server.cy)
    panel = await table.press(second, "Plan ahead")
    assert (panel.ephemeral, len(pictures(panel))) == (True, 1)
    assert set(labels(table.board)) >= {PASS} <= set(labels(panel))
    before, asked = table.board, len(server.env.http_requests)
    await press(second, panel, PASS_PHASE)
    assert "✅ **Saved.**" in words(panel)
    assert not any(r.path.startswith("/channels") for r in server.env.http_requests[asked:])
    pings, posts = len(server.pings()), len(table.posts)
    await first.click(before, label=PASS)
    assert (server.pings()[pings:], len(table.posts)) == ([(third.id, True)], posts + 1)
    assert f"**{second.name}** passes" in words(table.board)
    assert "plan" not in words(table.board).lower()


async def test_a_plan_that_is_not_saved_is_not_played(server):
    table, first, second = await seated(server, server.ann, server.bob)
    panel = await plan(table, second, PLAN_PASS)
    assert "Save plan" in labels(panel)
    await first.click(table.board, label=PASS)
    assert table.awaited == [second]
    assert "a plan that is not saved" in words(await table.press(second, "More", "My move"))


async def test_a_real_move_offers_a_plan_and_one_saved_on_ones_turn_is_played_at_once(server):
    table, first, second = await seated(server, server.ann, server.bob)
    offer = answer(await first.click(table.board, label=PASS))
    assert (offer.ephemeral, labels(offer)) == (True, ["Plan ahead"])
    panel = await plan(table, second, PLAN_PASS, "Save and play now")
    assert f"Your plan has played: {PASS}" in words(panel)
    assert f"**{second.name}** passes" in "".join(map(words, table.posts))


async def test_a_stale_click_plans_nothing_and_shows_the_plan_as_it_stands(server):
    table, first, _, third = await seated(server, server.ann, server.bob, server.cy)
    panel = await table.slash(third, "plan")
    await first.click(table.board, label=PASS)
    await press(third, panel, PLAN_PASS)
    assert words(panel).startswith("⛔ The game or your plan has changed")
    assert not any(seat.plan.draft for seat in (await table.stored()).table.seats)
    await press(third, panel, PLAN_PASS)
    assert "Save plan" in labels(panel)


@pytest.mark.parametrize("game", GAMES)
async def test_a_plans_first_question_is_in_view_with_its_picture(server, game, monkeypatch):
    table, posts = await server.start(server.ann, server.bob, game=game), []
    monkeypatch.setattr(showing, "Post", lambda parts: posts.append(parts) or Post(parts))
    await table.slash(server.bob, "plan")
    [(_, _, _, *from_the_picture_on)] = posts
    assert screen.height(from_the_picture_on) <= screen.HEIGHT - screen.PRIVATE_FOOTER


async def test_only_a_player_can_plan(server):
    table = await server.start(server.ann, server.bob)
    assert "Plan ahead" not in labels(await table.press(server.cy, "More"))
    assert words(await table.slash(server.cy, "plan")).startswith("⛔")


async def plan_by_clicks(table, person, moves):
    """Drops any plan, and saves one of that many whims, or fewer if it reaches the end of a round."""
    panel = await table.slash(person, "plan")
    if "Drop plan" in labels(panel):
        await person.click(panel, label="Drop plan")
    for _ in range(100):
        assert not words(panel).startswith("⛔"), words(panel)
        saves = [label for label in labels(panel) if label.startswith("Save")]
        onward = [label for label in labels(panel) if label in ("Plan ahead", "Plan more")]
        planned = max(map(int, re.findall(r"[Mm]ove ([0-9]+)", words(panel))), default=0)
        asks = words(panel).count("📝 **Planning")
        if saves and (
            planned >= moves or not (asks or "Add a fallback" in labels(panel)) or not (asks or onward)
        ):
            await person.click(panel, label=saves[0])
            return
        if not asks:
            await person.click(panel, label=onward[0])
        else:
            await table.answer_anyhow(person, panel)
    raise AssertionError(words(panel))


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_mostly_by_plans_across_a_restart_and_an_undo(server, game):
    table, visits, while_away = await server.start(server.ann, server.bob, game=game), 0, 0
    while not (sitting := await table.stored()).over:
        seat, visits, before = sitting.awaited[0], visits + 1, sitting.table.revision
        if visits == 4:
            await server.restart()
            assert [s.plan for s in (await table.stored()).table.seats] == [
                s.plan for s in sitting.table.seats
            ]
        if visits == 6:
            await table.slash(server.ann, "undo")
            if "Agree" in labels(table.board):
                await server.bob.click(table.board, label="Agree")
            assert not any(each.plan.steps for each in (await table.stored()).table.seats)
            continue
        await plan_by_clicks(table, table.people[seat], 4)
        played = [entry for entry in await log_of(table) if entry.revision > before]
        while_away += sum(entry.planned and entry.seat != seat for entry in played)
        if not played:  # the real draws or the others' moves were not as in the copy
            await table.move_by_clicks(table.people[seat])
    log = await log_of(table)
    moves = [entry for entry in log if entry.kind is EntryKind.MOVE]
    assert sum(entry.kind is EntryKind.UNDO for entry in log) == 1
    assert sum(entry.planned for entry in moves) > len(moves) / 2
    assert while_away
    assert "rating 1000 →" in words(table.board)
    *_, last = record.replay(
        record.read(await (await table.press(server.ann, "Record")).attachments[0].read())
    )
    assert last.entry.totals == sitting.result().totals
