"""Choosing a game."""

import re

import pytest

from bot import drawing
from bot.features.help import chooser, chooser_panel
from bot.features.help.controls import ChooseGame
from bot.messages import screen
from bot.messages.post import items
from bot.messages.writer import MarkdownWriter
from bot.render import covers
from engines.core import box_facts
from engines.core.writer import Writer
from engines.games import GAMES
from engines.workers.fair_queue import Owner
from tests.support.server import answer, labels, pictures, words

TITLES = [game.title for game in GAMES.values()]
PELOPONNES = "1–5 players · 15–45 minutes · Easy to learn"


async def posted_in_public(server, control):
    bot, guild_id = server.env.bot, server.guild.id
    post = await chooser.shelf(bot.tables, bot.courier.writers.public(), Owner(guild_id), guild_id, control)
    await bot.get_partial_messageable(server.channel.id).send(**post.to_send())
    return server.channel.last_message


async def test_help_shows_every_game_and_then_one_with_its_facts(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    assert (page.ephemeral, pictures(page)) == (True, ["games.jpg"])
    assert labels(page) == [*TITLES, "Commands", "Watch", "Privacy", "Report a problem"]
    assert "`/settings`" in words(answer(await server.ann.click(page, label="Commands")))

    game = answer(await server.ann.click(page, label="Peloponnes"))
    assert (game.id, pictures(game)) == (page.id, ["cover.jpg"])
    assert all(fact in words(game) for fact in PELOPONNES.split(" · "))
    assert "one bid a round" in words(game)
    assert labels(game) == ["Play", "Learn", "Rules", "‹ All games"]

    back = answer(await server.ann.click(game, label="‹ All games"))
    assert (back.id, labels(back)[-1]) == (page.id, "Report a problem")


async def test_a_public_chooser_answers_each_person_in_private(server):
    public = await posted_in_public(server, ChooseGame(learning=True))
    for person, title in ((server.ann, "Wroth"), (server.bob, "Rococo")):
        game = answer(await person.click(public, label=title))
        assert (game.ephemeral, labels(game)[:2]) == (True, ["Learn", "Play"])
        assert labels(answer(await person.click(game, label="‹ All games"))) == TITLES
    [still] = server.channel.history()
    assert (labels(still), pictures(still)) == (TITLES, ["games.jpg"])


async def test_a_game_that_has_been_closed_since_is_refused(server):
    page, mo = answer(await server.ann.slash(server.channel, "help")), server.moderator()
    for key in GAMES:
        await mo.slash(server.channel, "gm game", game=key, allowed=False)
    assert "switched Wroth off" in words(answer(await server.ann.click(page, label="Wroth")))
    page = answer(await server.ann.slash(server.channel, "help"))
    assert ("every game off" in words(page), pictures(page), labels(page)[0]) == (True, [], "Commands")


@pytest.mark.parametrize("text_first", [True, False], ids=["asked for", "the drawing fails"])
async def test_words_stand_in_for_the_pictures(server, monkeypatch, text_first):
    async def fail(*arguments, **named):
        raise TimeoutError

    monkeypatch.setattr(drawing, "picture", fail)
    server.errors_expected = not text_first
    await server.ann.slash(server.channel, "settings", text_first=text_first)
    page = answer(await server.ann.slash(server.channel, "help"))
    assert (pictures(page), PELOPONNES in words(page)) == ([], True)
    assert all(f"**{title}**" in words(page) for title in TITLES)
    game = answer(await server.ann.click(page, label="Wroth"))
    assert (pictures(game), "**Wroth**\nDraft dice" in words(game)) == ([], True)


async def test_the_length_is_what_a_live_lobby_estimates(server):
    table = await server.open(server.ann, server.bob, game="rococo")
    await table.set(pace="live")
    [minutes] = re.findall(r"about (\d+) minutes", words(table.lobby))
    assert Writer()(box_facts.duration(GAMES["rococo"])).startswith(f"{minutes}–")


async def test_twelve_games_take_three_pages(server):
    plain = {"fun": "", "complexity": None, "lengths": None, "players": range(2, 3)}
    more = {
        f"game{n}": type(
            "PlugIn", (type(GAMES["wroth"]),), {"key": f"game{n}", "title": f"Game {n}", **plain}
        )()
        for n in range(6, 13)
    }
    server.env.bot.tables.games.maps = [GAMES | more]
    await server.ann.slash(server.channel, "settings", text_first=True)
    page = answer(await server.ann.slash(server.channel, "help"))
    for turner in ("2 more pages ›", "1 more page ›"):
        page = answer(await server.ann.click(page, label=turner))
    assert "**Game 12**\nDraft dice, land your troops, and take the island.\n2 players" in words(page)
    game = answer(await server.ann.click(page, label="Game 11"))
    back = answer(await server.ann.click(game, label="‹ All games"))
    assert labels(back)[:3] == ["Game 11", "Game 12", "‹ Previous"]


def test_it_fits_a_phone_and_nothing_on_it_is_cut():
    say, games, room = MarkdownWriter(), list(GAMES.values()), screen.HEIGHT - screen.PRIVATE_FOOTER
    shelf = covers.draw_shelf(say.plain, games)
    written = " ".join(line.text for line in shelf.canvas.written)
    assert shelf.canvas.flaws() == []
    assert all(fact in written for fact in PELOPONNES.split(" · "))
    post = chooser_panel.shelf(say, games, ChooseGame(in_help=True), shelf.picture(()), in_server=True)
    assert (screen.height(post.parts) <= room, len(items(post.parts))) == (True, 9)
    for game in games:
        cover = covers.draw_cover(say.plain, game)
        assert (cover.canvas.flaws(), say.plain(game.fun) in written) == ([], True)
        post = chooser_panel.one_game(say, game, ChooseGame(), cover.picture(()), in_server=True)
        assert screen.height(post.parts) <= room
