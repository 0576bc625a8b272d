"""Whole games through the real bot."""

import re

from bot.messages import text
from bot.messages.writer import MarkdownWriter
from engines.core.words import who
from engines.tables import account
from tests.support.server import answer, hand, labels, offers, pictures, tick, words


async def check_ending(table):
    """The channel, the direct messages and the score agree with the stored game."""
    sitting = await table.stored()
    [final] = table.boards
    assert pictures(final) == ["final.jpg"]
    assert not offers(final)
    # No time passes, so everyone is at the table and hears no sound.
    assert sorted(table.server.pings()[-len(table.people) :]) == sorted((p.id, False) for p in table.people)
    seed = re.search(r"seed `(\w+)`", words(await table.press(table.people[0], "Fair dice")))[1]
    assert bytes.fromhex(seed) == sitting.table.seed
    assert ("Played in" in words(table.lobby), pictures(table.lobby)) == (True, ["final.jpg"])

    say, told = MarkdownWriter().at(sitting.table), "\n".join(words(post) for post in table.posts)
    events = await table.server.env.bot.tables.directory.events(sitting.table, None)
    for event in events:
        if account.outcomes([event]) and not event.merges:
            assert text.event_line(say, event) in told
    for person in table.people:
        seat = sitting.table.seat_of(person.id)
        assert f"{say(who(seat))}: {sitting.result().totals[seat]}" in words(final)
        assert labels(hand(person)) == []
    return sitting, "\n".join(say.plain(event.text) for event in events)


async def check_peloponnes(table):
    sitting, told = await check_ending(table)
    assert re.findall(r"^Round (\d) of 8", told, re.MULTILINE) == list("12345678")
    assert told.count("strikes!") == 5
    for person in table.people:
        seat = sitting.table.seat_of(person.id)
        city = sitting.view(None).known.cities[seat]
        prestige = sum(tile.prestige for tile in city.tiles) + city.coins // 3
        assert f"**{person.name}**: {min(prestige, 3 * city.inhabitants)}" in words(table.board)
        alt = hand(person).attachments[0].description
        assert f"Prestige {prestige} = " in alt
        assert f"Population {3 * city.inhabitants} = " in alt


async def test_peloponnes_by_components_alone_with_a_restart(server):
    table = await server.start(server.ann, server.bob, computers=1)
    await table.play(table.move_by_clicks, moves=12)
    before = table.board
    await server.restart()
    assert table.board.id == before.id
    await table.play(table.move_by_clicks)
    await check_peloponnes(table)


async def test_peloponnes_by_typed_moves_alone(server):
    table = await server.start(server.ann, server.bob, server.cy)
    await table.play(table.move_by_typing)
    await check_peloponnes(table)


async def test_peloponnes_solo_and_then_another(server):
    table = await server.start(server.ann, players=1)
    await table.play(table.move_by_clicks)
    await check_peloponnes(table)
    assert "finishes with" in words(table.board)
    assert "Start" in labels(answer(await server.ann.click(table.board, label="New table")))


async def test_rococo_with_a_restart_during_the_secret_pick(server):
    table = await server.start(server.ann, server.bob, game="rococo")
    panel = answer(await server.bob.click(table.board, label="My move"))
    private = answer(await server.ann.user.click(hand(server.ann), label="My move"))
    await tick(server.ann.user, private, "Cutter", "Runner", "Stitcher")
    assert table.awaited == [server.bob]

    await server.restart()
    public = [words(post) for post in table.posts] + [a.description for a in table.board.attachments]
    public += [
        words(await table.slash(server.bob, "log")),
        words(await table.press(server.cy, "As text")),
    ]
    assert not re.search("Cutter|Runner|Stitcher|Sweeper", "".join(public))
    assert await table.suggestions(server.cy) == []
    assert "In your hand: Cutter" in hand(server.ann).attachments[0].description
    await tick(server.bob, panel, "Sweeper", "Couturier", "Runner")
    shops = [(await table.stored()).view(seat).known.shops[seat] for seat in (0, 1)]
    assert [[card.id for card in shop.hand] for shop in shops] == [
        ["cutter", "runner", "stitcher"],
        ["couturier", "runner", "sweeper"],
    ]

    await table.play(table.move_by_clicks)
    _, told = await check_ending(table)
    assert re.findall(r"^Round (\d) of 7", told, re.MULTILINE) == list("1234567")


