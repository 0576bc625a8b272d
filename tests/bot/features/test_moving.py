import discord

from tests.support.server import answer, labels, offers, parts, pictures, words

PASS = "Pass (+3 coins)"


async def duel(server, **options):
    table = await server.start(server.ann, server.bob, **options)
    [first] = table.awaited
    return table, first, server.bob if first is server.ann else server.ann


async def test_a_refused_move_says_why_in_private_and_changes_nothing(server):
    table, first, second = await duel(server)
    revision, board = await table.revision(), words(table.board)
    for person, move, cause in (
        (first, "@everyone **dance**", "“@\u200beveryone \\*\\*dance\\*\\*” is not a choice here"),
        (second, "pass", f"not your move. The table waits for {first.name}"),
        (server.cy, "pass", "do not sit at this table"),
    ):
        reply = await table.slash(person, "move", move=move)
        assert reply.ephemeral
        assert cause in words(reply)
    assert "not your move" in words(answer(await second.click(table.board, label=PASS)))
    assert (await table.revision(), words(table.board)) == (revision, board)
    assert await table.suggestions(second) == await table.suggestions(server.cy) == []


async def test_half_a_typed_move_goes_on_with_buttons_and_can_go_back(server):
    table, first, _ = await duel(server)
    suggestion = (await table.suggestions(first))[0]
    assert suggestion["value"].startswith("bid ")
    assert suggestion["value"].endswith(" …")
    panel = await table.slash(first, "move", move=suggestion["value"])
    assert "What do you bid on" in words(panel)
    await first.click(panel, label="‹ Back")
    await first.click(panel, label=PASS)
    assert words(panel) == f"-# ✓ {PASS}"
    assert "passes and takes 3 coins" in words(table.board)


async def test_what_cannot_be_chosen_is_shown_with_the_reason(server):
    table, first, second = await duel(server)
    tile = next(lot.tile.name for lot in (await table.stored()).view(None).known.lots if lot.conquest)
    label = next(label for label in labels(table.board) if label.startswith(tile))
    await first.click(table.board, label=label)
    assert not [label for label in labels(table.board) if label.startswith(tile)]
    explained = await table.press(second, "Explain")
    assert f"⛔ **{tile}**: conquered by" in words(explained)
    await second.click(explained, label="‹ Back to my move")
    assert (pictures(explained), bool(offers(explained))) == (["step.jpg"], True)
    assert [s["name"] for s in await table.suggestions(second, tile)] == [
        f"⛔ {tile} — conquered by {first.name}"
    ]


async def test_an_old_panel_plays_nothing_and_offers_the_present_choices(server):
    table = await server.start(server.ann)
    await table.slash(server.ann, "move", move="argos")
    old = await table.slash(server.ann, "move", move="…")
    await table.slash(server.ann, "move", move="PASS")
    revision = await table.revision()
    reply = answer(await server.ann.click(old, label=PASS))
    assert "earlier moment" in words(reply)
    assert await table.revision() == revision
    await server.ann.click(reply, label=PASS)
    assert await table.revision() > revision


async def test_a_move_can_be_made_from_the_direct_message(server):
    table, first, second = await duel(server)
    panel = answer(await first.user.click(first.user.dm_channel.last_message, label="My move"))
    await first.user.click(panel, label=PASS)
    assert table.awaited == [second]
    await second.user.slash("peloponnes move", move="pass")
    assert "Round 2" in words(table.board)


