"""What is shown of finished games: the last post, `/history`, the results channel and the leaderboard."""

import re

from bot.features.history.results_channel import channel_for
from engines.club.history import rating_lines, reliability
from engines.store.models.results import Rating
from engines.store.people import keeping_ratings
from engines.tables import opening
from tests.bot.features.test_finding_a_game import pick
from tests.support import hidden
from tests.support.server import answer, labels, pictures, tick, words


async def bob_resigns(server, moves, **options):
    table = await server.start(server.ann, server.bob, **options)
    await table.play(table.move_by_clicks, moves)
    await table.press(server.bob, "More", "Resign", "Resign")
    return table


async def test_a_rated_game_from_its_last_post_to_a_moderators_voiding(server):
    moderator, results = server.moderator(), server.guild.create_text_channel("results")
    await moderator.slash(server.channel, "gm results", channel=results)
    table = await bob_resigns(server, 18)
    assert re.search(r"\*\*Ann\*\*: \d+ · rating 1000 → 1138 \(\+138\)\n", words(table.board))
    assert re.search(r"\*\*Bob\*\*: \d+ · resigned · rating 1000 → 927 \(−73\)", words(table.board))
    assert "Rated" in words(await table.press(server.ann, "More"))
    assert pictures(table.board) == ["final.jpg"]
    await server.wait(0)
    await server.restart()
    await server.wait(0)
    [posted] = results.history()
    assert "1st **Ann**" in words(posted)
    assert pictures(answer(await server.cy.click(posted, label="Final board"))) == ["final.jpg", "table.jpg"]

    history = answer(await server.cy.slash(server.channel, "history", player=server.ann))
    assert ("**Won** · Peloponnes · table 1" in words(history), pictures(history)) == (True, ["ratings.jpg"])
    assert "Replay" in labels(answer(await tick(server.cy, history, "Peloponnes · table 1")))
    await server.cy.click(history, label="Head to head")
    assert "Against **Bob**: 1 won, 0 lost" in words(history)

    await moderator.click(answer(await moderator.slash(server.channel, "gm void", table=1)), label="Void")
    assert "Unrated" in words(await table.press(server.ann, "More"))
    assert "→" not in words(table.board)
    assert (
        "final.jpg" in pictures(table.board),
        "Voided" in words(await table.press(server.ann, "As text")),
    ) == (True, True)
    voided = words(answer(await server.cy.slash(server.channel, "history", player=server.ann)))
    assert ("**Won**" in voided, "With Bob (resigned)" in voided, "voided, so unrated" in voided) == (
        True,
        True,
        True,
    )
    assert "No rated games" in words(answer(await server.ann.slash(server.channel, "stats")))
    await server.wait(0)
    assert ["Voided" in words(post) for post in results.history()] == [False, True]


async def test_a_game_in_members_own_private_thread_changes_no_rating(server):
    thread = await hidden.members_thread(server, server.ann, server.bob)
    table = await bob_resigns(server, 18, channel=thread)
    assert "Unrated" in words(await table.press(server.ann, "More"))
    assert "→" not in words(table.board)


async def test_the_results_channel_hears_only_of_what_its_readers_could_watch(server):
    results, bot = server.guild.create_text_channel("results"), server.env.bot
    await server.moderator().slash(server.channel, "gm results", channel=results)
    room = hidden.hidden_channel(server, server.ann, server.bob)
    found = [await channel_for(bot, bot.tables, server.guild.id, each.id) for each in (server.channel, room)]
    assert found == [results.id, None]


async def test_an_early_resignation_shows_in_the_last_post_and_in_lobbies(server):
    table = await bob_resigns(server, 0)
    assert re.search(r"\*\*Ann\*\*: \d+ · rating unchanged", words(table.board))
    assert "Peloponnes: no rating yet · 1 game" in words(
        answer(await server.ann.slash(server.channel, "stats"))
    )
    best = words(answer(await server.cy.slash(server.channel, "leaderboard", game="peloponnes")))
    assert ("**Bob** **927** · 0 wins in 1 game" in best, "Ann" in best) == (True, False)
    assert "counts only for the leaver, so the winner may not be listed" in best
    lobby = await server.open(server.ann, server.bob, server.cy)
    panel = answer(await server.ann.click(lobby.lobby, label="Players & invites"))
    await pick(server.ann, panel, "Reliability", "on")
    for record in ("**Ann** · finished 1 of 1", "**Bob** · finished 0 of 1", "**Cy** · no record yet"):
        assert record in words(lobby.lobby)


