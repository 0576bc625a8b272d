"""Who may see a table, on every route."""

import discord
import pytest
from discord import AppCommandOptionType, app_commands

from bot.features.board.controls import ShowBoard
from bot.features.daily.controls import StartDaily
from bot.features.help.controls import ShowRules
from bot.features.league.controls import ShowGames, ShowLeague, ShowLeagueRules, ShowStandings, SignUp
from bot.features.lobby.controls import DeclineInvitation, Join, Start
from bot.features.table_actions.controls import OfferSeat, TakeSeat
from bot.interactions import visibility
from bot.interactions.reply import TableNumber
from bot.messages.post import Post
from tests.support import hidden
from tests.support.controls import custom_id
from tests.support.server import answer, labels, words

NOWHERE = 999  # a number that no table has


async def private_table(server, *, start=True):
    """Ann's and Bob's. Returns its thread."""
    await server.ann.slash(server.channel, "peloponnes new", access="private", invite=server.bob)
    [thread] = server.channel.threads
    if start:
        await hidden.press_each(server, server.bob, [Join(1)], thread)
        await hidden.press_each(server, server.ann, [Start(1)], thread)
    return thread


async def in_a_private_table(server):
    await private_table(server)


async def in_a_private_lobby(server):
    await private_table(server, start=False)


async def in_a_daily(server):
    await hidden.press_each(server, server.ann, [StartDaily()])


async def in_a_members_thread(server):
    thread = await hidden.members_thread(server, server.ann, server.bob)
    await server.start(server.ann, server.bob, channel=thread)


async def finished_in_a_members_thread(server):
    await in_a_members_thread(server)
    await server.env.bot.tables.moves.resign(1, server.bob.id)
    await server.env.settle()


async def in_an_archived_members_thread(server):
    await finished_in_a_members_thread(server)
    await hidden.change_thread(server, server.channel.threads[0], archived=True)


async def in_a_hidden_channel(server):
    await server.start(server.ann, server.bob, channel=hidden.hidden_channel(server, server.ann, server.bob))


async def moved_to_a_hidden_channel(server):
    await server.start(server.ann, server.bob)
    room = hidden.hidden_channel(server, server.ann, server.bob)
    await server.ann.slash(room, "peloponnes here")


async def in_direct_messages(server):
    await server.ann.user.slash("peloponnes learn")


async def sees(server, person, channel=None):
    [said] = await hidden.press_each(server, person, [ShowRules(1)], channel)
    return not said.startswith("⛔")


def commands_naming_a_table(server):
    return [
        command
        for command in server.env.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command) and command.get_parameter("table")
    ]


def required_options(server, command):
    samples = {
        AppCommandOptionType.string: "pass",
        AppCommandOptionType.integer: 1,
        AppCommandOptionType.user: server.cy,
        AppCommandOptionType.channel: server.channel,
    }
    return {each.display_name: samples[each.type] for each in command.parameters if each.required}


@pytest.mark.parametrize("hide", [in_a_private_table, finished_in_a_members_thread])
async def test_no_route_tells_an_outsider_of_a_table(server, hide):
    await hide(server)
    cy, tables = server.cy, server.env.bot.tables
    before = await tables.directory.get(1)

    [missing] = await hidden.press_each(server, cy, [ShowBoard(NOWHERE)])
    refusal = missing.replace(str(NOWHERE), "1")
    routes = list(server.env.bot.app.router.routes.values())
    controls = [custom_id(route, table=1) for route in routes]
    answers = dict(zip(controls, await hidden.press_each(server, cy, controls), strict=True))
    for route in (route for route in routes if route.on_hidden_tables):
        assert "Manage Server" in answers.pop(custom_id(route, table=1))
    assert {str(control): said for control, said in answers.items() if said != refusal} == {}

    for command in commands_naming_a_table(server):
        name, options = command.qualified_name, required_options(server, command) | {"table": 1}
        said = words(answer(await cy.slash(server.channel, name, **options)))
        assert said == refusal or "Manage Server" in said, name
        for option in (each.display_name for each in command.parameters if each.autocomplete):
            assert await cy.autocomplete(server.channel, name, option, "", table=1) == [], name
    assert words(answer(await cy.slash(server.channel, "peloponnes move", move="#1 pass"))) == refusal

    # Some controls hold a table's number as their key. The daily is left out only because it is slow.
    keyed = [custom_id(route, key="1") for route in routes if route.control is not StartDaily]
    said = "\n".join(await hidden.press_each(server, cy, keyed))
    assert ("Ann" in said, "Bob" in said) == (False, False)
    assert await tables.directory.get(1) == before


