"""Lists of people print names: a mention that pings nobody may show as a raw id."""

from engines.store.models.results import Rating
from engines.store.people import keeping_ratings
from tests.support.server import answer, words

AWKWARD, AS_TEXT = "@here *Di*", "**@\u200bhere \\*Di\\***"


async def forget(server, person):
    await person.click(answer(await person.slash(server.channel, "forget-me")), label="Forget me")


async def test_ratings_print_names_with_no_request_until_they_are_forgotten(server):
    di = server.member(AWKWARD)
    await server.start(server.ann, di)
    elsewhere = server.env.create_guild()
    await server.open(
        elsewhere.add_member(di.user, nick="Other"), channel=elsewhere.create_text_channel("games")
    )
    ratings = [Rating(server.guild.id, "wroth", p.id, mu, 1, 5, 0) for p, mu in ((di, 30), (server.ann, 20))]
    await server.env.bot.database.commit(keeping_ratings(ratings))
    asked = len(server.env.http_requests)
    best = words(answer(await server.cy.slash(server.channel, "leaderboard", game="wroth")))
    assert (f"1st {AS_TEXT}" in best, "2nd **Ann**" in best) == (True, True)
    assert len(server.env.http_requests) - asked == 2
    assert f"Ratings of {AS_TEXT}" in words(answer(await server.cy.slash(server.channel, "stats", player=di)))
    await forget(server, di)
    assert "Di" not in words(answer(await server.cy.slash(server.channel, "leaderboard", game="wroth")))


async def test_no_private_answer_mentions_anyone(server):
    table, mo, di = await server.start(server.ann, server.bob), server.moderator(), server.member(AWKWARD)
    await table.slash(server.ann, "pause")

    async def gm(name, **options):
        return words(answer(await mo.slash(server.channel, f"gm {name}", **options)))

    said = [words(await table.slash(server.ann, "board"))]
    assert "Do you agree" in said[0]
    said += [await gm(name, table=table.id) for name in ("end", "force", "pause")]
    said += [await gm("tables"), await gm("audit"), await gm("replace", table=table.id, seat=1, newcomer=di)]
    assert f"{AS_TEXT} gets it" in said[-1]
    await mo.click(answer(await mo.slash(server.channel, "gm end", table=table.id)), label="End")
    said += [words(table.lobby), words(await table.slash(server.ann, "board"))]
    assert "**Ann**: " in said[-1]
    assert [text for text in said if "<@" in text] == []


async def test_the_audit_names_a_moderator_who_never_played_until_they_are_forgotten(server):
    di, mo = server.moderator(AWKWARD), server.moderator()
    await di.slash(server.channel, "gm pace", pace="live")
    assert f"{AS_TEXT}: Set the usual pace" in words(answer(await mo.slash(server.channel, "gm audit")))
    await forget(server, di)
    assert "Someone since forgotten: Set" in words(answer(await mo.slash(server.channel, "gm audit")))
    assert b"*Di*" not in server.env.bot.database.path.read_bytes()


async def test_the_table_names_someone_whose_pings_are_off(server):
    await server.ann.slash(server.channel, "settings", pings=False)
    table = await server.start(server.ann, server.bob, game="rococo")
    assert "**Ann**" in words(table.board).split("waiting for")[1]
    assert [post for post in table.posts if server.ann.mention in words(post)] == []


async def test_a_reply_away_from_its_table_names_that_once(server):
    await server.start(server.ann, server.bob)
    for command in ("hand", "board"):
        shown = answer(await server.ann.slash(server.channel, f"peloponnes {command}"))
        assert words(shown).count("Peloponnes · table 1") == 1
