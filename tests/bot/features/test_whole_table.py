"""The wide picture: behind Board, and with every step for those who choose that."""

import json

import pytest

from bot.features.board.controls import ShowBoard
from bot.render import frame
from bot.render.artist import Section, Sheet, artist_for
from engines.games import GAMES
from tests.support.server import answer, hand, labels, offers, pictures, words

ARTIST = artist_for(GAMES["peloponnes"])
PUBLIC = "View: None"


@pytest.fixture(autouse=True)
def named_views(drawn_here, monkeypatch):
    """The whole table is a small sheet that says whose view it shows."""

    def draw_table(artist, view, names):
        return Sheet(
            "table", frame.sheet(artist.theme, "Table", height=100), [Section("View", [str(view.seat)])]
        )

    monkeypatch.setattr(type(ARTIST), "draw_table", draw_table)


def whose(message):
    [found] = [each.description for each in message.attachments if each.filename == "table.jpg"]
    return found


async def in_turn(server, **options):
    """A table, who is to move, and who is not."""
    table = await server.start(server.ann, server.bob, **options)
    [first] = table.awaited
    return table, first, server.bob if first is server.ann else server.ann


async def test_board_has_a_hand_only_for_whoever_holds_the_seat_now(server):
    table, mo = await server.start(server.ann, server.bob, server.cy), server.moderator()
    substitute = server.member("Di")

    async def shown(*people):
        panels = [await table.press(person, "Board") for person in people]
        assert all(panel.flags.ephemeral for panel in panels)
        return [whose(panel) for panel in panels]

    assert await shown(server.ann, server.bob, mo) == ["View: 0", "View: 1", PUBLIC]
    assert whose(await table.slash(server.bob, "board")) == "View: 1"
    assert whose(answer(await server.bob.user.click(hand(server.bob), label="Board"))) == "View: 1"
    await table.press(server.bob, "More", "Find a substitute")
    await table.press(substitute, "Take seat 2")
    await table.press(server.cy, "More", "Resign", "Resign")
    assert await shown(substitute, server.bob, server.cy) == ["View: 1", PUBLIC, PUBLIC]
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    assert await shown(server.ann) == [PUBLIC]
    assert not any("table.jpg" in pictures(post) for post in table.posts)


async def test_board_ends_with_the_whole_table_and_how_to_open_it_unless_it_is_in_words(server):
    table, first, _ = await in_turn(server)
    panel = await table.press(first, "Board")
    assert (pictures(panel), "zoom in" in words(panel)) == (["board.jpg", "table.jpg"], True)
    assert labels(panel) == ["My move", "Explain", "More"]
    await server.cy.slash(server.channel, "settings", text_first=True)
    panel = await table.press(server.cy, "Board")
    assert (pictures(panel), "zoom in" in words(panel), "**View**" in words(panel)) == ([], False, True)


async def test_the_chosen_whole_table_tops_each_step_and_has_no_hand_in_public(server):
    table, first, second = await in_turn(server)
    settings = answer(await second.slash(server.channel, "settings"))
    await second.click(settings, label="Whole table with every step")
    assert "every step: **on**" in words(settings)
    own = f"View: {table.people.index(second)}"
    planning = await table.press(second, "Plan ahead")
    assert (pictures(planning)[0], whose(planning), "Board" in labels(planning)) == ("table.jpg", own, True)
    assert "table.jpg" not in pictures(await table.press(first, "More", "My move"))

    await table.slash(first, "move", move="pass")
    assert (pictures(table.board)[0], whose(table.board)) == ("table.jpg", PUBLIC)
    assert table.board.components[0].type.name == "media_gallery"
    panel = await table.press(second, "More", "My move")
    assert (pictures(panel)[0], whose(panel), bool(offers(panel))) == ("table.jpg", own, True)
    later = await table.slash(second, "move", move=(await table.suggestions(second))[0]["value"])
    assert (pictures(later)[0], whose(later), "‹ Back" in labels(later)) == ("table.jpg", own, True)

    await table.press(first, "More", "Undo")
    assert "table.jpg" not in pictures(table.board)


async def test_words_in_place_of_pictures_come_without_the_whole_table(server):
    await server.ann.slash(server.channel, "settings", whole_table=True, text_first=True)
    table = await server.start(server.ann, computers=1)
    assert "**View**" not in words(table.board) + words(await table.press(server.ann, "More", "My move"))


async def test_a_whole_table_that_cannot_be_drawn_costs_no_step_and_no_vote(server, monkeypatch):
    server.errors_expected = True
    monkeypatch.setattr(type(ARTIST), "draw_table", lambda *_: 1 / 0)
    for person in (server.ann, server.bob):
        await person.slash(server.channel, "settings", whole_table=True)
    table, first, second = await in_turn(server)
    for message in (table.board, await table.press(first, "More", "My move")):
        assert ("could not draw" in words(message), bool(pictures(message)), bool(offers(message))) == (
            True,
        ) * 3
    await table.press(first, "More", "Ask to pause")
    panel = answer(await second.click(table.board, custom_id=str(ShowBoard(table.id))))
    assert (pictures(panel), "Agree" in labels(panel), "zoom in" in words(panel)) == (
        ["board.jpg"],
        True,
        False,
    )


async def test_the_choice_is_in_my_data_and_is_forgotten(server):
    await server.ann.slash(server.channel, "settings", whole_table=True)
    data = await answer(await server.ann.slash(server.channel, "my-data")).attachments[0].read()
    assert json.loads(data)["settings"][0]["whole_table"] is True
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    assert "every step: **off**" in words(answer(await server.ann.slash(server.channel, "settings")))


async def test_a_game_cut_short_ends_on_its_picture_with_the_rest_one_tap_away(server):
    table, first, second = await in_turn(server)
    await table.press(first, "More", "Resign", "Resign")
    kinds = [part.type.name for part in table.board.components]
    assert set(kinds[kinds.index("media_gallery") + 1 :]) == {"action_row"}
    assert (pictures(table.board), "resigned" in table.board.attachments[0].description) == (
        ["final.jpg"],
        True,
    )
    assert pictures(await table.press(server.cy, "Scores")) == ["chart.jpg", "score.jpg"]
    await second.click(answer(await second.slash(server.channel, "forget-me")), label="Forget me")
    panel = await table.press(first, "Board")
    assert (pictures(panel), whose(panel), "Record" in labels(panel)) == (
        ["final.jpg", "table.jpg"],
        PUBLIC,
        True,
    )
    assert second.name not in words(panel) + panel.attachments[0].description
