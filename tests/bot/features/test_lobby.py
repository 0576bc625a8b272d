from functools import partial

import discord
import pytest

from bot.features.lobby import panel
from bot.messages import screen
from bot.messages.writer import MarkdownWriter
from engines.core.chance import seal
from engines.core.errors import Refusal
from engines.games import GAMES
from engines.store.models.table import Seat, Table
from engines.tables import lobby
from tests.support.server import answer, labels, links, parts, pictures, places_opened, words


async def refused(person, table, label):
    reply = answer(await person.click(table.lobby, label=label))
    assert reply.ephemeral
    return words(reply)


async def test_people_and_computers_come_and_go(server):
    table = await server.open(server.ann, server.bob, players=3)
    assert labels(table.lobby) == [
        "Join",
        "Leave",
        "Add computer",
        "Players & invites",
        "Set a time",
        "Rules",
        "Settings",
        "Start",
    ]
    assert "already sit" in await refused(server.bob, table, "Join")
    assert "only Ann can start" in await refused(server.bob, table, "Start")
    assert "do not sit" in await refused(server.cy, table, "Add computer")
    await server.bob.click(table.lobby, label="Add computer")
    assert "Computer 1" in words(table.lobby)
    assert labels(table.lobby) == [
        "Leave",
        "Remove computer",
        "Players & invites",
        "Set a time",
        "Rules",
        "Settings",
        "Start",
    ]
    with pytest.raises(Refusal, match="full"):
        await server.env.bot.tables.lobby.change(
            table.id, partial(lobby.join, user_id=server.cy.id, name="Cy")
        )
    await server.bob.click(table.lobby, label="Remove computer")
    await server.ann.click(table.lobby, label="Leave")
    assert "Ann" not in words(table.lobby)
    assert "Computer" not in words(table.lobby)
    await server.bob.click(table.lobby, label="Leave")
    assert "closed" in words(table.lobby)
    assert labels(table.lobby) == []


async def test_a_lobby_outlives_a_restart(server):
    table = await server.open(server.ann)
    await server.restart()
    await server.bob.click(table.lobby, label="Join")
    await server.ann.click(table.lobby, label="Start")
    assert table.place.is_thread
    assert links(table.lobby) == {"Go to the table": table.place.id}
    pinged = [user_id for post in table.posts for user_id in table.pinged(post)]
    assert sorted(pinged) == [server.ann.id, server.bob.id]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 6}, "1 to 5 players, not 6"),
        ({"players": 2, "computers": 2}, "room for you and 1 computer, not 2"),
        ({"computers": -1}, "not -1"),
    ],
)
async def test_an_impossible_table_is_refused_in_private(server, options, cause):
    reply = answer(await server.ann.slash(server.channel, "peloponnes new", **options))
    assert reply.ephemeral
    assert cause in words(reply)


