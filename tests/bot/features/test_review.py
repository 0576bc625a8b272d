import gzip
import re
from dataclasses import replace
from pathlib import Path

from bot.cli.main import main
from engines.store.models.settings import Person
from engines.tables.moderation import Moderator
from engines.tables.records import record, reviewing
from tests.support.server import Table, answer, labels, links, pictures, words

STORED = Path(__file__).parents[2] / "stored"


async def test_a_game_is_reviewed_stepped_through_and_played_on(server):
    table = await server.start(server.ann, server.bob)
    await table.move_by_typing(mover := table.awaited[0])
    await table.press(mover, "Undo")
    assert "only when the game is over" in words(await table.slash(server.cy, "review"))
    await table.play(table.move_by_typing, 12)
    await table.press(server.bob, "More", "Resign", "Resign")
    review = await table.press(server.cy, "Review")
    assert (pictures(review), "Luck" in words(review), review.flags.ephemeral) == (
        ["chances.jpg"],
        True,
        True,
    )
    assert "was the favourite for good from" in words(review)
    # One's good luck is the other's bad.
    figures = [
        re.findall(r"Luck: ([+−]\d+)", line) for line in words(review).splitlines() if "Luck: " in line
    ]
    assert abs(sum(int(figure.replace("−", "-")) for own in figures for figure in own)) <= 1
    assert any("going through the game" in str(request.json) for request in server.env.http_requests)
    await server.restart()
    await server.cy.click(review, label="🟦 Bob’s mistakes")
    assert ("The expert would have played" in words(review), len(pictures(review))) == (True, 1)
    mistake = words(review)
    for label in ("What it led to", "What was better?"):
        await server.cy.click(review, label=label)
    assert words(review) == mistake
    for label in ("‹ Review", "Step through", "10 ›", "‹"):
        await server.cy.click(review, label=label)
    assert ("Move 9 of" in words(review), "Chances now: " in words(review)) == (True, True)
    await server.cy.click(review, label="Play on from here")
    begun = answer(await server.cy.click(review, label="🔴 Ann"))

    [lobby] = [message for message in server.channel.history() if "Playing on from table 1" in words(message)]
    again = Table(server, "peloponnes", server.channel, lobby, [server.cy], 2)
    assert links(begun) == {"Go to the table": again.place.id}
    tables = server.env.bot.tables
    old, new = [await tables.directory.log(await tables.directory.get(number)) for number in (1, 2)]
    assert [entry.fingerprint for entry in new[:12]] == [e.fingerprint for e in old if e.fingerprint][:12]
    assert [seat.agent for seat in (await again.stored()).table.seats] == [None, "expert"]
    await again.move_by_typing(server.cy)
    await again.press(server.cy, "Undo")
    await again.press(server.cy, "More", "Resign", "Resign")
    more = words(await again.press(server.cy, "More"))
    assert "Unrated" in more
    *_, last = record.replay(await tables.finished.record(2))
    assert last.entry.fingerprint in words(await again.press(server.cy, "Fair dice"))


async def test_a_game_alone_can_only_be_stepped_through(server):
    table = await server.start(server.ann, game="wroth")
    await table.move_by_typing(server.ann)
    await table.press(server.ann, "More", "Resign", "Resign")
    shown = answer(await server.ann.slash(table.place, "wroth review"))
    assert ("Move 0 of" in words(shown), labels(shown)) == (True, ["›", "10 ›", "Play on from here"])


async def test_nobody_is_asked_for_a_seat_at_a_table_that_cannot_open(server):
    table = await server.start(server.ann, server.bob)
    await table.move_by_typing(table.awaited[0])
    await table.press(server.bob, "More", "Resign", "Resign")
    moment = await table.press(server.cy, "Review", "Step through")
    moderator = Moderator(server.env.bot.tables, server.guild.id, 1)
    await moderator.set_up("", lambda old: replace(old, closed_games=("peloponnes",)))
    refusal = answer(await server.cy.click(moment, label="Play on from here"))
    assert ("switched Peloponnes off" in words(refusal), "Whose seat" in words(moment)) == (True, False)


async def test_someone_without_pictures_gets_the_replay_as_a_file(server):
    await server.env.bot.tables.scheduler.set_person(server.cy.id, Person(text_first=True))
    table = await server.start(server.ann, server.bob)
    await table.press(server.bob, "More", "Resign", "Resign")
    assert pictures(await table.press(server.cy, "Replay")) == ["replay.gif"]


def test_the_command_line_reviews_a_stored_record(tmp_path, capsys):
    (file := tmp_path / "game.json").write_bytes(
        gzip.decompress((STORED / "1-peloponnes.json.gz").read_bytes())
    )
    assert main(["review", str(file), "--out", "chances.png"]) == 0
    assert capsys.readouterr().out.count("The expert would have played") == 6
    assert (tmp_path / "chances.png").read_bytes().startswith(b"\x89PNG")


def test_putting_off_a_win_that_still_comes_is_no_disaster():
    kept = record.read(gzip.decompress((STORED / "7-empires.json.gz").read_bytes()))
    found = reviewing.study(kept, reviewing.survey(kept), 0)
    assert all(each.chance > 0.5 for each in found.costliest(0) if each.better == ("end",))
    assert found.chances[-1][0] == 1
