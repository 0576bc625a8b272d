import json

import pytest

from bot.messages.controls import CustomId
from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.keys import follow_key
from engines.core.walking import Step
from engines.games import GAMES
from engines.tables.play.lessons import insert_new
from engines.tables.records import record
from tests.support.server import Table, answer, hand, labels, offers, pictures, words


@pytest.mark.parametrize("key", GAMES)
async def test_learning_gives_the_aim_first_and_each_lesson_once_right_before_a_question(server, key):
    lobby = (await server.ann.slash(server.channel, f"{key} learn")).response
    table, lessons = Table(server, key, server.channel, lobby, [server.ann], 1), []
    for _ in range(10):
        panel = answer(await server.ann.user.click(hand(server.ann), label="My move"))
        while True:
            under_the_picture = "\n".join(after_the_picture(panel))
            lessons += [line for line in under_the_picture.splitlines() if "📖" in line]
            if "Next ›" not in labels(panel):
                break
            await server.ann.user.click(panel, label="Next ›")
        await table.move_by_typing(server.ann)
    assert lessons[0] == f"📖 {(await table.stored()).aim}"
    assert len(set(lessons)) == len(lessons) >= 3


@pytest.mark.parametrize("person", [True, False])
async def test_only_a_persons_decision_brings_up_its_lesson(server, person):
    sitting = (await (await server.start(server.ann, game="empires", computers=2)).stored()).fork()
    sitting.table.lessons, referee = ["the aim"], Referee(FastChance(0))
    for seat in sitting.table.seats:
        seat.awaited = bool(seat.person) == person
    insert_new(sitting, referee)
    assert len(referee.events) == person


def after_the_picture(message):
    kinds = [part["type"] for part in message.components]
    return [part["content"] for part in message.components[kinds.index(12) :] if part["type"] == 10]


async def test_a_hint_is_private_and_can_be_played(server):
    table = await server.start(server.ann, computers=1)
    hint, revision = await table.press(server.ann, "Hint"), await table.revision()
    assert (hint.ephemeral, labels(hint)[:2], labels(hint)[-1]) == (True, ["Play 1", "Play 2"], "‹ Back")
    await server.ann.click(hint, label="Play 1")
    assert await table.revision() > revision


async def test_rated_tables_have_no_hints_and_any_table_can_switch_them_off(server):
    for table in (
        await server.start(server.ann, server.bob),
        await server.start(server.ann, computers=1, settings={"hints": "off"}),
    ):
        assert "Hint" not in labels(table.board)
        assert "without hints" in words(await table.slash(table.awaited[0], "hint"))


@pytest.mark.parametrize(
    ("key", "typed", "found"),
    [
        ("peloponnes", "akropolis", "**Acropolis**"),
        ("rococo", "seamstres", "Tailor a garment for 3 Livre less"),
        ("wroth", "EXODUS", "spend any two dice"),
        ("empires", "stinkbomb", "2 stuns"),
        ("playmobattle", "rule-on", "Rule One"),
        ("wroth", "qqqq", "I found nothing"),
    ],
)
async def test_looking_things_up(server, key, typed, found):
    assert found in words(answer(await server.ann.slash(server.channel, f"{key} lookup", name=typed)))


async def test_only_plain_games_between_people_are_rated(server):
    for options in ({}, {"settings": {"hints": "on"}}, {"computers": 1}):
        table = await server.start(server.ann, server.bob, **options)
        await table.play(table.move_by_clicks, 0 if options else 18)
        await table.press(server.bob, "More", "Resign", "Resign")
        if not table.over:
            await table.press(server.ann, "More", "Resign", "Resign")
    best = words(answer(await server.cy.slash(server.channel, "leaderboard", game="peloponnes"))).splitlines()
    assert ["**Ann**" in best[2], "**Bob**" in best[3], "1 win in 1 game" in best[2]] == [True] * 3
    assert "0 wins in 1 game" in words(answer(await server.bob.slash(server.channel, "stats")))
    assert "No rated games" in words(
        answer(await server.cy.slash(server.channel, "leaderboard", game="wroth"))
    )


async def test_a_finished_game_has_a_chart_a_record_and_a_replay(server):
    table = await server.start(server.ann, server.bob)
    assert "only when the game is over" in words(await table.slash(server.ann, "export"))
    await table.play(table.move_by_clicks)
    assert pictures(table.board) == ["final.jpg"]
    assert pictures(await table.press(server.cy, "Scores")) == ["chart.jpg", "score.jpg"]
    data = await (await table.slash(server.cy, "export")).attachments[0].read()
    *_, last = record.replay(record.read(data))
    more = words(await table.press(server.cy, "Fair dice"))
    assert (last.entry.fingerprint in more, json.loads(data)["seed"] in more) == (True, True)
    assert pictures(await table.press(server.cy, "Replay")) == ["replay.gif"]
    assert len(await server.env.bot.tables._store.snapshots(table.id, 0)) == 1


async def test_a_lesson_starts_from_the_help_page(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    page = answer(await server.ann.click(page, label="Wroth"))
    lobby = answer(await server.ann.click(page, custom_id="tk:learn:0:0:0:0:wroth"))
    assert "📖" in words(
        await Table(server, "wroth", server.channel, lobby, [server.ann], 1).press(server.ann, "My move")
    )


@pytest.mark.parametrize(
    ("key", "term"),
    [
        ("rococo", "majority"),
        ("rococo", "balcony"),
        ("empires", "after 7"),
        ("peloponnes", "luxury"),
        ("wroth", "win"),
    ],
)
async def test_a_term_is_defined_first(server, key, term):
    found = words(answer(await server.ann.slash(server.channel, f"{key} lookup", name=term)))
    assert found.lower().startswith(f"**{term}")


async def test_hints_are_different_tiles_and_not_one_at_several_prices(server):
    table = await server.start(server.ann, computers=1)
    hint, asked = await table.press(server.ann, "Hint"), (await table.stored()).question(0)
    keys = [CustomId.parse(custom_id).key for custom_id, _ in offers(hint)]
    assert len({follow_key(Step(asked), key).path[0] for key in keys}) == len(keys) > 1
    assert all(line.endswith(".") for line in words(hint).splitlines()[1:])
