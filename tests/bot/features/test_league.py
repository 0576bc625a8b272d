"""Leagues through the bot, with no moderator's action after the form."""

import re

import pytest

from engines.club.leagues import service, standings
from engines.store.models.settings import Person
from tests.support.database import everything_in
from tests.support.server import Table, answer, labels, links, pictures, words

DATES = "2027-01-17 12:00 to 2027-04-11"  # the tests' clock starts on the 16th


class League:
    def __init__(self, server):
        self.server, self.people = server, []

    async def set_up(self, entrants, kind, players=2, **options):
        server, self.moderator = self.server, self.server.moderator()
        form = await self.moderator.slash(server.channel, "league new", name="Winter cup", **options)
        fields = {"format": [kind], "games": ["peloponnes"], "players": [str(players)], "pace": ["daily"]}
        await self.moderator.submit_modal(form, fields | {"dates": DATES})
        for number in range(entrants):
            self.people.append(person := server.member(f"P{number}"))
            await server.env.bot.tables.scheduler.set_person(person.id, Person(direct_messages=False))
            assert "You are signed up" in words(answer(await person.click(self.post, label="Sign up")))
        return self

    @property
    def post(self):
        [found] = [m for m in self.said if "How it works" in labels(m)]
        return found

    @property
    def said(self):
        return [message for message in self.server.channel.history() if not message.flags.ephemeral]

    async def stored(self):
        return await self.server.env.bot.club.leagues.get(self.server.guild.id, 1)

    async def running(self):
        found = []
        for table in await self.server.env.bot.tables.directory.tables_in(self.server.guild.id):
            [lobby] = [m for m in self.said if re.match(rf".* table {table.id}\*", words(m))]
            ids = [seat.user_id for seat in table.seats if not seat.resigned]
            people = [person for person in self.people if person.id in ids]
            found.append(Table(self.server, table.game, self.server.channel, lobby, people, table.id))
        return found

    async def play_to_the_end(self, staller, leaver):
        """The earlier someone signed up, the better they are: the others resign. The staller never moves."""
        server = self.server
        await server.wait(36)
        question = answer(await leaver.click(self.post, label="Withdraw"))
        await leaver.click(question, label="Withdraw")
        await server.restart()
        for turn in range(200):
            if not (tables := await self.running()):
                return await self.stored()
            for table in tables:
                if staller not in table.people:
                    for loser in table.people[:0:-1]:
                        await table.press(loser, "More", "Resign", "Resign")
                elif table.awaited[0] is not staller:
                    await table.slash(table.awaited[0], "move", move=await table.any_move(table.awaited[0]))
                elif len(tables) == 1:
                    await server.wait(24)
            if turn in (1, 5):
                await server.restart(hours_down=2)
        raise AssertionError("The league does not end.")

    def check_end(self, league):
        """The best has won, was told so, and no match has had two tables."""
        [announcement] = [m for m in self.said if "has won it!" in words(m)]
        assert "**P0** has won it!" in words(announcement)
        assert (self.people[0].mention in words(announcement), "**P0** has won" in words(self.post)) == (
            True,
            True,
        )
        tables = sorted(match.table_id for match in league.matches if match.table_id)
        assert tables == list(range(1, len(self.server.channel.threads) + 1))


async def test_a_league_of_twelve_at_tables_of_four(server):
    league = await League(server).set_up(12, "robin", players=4)
    assert "With 12 players: 4 rounds" in words(league.post)
    stored = await league.play_to_the_end(staller=league.people[10], leaver=league.people[11])
    league.check_end(stored)
    assert (len(stored.rounds), standings.out(stored), pictures(league.post)) == (
        4,
        {10, 11},
        ["standings.jpg"],
    )


async def test_a_swiss_of_thirteen(server):
    league = await League(server).set_up(13, "swiss")
    stored = await league.play_to_the_end(staller=league.people[10], leaver=league.people[11])
    league.check_end(stored)
    assert (len(stored.rounds), standings.out(stored), standings.table(stored)[0].points) == (4, {10, 11}, 4)
    assert any("A point without a game this round: **P12**" in words(message) for message in league.said)
    for told in ("**P10** has missed 2 games, and is out", "**P11** is no longer taking part"):
        assert sum(told in words(message) for message in league.said) == 1
    games = words(answer(await league.people[0].click(league.post, label="Games")))
    assert games.count("1st **P0** (+1)") == 4