async def test_several_tables_in_one_channel_are_never_confused(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = server.guild.create_text_channel("no threads", overwrites=overwrites)
    one, two = [await server.start(server.ann, channel=channel) for _ in range(2)]
    assert channel.threads == []
    assert "Which table do you mean: 2 or 1?" in words(await one.slash(server.ann, "move", move="argos"))
    assert [s["value"] for s in await one.suggestions(server.ann, "spa")] == ["#2 sparta", "#1 sparta"]
    await one.slash(server.ann, "move", move="#1 sparta")
    await one.slash(server.ann, "move", move="elis", table=2)
    assert "rules Sparta" in words(one.board)
    assert "rules Elis" in words(two.board)


async def test_a_thread_means_its_own_table(server):
    others, own = await server.start(server.bob), await server.start(server.ann)
    revision = await own.revision()
    assert "do not sit" in words(await others.slash(server.ann, "move", move="argos"))
    assert await own.revision() == revision


async def test_tables_lists_mine_with_my_moves_first(server):
    assert "no table" in words(answer(await server.ann.slash(server.channel, "tables")))
    await server.start(server.ann)
    table, first, _ = await duel(server)
    if first is server.ann:
        await first.click(table.board, label=PASS)
    await server.open(server.ann)
    await server.start(server.cy)
    lines = words(answer(await server.ann.slash(server.channel, "tables"))).splitlines()[1:]
    assert [line.split("table ")[1][0] for line in lines] == ["1", "2", "3"]
    assert [line.split("): ")[1] for line in lines] == [
        "**your move**",
        "waiting for 🟦 **Bob**",
        "in the lobby",
    ]


async def test_looking_is_private(server):
    table, first, _ = await duel(server)
    board, hand, log, rules = [await table.slash(first, name) for name in ("board", "hand", "log", "rules")]
    assert all(reply.ephemeral for reply in (board, hand, log, rules))
    assert (pictures(board), pictures(hand)) == (
        ["board.jpg", "table.jpg"],
        ["hand.jpg"],
    )
    assert offers(answer(await first.click(board, label="My move")))
    assert parts(board, 12)[0]["items"][0]["description"].startswith("Round 1 of 8")
    assert "Round 1 of 8" in words(log)
    assert "unofficial" in words(rules)
    await first.click(rules, label=labels(rules)[-1])
    assert "**Ruling:**" in words(rules)
    assert "Cities, in turn order" in words(await table.press(server.cy, "As text"))
    assert "Next income" in words(answer(await first.click(hand, label="As text")))
    assert "no hand" in words(await table.slash(server.cy, "hand"))


async def test_another_servers_table_cannot_be_looked_at_by_number(server):
    table, _, _ = await duel(server)
    elsewhere = server.env.create_guild("Elsewhere")
    channel, stranger = (
        elsewhere.create_text_channel("games"),
        elsewhere.add_member(server.env.create_user("Di")),
    )
    await server.env.settle()
    assert "no table 1 that you can see" in words(
        answer(await stranger.slash(channel, "peloponnes board", table=table.id))
    )


async def test_resigning_asks_first_and_hands_the_seat_to_the_computer(server):
    table = await server.start(server.ann, server.bob, server.cy)
    [first] = table.awaited
    await first.click(await table.slash(first, "resign"), label="Keep playing")
    assert table.awaited == [first]
    await first.click(await table.slash(first, "resign"), label="Resign")
    assert "resigns" in words(table.board)
    [second] = table.awaited
    await second.click(await table.slash(second, "resign"), label="Resign")
    [last] = set(table.people) - {first, second}
    assert f"**{last.name}** wins!" in words(table.board)


async def test_a_bug_stops_one_move_and_gives_a_reference(server, monkeypatch, caplog):
    server.errors_expected = True
    table, first, _ = await duel(server)
    revision = await table.revision()
    with monkeypatch.context() as patch:
        patch.setattr("engines.games.peloponnes.Peloponnes.proceed", lambda *_: 1 / 0)
        reply = answer(await first.click(table.board, label=PASS))
    assert words(reply).split("`")[1] in caplog.text
    assert await table.revision() == revision
    await first.click(table.board, label=PASS)
    assert await table.revision() == revision + 1


async def test_the_acknowledgement_comes_before_any_work(server, monkeypatch):
    table, first, _ = await duel(server)
    database, seen = server.env.bot.database, []
    rows = database.rows
    start = len(server.env.http_requests)

    async def watched(*query):
        seen.append([request.path.rsplit("/")[-1] for request in server.env.http_requests[start:]][:1])
        return await rows(*query)

    monkeypatch.setattr(database, "rows", watched)
    await first.click(table.board, label=PASS)
    assert seen[0] == ["callback"]