@pytest.mark.parametrize(
    "hide",
    [
        in_a_private_lobby,
        in_a_daily,
        in_a_members_thread,
        in_an_archived_members_thread,
        in_a_hidden_channel,
        moved_to_a_hidden_channel,
        in_direct_messages,
    ],
)
async def test_an_old_public_button_works_only_for_a_hidden_tables_players(server, hide):
    await hide(server)
    seen = [await sees(server, person) for person in (server.ann, server.cy, server.moderator())]
    assert seen == [True, False, False]


async def test_a_command_that_is_added_later_obeys_without_knowing(server):
    await private_table(server)
    bot = server.env.bot

    async def peek(reply, table: TableNumber, seat: str = ""):
        await reply.send(Post((await bot.tables.directory.get(table)).names))

    async def seats(reply, typed):
        names = (await bot.tables.directory.get(reply.interaction.namespace.table)).names
        return [app_commands.Choice(name=name, value=name) for name in names]

    bot.app.command("peek", "Peek", peek, suggest={"seat": seats})
    await bot.tree.sync()
    for person, allowed in ((server.bob, True), (server.cy, False)):
        assert ("Ann" in words(answer(await person.slash(server.channel, "peek", table=1)))) == allowed
        assert bool(await person.autocomplete(server.channel, "peek", "seat", "", table=1)) == allowed


@pytest.mark.parametrize(("access", "seen"), [({}, True), ({"access": "private"}, False)])
async def test_a_lobby_can_be_clicked_in_its_channel_before_its_place_is_noted(
    server, monkeypatch, access, seen
):
    async def unknown(*_):
        return None

    await server.ann.slash(server.channel, "peloponnes new", **access)
    monkeypatch.setattr(server.env.bot.courier, "place_of", unknown)
    monkeypatch.setattr(visibility.Finder, "find", unknown)
    assert await sees(server, server.cy) == seen


async def test_whoever_can_read_its_place_may_watch(server):
    thread = await hidden.members_thread(server, server.ann, server.bob, server.cy)
    await server.start(server.ann, server.bob, channel=thread)
    role = server.guild.create_role("Threads", permissions=discord.Permissions(manage_threads=True))
    keeper = server.guild.add_member(server.env.create_user("Keeper"), roles=[role])
    assert (await sees(server, server.cy, thread), await sees(server, keeper)) == (True, True)


async def test_an_archived_public_thread_stays_open_to_all_and_is_looked_up_once(server):
    thread = await hidden.members_thread(server, server.ann, private=False)
    await server.start(server.ann, server.bob, channel=thread)
    await hidden.change_thread(server, thread, archived=True)
    assert [await sees(server, server.cy), await sees(server, server.cy)] == [True, True]
    asked = [r for r in server.env.http_requests if (r.method, r.path) == ("GET", f"/channels/{thread.id}")]
    assert len(asked) == 1


async def test_a_guest_sees_the_lobby_until_the_host_removes_them(server):
    thread = await private_table(server, start=False)
    await hidden.press_each(server, server.bob, [DeclineInvitation(1)])
    assert await sees(server, server.bob)
    await hidden.press_each(server, server.bob, [Join(1)], thread)
    mo = server.moderator()
    await mo.click(answer(await mo.slash(server.channel, "gm remove", table=1, seat=2)), label="Remove")
    assert not await sees(server, server.bob)


async def test_a_substitute_and_the_seats_owner_see_the_table_but_a_removed_player_does_not(server):
    thread = await hidden.members_thread(server, server.ann, server.bob, server.cy)
    await server.start(server.ann, server.bob, channel=thread)
    seat = (await server.env.bot.tables.directory.get(1)).seat_of(server.bob.id)
    await hidden.press_each(server, server.bob, [OfferSeat(1)])
    assert "Join" not in labels(answer(await server.member("Di").slash(server.channel, "lobbies")))
    await hidden.press_each(server, server.cy, [TakeSeat(1, seat=seat)], thread)
    assert (await sees(server, server.bob), await sees(server, server.cy)) == (True, True)
    mo = server.moderator()
    question = answer(await mo.slash(server.channel, "gm remove", table=1, seat=seat + 1))
    await mo.click(question, label="Remove")
    assert not await sees(server, server.cy)