async def test_a_knock_out_of_eleven(server):
    league = await League(server).set_up(11, "knockout")
    stored = await league.play_to_the_end(staller=league.people[9], leaver=league.people[10])
    league.check_end(stored)
    assert [len(each.matches) for each in stored.rounds] == [8, 4, 2, 1]
    assert (len(server.channel.threads), pictures(league.post)) == (10, ["bracket.jpg"])
    assert pictures(answer(await server.ann.click(league.post, label="Full standings"))) == ["bracket.jpg"]


async def test_a_final_that_is_played_out_and_then_corrected(server):
    league = await League(server).set_up(2, "knockout")
    await league.moderator.slash(
        server.channel, "gm results", channel=(results := server.guild.create_text_channel("r"))
    )
    await league.moderator.slash(server.channel, "league start", league=1)
    [table] = await league.running()
    assert "Winter cup, round 1. If it is not over by" in words(table.posts[0])
    await table.play(table.move_by_clicks)
    loser = league.people[1 - standings.winner(await league.stored())]
    await league.moderator.slash(server.channel, "league correct", table=1, player=loser, place=1)
    assert f"corrected table 1. For the league, **{loser.name}** came 1st" in words(league.said[-2])
    assert [f"**{loser.name}** has won it!" in words(c.last_message) for c in (server.channel, results)] == [
        True
    ] * 2


async def test_a_refused_form_comes_back_as_it_was_filled_in(server):
    moderator = server.moderator()
    form = await moderator.slash(server.channel, "league new", name="*Cup*", repeat=True)
    fields = {"format": ["swiss"], "games": ["wroth", "rococo"], "players": ["3"], "pace": ["hourly"]}
    refusal = answer(await moderator.submit_modal(form, fields | {"dates": "next week"}))
    assert "two dates" in words(refusal)
    again = await moderator.click(refusal, label="Back to the form")
    shown = [label["component"] for label in again.modal["components"]]
    assert [sorted(o["value"] for o in f["options"] if o.get("default")) for f in shown[:4]] == [
        *map(sorted, fields.values())
    ]
    await moderator.submit_modal(again, fields | {"dates": DATES})
    assert "\\*Cup\\*, season 1\nSwiss · Wroth and Rococo in turn" in words(League(server).post)


@pytest.mark.parametrize("command", ["new", "start", "cancel", "here", "remove", "correct"])
async def test_members_cannot_run_a_league(server, command):
    await League(server).set_up(0, "swiss")
    options = {
        "new": {},
        "remove": {"league": 1, "player": server.bob},
        "correct": {"table": 1, "player": server.bob, "place": 1},
    }.get(command, {"league": 1})
    assert "Manage Server" in words(
        answer(await server.ann.slash(server.channel, f"league {command}", **options))
    )


async def test_a_deleted_post_comes_back_and_a_cancelled_league_says_so(server):
    league = await League(server).set_up(1, "swiss")
    await (
        server.env.bot.get_partial_messageable(server.channel.id).get_partial_message(league.post.id).delete()
    )
    listed = answer(await server.ann.slash(server.channel, "league list"))
    await server.ann.click(answer(await server.ann.click(listed, label="Open")), label="Sign up")
    assert "P0 and Ann" in words(league.post)
    question = answer(await league.moderator.slash(server.channel, "league cancel", league=1))
    await league.moderator.click(question, label="Cancel the league")
    assert ("is cancelled" in words(league.said[-1]), server.pings()[-1][0]) == (True, server.ann.id)


async def test_a_moderator_takes_a_member_out_and_moves_the_league(server):
    league = await League(server).set_up(3, "swiss")
    await league.moderator.slash(server.channel, "league remove", league=1, player=league.people[1])
    assert "P0 and P2" in words(league.post)
    await league.moderator.slash(other := server.guild.create_text_channel("cups"), "league here", league=1)
    [post] = [message for message in other.history() if "How it works" in labels(message)]
    assert ("P0 and P2" in words(post), (await league.stored()).channel_id) == (True, other.id)


