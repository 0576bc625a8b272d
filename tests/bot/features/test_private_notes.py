from engines.store.private_notes import PrivateNoteStore
from tests.support.database import everything_in
from tests.support.server import answer, hand, labels, words


async def write(person, panel, typed):
    return await person.submit_modal(await person.click(panel, label="Notes"), {"words": typed})


def written(shown):
    return shown.modal["components"][0]["component"].get("value")


async def test_notes_show_with_the_hand_and_change_nothing_at_the_table(server):
    table = await server.start(server.ann, server.bob)
    revision, panel = await table.revision(), await table.press(server.ann, "More")
    before = len(server.env.http_requests)
    await write(server.ann, panel, "Save grain\n\n# **@everyone** <@1>")
    shown = "-# Your notes\n> Save grain\n> \\# \\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\>"
    sent = [(r.method, r.path) for r in server.env.http_requests[before:] if r.path.startswith("/channels")]
    assert sent == [("PATCH", f"/channels/{server.ann.user.dm_channel.id}/messages/{hand(server.ann).id}")]
    assert await table.revision() == revision
    as_text = answer(await server.ann.click(panel, label="As text"))
    for own in (panel, hand(server.ann), as_text, await table.press(server.ann, "Hand")):
        assert words(own).endswith(shown)
    assert "grain\n>" not in words(hand(server.bob)) + words(await table.press(server.bob, "Hand"))
    assert "Notes" not in labels(await table.press(server.cy, "More"))

    again = await server.ann.user.click(hand(server.ann), label="Notes")
    assert written(again) == "Save grain\n# **@everyone** <@1>"
    await server.ann.user.submit_modal(again, {"words": ""})
    assert "Your notes" not in words(hand(server.ann))


async def test_a_change_that_a_crash_kept_from_the_hand_is_delivered_after_the_restart(server):
    table = await server.start(server.ann, server.bob)
    await server.env.bot.club.private_notes.write(table.id, server.ann.id, "Zanzibar")
    await server.restart()
    await server.wait(0)
    assert "Zanzibar" in words(hand(server.ann))


async def test_notes_are_read_only_for_a_hand_that_is_sent_and_has_some(server, monkeypatch):
    table, read, get = await server.start(server.ann, server.bob), [], PrivateNoteStore.get
    await write(server.ann, await table.press(server.ann, "More"), "Zanzibar")
    monkeypatch.setattr(PrivateNoteStore, "get", lambda *given: read.append(given[2]) or get(*given))
    await table.press(server.bob, "Find a substitute")
    assert read == []
    await table.play(table.move_by_typing, 4)
    assert (set(read), "Zanzibar" in words(hand(server.ann))) == ({server.ann.id}, True)


async def test_notes_stay_with_their_person_when_the_seat_changes_hands(server):
    table = await server.start(server.ann, server.bob)
    await write(server.ann, await table.press(server.ann, "More"), "Zanzibar")
    await table.press(server.ann, "Find a substitute")
    await table.press(server.cy, "Take seat 1")
    assert "Zanzibar" not in words(hand(server.cy)) + words(await table.press(server.cy, "Hand"))
    assert not written(await server.cy.user.click(hand(server.cy), label="Notes"))
    assert "Only those who play" in words(
        answer(await server.ann.user.click(hand(server.ann), label="Notes"))
    )
    await table.press(server.ann, "Take my seat back")
    await table.press(server.bob, "Resign", "Resign")
    panel = await table.press(server.ann, "More", "Hand")
    assert ("Zanzibar" in words(panel), "Zanzibar" in words(hand(server.ann))) == (True, False)
    await write(server.ann, panel, "")
    assert "Zanzibar" not in await everything_in(server.env.bot.database)


async def test_a_hand_that_is_sent_after_a_forget_has_none_of_that_persons_notes(server):
    table = await server.start(server.ann, server.bob)
    for person in table.people:
        await write(person, await table.press(person, "More"), f"Zanzibar {person.id}")
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    await table.press(server.cy, "Take seat 1")
    assert ("Zanzibar" in words(hand(server.cy)), "Zanzibar" in words(hand(server.bob))) == (False, True)
    assert str(server.ann.id) not in await everything_in(server.env.bot.database)


async def test_the_longest_notes_reach_a_reader_of_text(server):
    await server.ann.slash(server.channel, "settings", text_first=True)
    table = await server.start(server.ann, server.bob, game="rococo")
    panel = await table.press(server.ann, "More")
    await write(server.ann, panel, "*\n" * 250)
    assert words(panel).count("> \\*") == 250


async def test_in_direct_messages_the_board_stays_last_and_help_finds_the_game(server):
    ann = server.ann.user
    await ann.slash("peloponnes learn")

    def posted():
        return [message.id for message in ann.dm_channel.history() if not message.flags.ephemeral]

    before = posted()
    await write(ann, hand(server.ann), "Zanzibar")
    assert (posted(), "Zanzibar" in words(hand(server.ann))) == (before, True)
    shown = await ann.click(answer(await ann.slash("help")), label="Report a problem")
    assert "the position at table 1" in shown.modal["components"][0]["description"]