async def test_wroth_against_each_other_with_secret_feats(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    await table.pick(server.bob, "faction", "ash")
    await server.ann.click(table.lobby, label="Start")
    await table.slash(server.bob, "move", move="plunder")
    seen = [words(post) for post in table.posts] + [a.description for a in table.board.attachments]
    seen += [a.description for m in server.ann.user.dm_channel.history() for a in m.attachments]
    assert "Plunder" not in "".join(seen)
    assert "Plunder (secret feat)" in hand(server.bob).attachments[0].description
    await table.play(table.move_by_clicks)
    sitting, told = await check_ending(table)
    assert "reveals Plunder" in told
    assert max(sitting.result().totals) >= 30


async def test_wroth_together_against_the_automaton(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    await table.pick(server.ann, "mode", "wildfire")
    await server.restart()
    await server.ann.click(table.lobby, label="Start")
    await table.play(table.move_by_typing)
    sitting, told = await check_ending(table)
    assert "The automaton uses" in told
    assert len(set(sitting.result().places)) == 1
    assert "Wildfire: " in words(table.board)


async def test_an_ally_who_resigns_leaves_the_scenario_running(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    await table.pick(server.ann, "mode", "co-op")
    await server.ann.click(table.lobby, label="Start")
    await server.bob.click(await table.slash(server.bob, "resign"), label="Resign")
    assert table.awaited == [server.ann]
    await server.ann.click(await table.slash(server.ann, "resign"), label="Resign")
    assert "Nobody wins" in words(table.board)


async def test_empires_with_a_restart_in_the_middle_of_a_battle(server):
    table = await server.start(server.ann, server.bob, game="empires", computers=2)
    before = table.board
    for person in table.people:
        await table.slash(person, "move", move="orders mode ask me")
    assert (table.board.id, table.board.edited_at) == (before.id, before.edited_at)
    while not ((fight := (await table.stored()).view(None).known.fight) and fight.battle and fight.round):
        await table.move_by_clicks(table.awaited[0])
    await server.restart()
    assert (await table.stored()).view(None).known.fight == fight
    await table.play(table.move_by_clicks)
    _, told = await check_ending(table)
    assert told.count("Clash 1") >= 1


async def test_empires_shows_what_is_in_reach(server):
    table = await server.start(server.ann, game="empires", computers=2)
    await table.slash(server.ann, "move", move="0 throwers 2 sluggers")
    panel = answer(await server.ann.click(table.board, label="My move"))
    await server.ann.click(panel, label="C2 army…")
    assert pictures(panel) == ["step.jpg"]
    assert "B1" in panel.attachments[0].description


async def test_playmobattle_on_a_generated_shelf(server):
    table = await server.start(server.ann, server.bob, game="playmobattle", settings={"rounds": "3"})
    await table.play(table.move_by_clicks)
    _, told = await check_ending(table)
    assert "Round 3 of 3" in told


async def test_playmobattle_on_an_uploaded_shelf(server):
    [example] = answer(await server.ann.slash(server.channel, "playmobattle template")).attachments
    data = (await example.read()).replace(b"Goat Keeper", b"@everyone **Goats**")
    table = await server.open(server.ann, server.bob, game="playmobattle", shelf=("shop.csv", data))
    said = "A3 @everyone **Goats**: $10, 10 HP, 3/7/5/0, Logistics"
    assert said in table.lobby.attachments[0].description
    await server.ann.click(table.lobby, label="Start")
    await table.slash(table.awaited[0], "move", move="a3")
    assert "@\u200beveryone \\*\\*Goats" in words(table.board)
    await server.restart()
    await table.play(table.move_by_typing)
    sitting, _ = await check_ending(table)
    assert len(sitting.view(None).known.units) == 12


async def test_a_faulty_shelf_opens_no_table(server):
    data = b"name,part number,price,colour,size,shelf\nA,12,1,red,1,1"
    reply = answer(await server.ann.slash(server.channel, "playmobattle new", shelf=("shop.csv", data)))
    assert "Row 2: “12” in the column “part number”" in words(reply)
    assert await server.env.bot.tables.directory.tables_of(server.ann.id) == []


async def test_a_plan_that_is_bought_is_shown_at_once_and_to_its_buyer_alone(server):
    table = await server.start(server.ann, server.bob, game="empires")
    reply = await table.slash(server.ann, "move", move="buy plan")
    [plan] = (await table.stored()).view(0).known.empires[0].plans
    assert (reply.ephemeral, f"You draw {plan.name}" in words(reply)) == (True, True)
    assert plan.name not in words(table.board)