async def test_a_refused_post_is_tried_again_when_a_role_is_deleted(server):
    muted = server.guild.create_role("Muted")
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=403, code=50013)
    league = await League(server).set_up(0, "knockout")
    await server.wait(0.01)
    assert league.said == []
    server.env.backend.delete_role(server.guild.id, muted.id)
    await server.wait(0.01)
    assert "Winter cup" in words(league.post)


async def test_forgetting_during_a_league_posts_no_name_and_leaves_no_id(server):
    league = await League(server).set_up(4, "robin")
    await server.wait(36)
    leaver, before = league.people[0], len(server.env.http_requests)
    await leaver.click(answer(await leaver.slash(server.channel, "forget-me")), label="Forget me")
    await server.wait(0)
    sent = [str(request.json) for request in server.env.http_requests[before:]]
    assert any("no longer taking part" in each for each in sent)
    assert [each for each in sent if leaver.name in each] == []
    assert str(leaver.id) not in await everything_in(server.env.bot.database)


async def test_a_league_whose_channel_is_deleted_waits_until_it_is_moved(server):
    league = await League(server).set_up(2, "knockout")
    await server.env.bot.tables.scheduler.set_person(league.people[0].id, Person())
    await server.wait(36)
    other = server.guild.create_text_channel("leagues")
    for channel in (*server.channel.threads, server.channel):
        server.env.backend.delete_channel(channel.id)
    await server.env.settle()
    for _ in range(4):
        await server.wait(24)
    assert any("Winter cup** is on hold" in words(m) for m in league.people[0].user.dm_channel.history())
    table = await server.env.bot.tables.directory.get(1)
    assert (table.status, [seat.missed for seat in table.seats]) == ("running", [0, 0])

    await league.moderator.slash(other, "league here", league=1)
    await server.wait(0)
    [thread] = other.threads
    table = await server.env.bot.tables.directory.get(1)
    assert ((await league.stored()).hold, table.unshown) == (None, False)
    assert pictures(thread.history()[-1])


async def test_someone_who_has_left_the_server_is_dropped_at_the_start(server):
    league = await League(server).set_up(3, "swiss")
    server.env.backend.remove_member(server.guild.id, league.people[1].id)
    await server.wait(36)
    assert [each.name for each in (await league.stored()).entrants] == ["P0", "P2"]


async def test_a_readers_copy_has_only_the_buttons_that_work_for_them(server):
    league = await League(server).set_up(1, "swiss")
    for person, expected in (
        (league.people[0], ["How it works", "Withdraw"]),
        (server.ann, ["Sign up", "How it works"]),
    ):
        listed = answer(await person.slash(server.channel, "league list"))
        assert labels(answer(await person.click(listed, label="Open"))) == expected


async def test_a_start_leads_to_the_league_and_its_games_to_ones_own_table(server):
    league = await League(server).set_up(2, "knockout")
    started = answer(await league.moderator.slash(server.channel, "league start", league=1))
    opened = answer(await league.moderator.click(started, label="Open the league"))
    assert links(answer(await league.moderator.click(opened, label="Games"))) == {}
    [table] = await league.running()
    assert links(answer(await league.people[0].click(league.post, label="Games"))) == {
        "Go to table 1": table.place.id
    }


async def test_no_question_is_asked_that_can_only_be_refused(server, monkeypatch):
    monkeypatch.setattr(service, "MOST_OPEN", 1)
    moderator = (await League(server).set_up(0, "swiss")).moderator
    assert "at most 1 league" in words(answer(await moderator.slash(server.channel, "league new")))
    await moderator.click(
        answer(await moderator.slash(server.channel, "league cancel", league=1)), label="Cancel the league"
    )
    assert "over already" in words(answer(await moderator.slash(server.channel, "league cancel", league=1)))
    assert "house pack already" in words(
        answer(await moderator.slash(server.channel, "gm pack reset", game="wroth"))
    )


async def test_someone_without_pictures_gets_the_standings_in_words(server):
    league = await League(server).set_up(3, "swiss")
    await league.moderator.slash(server.channel, "league start", league=1)
    await server.env.bot.tables.scheduler.set_person(server.ann.id, Person(text_first=True))
    listed = answer(await server.ann.slash(server.channel, "league list"))
    opened = answer(await server.ann.click(listed, label="Open"))
    assert (pictures(opened), "1st P2. Points: 1. Rounds: 1." in words(opened)) == ([], True)
