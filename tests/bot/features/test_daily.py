from dataclasses import replace
from functools import partial

import pytest

from engines.core.chance import FastChance
from engines.core.walking import random_move
from engines.games import GAMES
from engines.tables.moderation import Moderator
from tests.support.server import Table, answer, labels, links, words


@pytest.fixture(autouse=True)
def known_seed(monkeypatch):
    monkeypatch.setattr("engines.club.daily.new_seed", lambda: bytes(range(32)))


async def begin(server, person):
    await person.click(panel := answer(await person.slash(server.channel, "daily")), label="Start my attempt")
    [stored] = await server.env.bot.tables.directory.tables_of(person.id)
    thread = server.channel.threads[-1]
    assert links(panel) == {"Go to the table": thread.id}
    return Table(server, "peloponnes", thread, thread.history()[0], [person], stored.id)


async def finish(table):
    """Without the pictures of each move."""
    tables, whims = table.server.env.bot.tables, FastChance(table.id)
    listeners, tables.transactions.on_change = tables.transactions.on_change, []
    while not (sitting := await table.stored()).over:
        await tables.submit(table.id, table.people[0].id, partial(random_move, chance=whims))
    tables.transactions.on_change = listeners
    await table.server.wait(0)
    return sitting.result().totals[0]


def said(server):
    return [words(m) for m in server.channel.history() if not (m.flags.ephemeral or m.is_system())]


async def test_two_days_with_the_same_draws_for_all_a_ranking_and_a_streak(server):
    ann, bob, cy = [await begin(server, person) for person in (server.ann, server.bob, server.cy)]
    points = [await finish(table) for table in (ann, bob)]
    tables = server.env.bot.tables
    drawn = [
        [n for e in await tables.directory.log(await tables.directory.get(t.id)) for n in e.outcomes]
        for t in (ann, bob)
    ]
    assert (drawn[0] == drawn[1], said(server)) == (True, [])
    assert f"You scored **{points[0]}**" in words(answer(await server.ann.slash(server.channel, "daily")))
    assert "Finished so far: 2 players, and you are 1st" in words(
        answer(await [server.ann, server.bob][points[1] > points[0]].slash(server.channel, "daily"))
    )
    assert bytes(range(32)).hex() not in words(ann.board) + words(await ann.press(server.ann, "More"))
    for label in ("Record", "Replay", "Review"):
        assert "would give away" in words(await ann.press(server.ann, label))

    await server.restart()
    await server.wait(24)
    [ranking] = said(server)
    assert all(f"**{name}** · {own}" in ranking for name, own in zip(("Ann", "Bob"), points, strict=True))
    assert ("Cy" in ranking, "does not count" in words(cy.board)) == (False, True)
    assert (await ann.press(server.ann, "Record")).attachments

    await finish(await begin(server, server.ann))
    await server.wait(24)
    assert "2 days in a row" in said(server)[1]


async def test_there_is_one_attempt_and_no_help(server):
    table = await begin(server, server.ann)
    await table.move_by_typing(server.ann)
    assert {"Undo", "Hint"}.isdisjoint(labels(table.board))
    assert "no undo" in words(await table.slash(server.ann, "undo"))
    assert "without hints" in words(await table.slash(server.ann, "hint"))
    assert {"Find a substitute", "Let the computer play"}.isdisjoint(
        labels(await table.press(server.ann, "More"))
    )
    await server.ann.click(answer(await server.ann.slash(server.channel, "forget-me")), label="Forget me")
    assert "does not count" in words(answer(await server.ann.slash(server.channel, "daily")))


async def test_it_can_be_begun_from_another_games_thread(server):
    table = await server.start(server.ann, server.bob)
    await server.ann.click(
        panel := answer(await server.ann.slash(table.place, "daily")), label="Start my attempt"
    )
    assert links(panel) == {"Go to the table": server.channel.threads[-1].id}
    assert len(server.channel.threads) == 2


async def test_the_invitation_has_the_aim_of_the_solo_game(server, monkeypatch):
    def aim_in(game, state):
        return f"The aim for {len(game.result(state).totals)}."

    monkeypatch.setattr(type(GAMES["peloponnes"]), "aim_in", aim_in)
    assert "The aim for 1." in words(answer(await server.ann.slash(server.channel, "daily")))


async def test_no_attempt_is_offered_that_could_not_begin(server):
    moderator = Moderator(server.env.bot.tables, server.guild.id, 1)
    await moderator.set_up("", lambda old: replace(old, closed_games=("peloponnes",)))
    refusal = answer(await server.ann.slash(server.channel, "daily"))
    assert ("switched off" in words(refusal), labels(refusal)) == (True, [])