async def test_a_moderator_acts_on_a_hidden_table_without_being_shown_it(server):
    await private_table(server)
    mo, tables = server.moderator(), server.env.bot.tables
    [mover] = [seat.user_id for seat in (await tables.directory.get(1)).seats if seat.awaited]
    person = server.ann if mover == server.ann.id else server.bob
    await person.slash(server.channel, "peloponnes move", move="pass")
    [move] = await mo.autocomplete(server.channel, "gm rewind", "move", "", table=1)
    assert "cannot see" in move["name"]
    said = words(answer(await mo.slash(server.channel, "gm tables")))
    for name, options in (("rewind", {"move": move["value"]}), ("force", {}), ("remove", {"seat": 1})):
        said += words(answer(await mo.slash(server.channel, f"gm {name}", table=1, **options)))
    question = answer(await mo.slash(server.channel, "gm end", table=1))
    said += words(question)
    assert ("Ann" in said, "Bob" in said, "⛔" in said, "> A move at" in said) == (False, False, False, True)
    await mo.click(question, label="End")
    assert (await tables.directory.get(1)).status == "finished"


async def test_a_moderator_cannot_move_a_daily_into_the_open(server):
    await in_a_daily(server)
    reply = await server.moderator().slash(server.channel, "gm move", table=1, channel=server.channel)
    assert "draws" in words(answer(reply))
    assert (await server.env.bot.tables.directory.get(1)).postings == 0


async def test_a_table_is_announced_only_to_those_who_may_see_it(server):
    role = server.guild.create_role("Club")
    club, results = (hidden.hidden_channel(server, role, name=name) for name in ("club", "results"))
    wider = hidden.hidden_channel(server, role, server.cy)
    all_but_cy = server.guild.create_text_channel(
        "others", overwrites={server.cy: discord.PermissionOverwrite(view_channel=False)}
    )
    member = server.guild.add_member(server.env.create_user("Di"), roles=[role])
    thread = await hidden.members_thread(server, member)
    places = (server.channel, all_but_cy, wider, results)
    for opened_in, allowed in (
        (server.channel, [True, True, True, True]),
        (all_but_cy, [False, True, False, False]),
        (club, [False, False, False, True]),
        (thread, [False, False, False, False]),
    ):
        table = await server.env.bot.tables.directory.get((await server.open(member, channel=opened_in)).id)
        assert [await visibility.may_show_in(server.env.bot, table, p.id) for p in places] == allowed


async def test_a_list_of_results_follows_the_same_rule(server):
    await finished_in_a_members_thread(server)
    public = await server.start(server.ann, server.bob)
    bot = server.env.bot
    await bot.tables.moves.resign(public.id, server.bob.id)

    async def results(reply):
        seen = [n for n in (1, 2) if await reply.viewer.may_see_result(await bot.tables.finished.outcome(n))]
        await reply.send(Post([str(seen)]))

    bot.app.command("results", "Results", results)
    await bot.tree.sync()
    said = [
        words(answer(await person.slash(server.channel, "results"))) for person in (server.bob, server.cy)
    ]
    assert said == ["[1, 2]", "[2]"]


async def test_a_league_shows_nothing_of_a_hidden_channel(server):
    room, mo = hidden.hidden_channel(server, server.ann, server.bob), server.moderator()
    form = await mo.slash(server.channel, "league new", name="Cup")
    fields = {"format": ["swiss"], "games": ["peloponnes"], "players": ["2"], "pace": ["daily"]}
    await mo.submit_modal(form, fields | {"dates": "2027-01-17 12:00 to 2027-04-11"})
    for person in (server.ann, server.bob):
        await hidden.press_each(server, person, [SignUp(1)])
    await mo.slash(server.channel, "league start", league=1)
    fixtures = [ShowGames(1)]
    assert "Ann" in (await hidden.press_each(server, server.cy, fixtures))[0]
    await server.ann.slash(room, "peloponnes here")
    assert "Ann" not in (await hidden.press_each(server, server.cy, fixtures))[0]
    assert "Ann" in (await hidden.press_each(server, server.bob, fixtures))[0]

    await server.guild.add_member(server.env.create_user("Al"), roles=[administrators(server)]).slash(
        room, "league here", league=1
    )
    actions = (ShowLeague, ShowStandings, ShowGames, ShowLeagueRules, SignUp)
    said = await hidden.press_each(server, server.cy, [action(1) for action in actions])
    assert set(said) == {"⛔ That league is in a channel that you cannot see."}


def administrators(server):
    return server.guild.create_role("Owners", permissions=discord.Permissions(administrator=True))