async def test_a_missing_permission_is_named(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("bare", overwrites=overwrites)
    assert "without Attach Files" in words(answer(await server.ann.slash(channel, "peloponnes new")))


async def test_a_table_cannot_be_opened_in_direct_messages(server):
    assert "server's channel" in words(answer(await server.ann.user.slash("peloponnes new")))


async def test_help_opens_a_table(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    page = answer(await server.ann.click(page, label="Peloponnes"))
    lobby = answer(await server.ann.click(page, label="Play"))
    assert not lobby.ephemeral
    assert "Ann" in words(lobby)


@pytest.mark.parametrize(
    "name", ["@everyone", "**b** <@1> `x` ||s||", "[a](https://e.example)", "# 山田 محمد 🎲"]
)
async def test_a_name_stays_text_and_pings_nobody(server, name):
    odd = server.member(name)
    table = await server.start(odd, server.bob)
    await table.play(table.move_by_clicks, moves=2)
    for post in (table.lobby.message, *table.posts):
        assert not post.mention_everyone
        assert set(table.pinged(post) if post.id != table.lobby.id else []) <= {odd.id, server.bob.id}
        assert name not in words(post).replace("\\#", "")
    escapes_and_marks = dict.fromkeys(map(ord, "\\\u200b\u2067\u2069"))
    assert name in words(table.posts[1]).translate(escapes_and_marks)


async def test_factions_and_settings_are_picked_in_the_lobby(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    await table.pick(server.bob, "faction", "ash")
    assert "**Bob** · Ash Riders" in words(table.lobby)
    assert "ash" not in [option["value"] for option in parts(table.lobby, 3)[1]["options"]]
    game = GAMES["wroth"]
    too_late = partial(
        lobby.pick_faction, user_id=server.ann.id, game=game, pack=game.house_pack, faction="ash"
    )
    with pytest.raises(Refusal, match="Bob has picked that"):
        await server.env.bot.tables.lobby.change(table.id, too_late)
    assert "Only Ann" in words(await table.pick(server.bob, "mode", "co-op"))
    assert "automaton leads the Ash Riders" in words(await table.pick(server.ann, "mode", "wildfire"))
    await table.pick(server.bob, "faction", "?")
    await table.pick(server.ann, "mode", "wildfire")
    assert "**Mode:** Together: Wildfire" in words(table.lobby)
    await table.pick(server.ann, "faction", "tide")
    await server.ann.click(table.lobby, label="Start")
    armies = (await table.stored()).view(None).known.armies
    assert (armies[0].faction.id, armies[2].faction.id) == ("tide", "ash")


async def test_a_lobby_speaks_of_those_who_are_there(server):
    table = await server.open(server.ann)
    assert "Unrated, unless a second person joins." in words(table.lobby)
    assert "expect about" not in words(table.lobby)
    await server.bob.click(table.lobby, label="Join")
    assert "Plan ahead. Rated." in words(table.lobby)
    assert f"If 2 people come daily, expect about {GAMES['peloponnes'].lengths[0].visits} days" in words(
        table.lobby
    )
    await server.ann.click(table.lobby, label="Add computer")
    assert "Unrated, since a computer plays." in words(table.lobby)
    assert "If 2 people" in words(table.lobby)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lobby_fits_a_phone_and_ends_with_start(game):
    seats = [Seat(f"Player {n}", n) for n in range(1, game.players[-1] - 1)] + [
        Seat("Computer 1", agent="normal")
    ]
    seats.insert(0, Seat("Host", 9))
    for seated in (seats[:1], seats[:2], seats):
        table = Table(1, game.key, 1, 1, game.players[-1], "", bytes(32), seats=seated)
        post = panel.lobby(MarkdownWriter(), game, game.house_pack, table)
        assert screen.height(post.parts) <= screen.HEIGHT
        assert post.parts[-1].children[-1].label == "Start"


async def test_the_seeds_hash_is_under_settings_and_then_behind_more(server):
    table = await server.open(server.ann, server.bob)
    hashed = seal((await server.env.bot.tables.directory.get(table.id)).seed)
    assert hashed in words(answer(await server.cy.click(table.lobby, label="Settings")))
    await server.ann.click(table.lobby, label="Start")
    assert hashed in words(await table.press(server.cy, "Fair dice"))
    assert hashed not in words(table.lobby)


async def test_only_the_host_is_offered_the_settings_and_others_can_read_them(server):
    table = await server.open(server.ann, server.bob)
    await table.set(level="hard")
    shown = answer(await server.bob.click(table.lobby, label="Settings"))
    assert ("**Computer level:** Hard" in words(shown), parts(shown, 3)) == (True, [])


async def test_learn_shows_no_lobby_and_leads_to_its_game(server):
    before = len(server.env.http_requests)
    opened = (await server.ann.slash(server.channel, "peloponnes learn")).response
    assert "tk:start:" not in str([request.json for request in server.env.http_requests[before:]])
    assert "**Computer 1** · Easy" in words(opened)
    assert places_opened(opened) == [thread.id for thread in server.channel.threads] == [opened.id]


async def test_a_lobby_of_text_first_readers_has_words_in_place_of_its_picture(server):
    shelf = ("s.csv", b"Name,Part number,Price\nFire engine,1234,9.99\nFarm,2345,5\n")
    await server.ann.slash(server.channel, "settings", text_first=True)
    table = await server.open(server.ann, game="playmobattle", shelf=shelf)
    assert (pictures(table.lobby), "Fire engine" in words(table.lobby)) == ([], True)
    await server.bob.click(table.lobby, label="Join")
    assert pictures(table.lobby)


async def test_help_offers_only_what_can_be_done_there(server):
    await server.moderator().slash(server.channel, "gm game", game="wroth", allowed=False)
    offered = labels(answer(await server.ann.slash(server.channel, "help")))
    assert ("Rococo" in offered, "Wroth" in offered) == (True, False)
    page = answer(await server.ann.user.slash("help"))
    assert "Watch" not in labels(page)
    assert labels(answer(await server.ann.user.click(page, label="Wroth"))) == [
        "Learn",
        "Rules",
        "‹ All games",
    ]


async def test_someone_alone_is_told_what_the_usual_mode_means_for_them(server):
    table = await server.open(server.ann, game="wroth")
    assert "random scenario" in words(table.lobby)
    await server.bob.click(table.lobby, label="Join")
    assert "random scenario" not in words(table.lobby)