async def test_a_game_that_all_have_voided_is_not_called_rated(server):
    table = await server.start(server.ann, server.bob)
    await table.press(server.bob, "More", "Ask to make it unrated")
    await table.press(server.ann, "Agree")
    await table.press(server.bob, "More", "Resign", "Resign")
    assert "changes nobody’s rating" in words(table.board)
    assert "Unrated" in words(await table.press(server.ann, "More"))


async def test_a_leaderboard_is_public_on_request_and_has_pages(server):
    ratings = [Rating(server.guild.id, "wroth", 100 + n, 40 - n, 5, 5, 1) for n in range(17)]
    await server.env.bot.database.commit(keeping_ratings(ratings))
    posted = answer(await server.ann.slash(server.channel, "leaderboard", game="wroth", public=True))
    second = answer(await server.bob.click(posted, label="1 more page ›"))
    assert (posted.flags.ephemeral, second.flags.ephemeral) == (False, True)
    assert [line.split()[:2] for line in words(second).splitlines()[1:-1]] == [
        ["16th", "<@115>"],
        ["17th", "<@116>"],
    ]


async def test_stepping_away_from_a_rated_game_asks_first(server):
    table = await server.start(server.ann, server.bob)
    question = await table.press(server.bob, "More", "Let the computer play")
    assert ("rated as last" in words(question), (await table.stored()).table.people) == (True, [0, 1])
    await server.bob.click(question, label="Let the computer play")
    assert (await table.stored()).table.people == [0]


async def test_a_newcomer_is_marked_and_listed_below_established_ratings(server):
    figures = [(40, 1), (30, 5), (30, 6), (20, 5)]
    people = [server.ann.id, 101, 102, 103]
    ratings = [
        Rating(server.guild.id, "wroth", n, mu, 5, games, 1)
        for n, (mu, games) in zip(people, figures, strict=True)
    ]
    await server.env.bot.database.commit(keeping_ratings(ratings))
    lines = words(answer(await server.ann.slash(server.channel, "leaderboard", game="wroth"))).splitlines()
    assert [line.split()[0] for line in lines[1:-1]] == [
        "1st",
        "1st",
        "3rd",
        "**Provisional**,",
        "**Ann**",
    ]
    assert "1 game · provisional" in words(answer(await server.ann.slash(server.channel, "stats")))


async def test_an_outsider_is_shown_the_same_before_and_after_a_private_game(server):
    async def shown_to_cy():
        history = answer(await server.cy.slash(server.channel, "history", player=server.bob))
        seen = [words(history)]
        await server.cy.click(history, label="Head to head")
        stats = answer(await server.cy.slash(server.channel, "stats", player=server.bob))
        best = answer(await server.cy.slash(server.channel, "leaderboard", game="peloponnes"))
        games = await tables.directory.games_of(server.guild.id, server.bob.id)
        return [
            *seen,
            *map(words, (history, stats, best)),
            reliability(games, server.bob.id),
            rating_lines(games, server.bob.id),
        ]

    tables = server.env.bot.tables
    await bob_resigns(server, 18)
    before = await shown_to_cy()
    people = [(server.ann.id, "Ann"), (server.bob.id, "Bob")]
    fixture = opening.ArrangedGame(
        "private", server.guild.id, server.channel.id, people, {"access": "private"}, ""
    )
    table = await opening.start_arranged(tables, tables.loader.game("peloponnes"), fixture)
    await tables.moves.resign(table.id, server.bob.id)
    await server.wait(0)
    assert await shown_to_cy() == before
    assert f"table {table.id}" in words(answer(await server.bob.slash(server.channel, "history")))


async def test_head_to_head_is_not_offered_to_someone_without_opponents(server):
    table = await server.start(server.ann)
    await table.press(server.ann, "More", "Resign", "Resign")
    history = answer(await server.ann.slash(server.channel, "history"))
    assert ("**Resigned** · Peloponnes" in words(history), labels(history)) == (True, [])
