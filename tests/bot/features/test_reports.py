from bot.messages import screen
from bot.messages.controls import CustomId
from engines.games import GAMES
from engines.store.models.table import DIRECT
from engines.tables.records import record
from tests.bot.features.test_daily import begin
from tests.support.server import answer, labels, parts, words

REPORT = "Report a problem"


async def report(person, panel, typed="It broke."):
    shown = await person.click(panel, label=REPORT)
    return answer(await person.submit_modal(shown, {"words": typed}))


async def from_help(person, *place):
    return await report(person, answer(await person.slash(*place, "help")))


async def about(server):
    return [each.table_id for each in await server.env.bot.club.reports.all()]


async def test_a_report_saves_the_position_that_was_seen_and_shows_only_a_reference(server, caplog):
    table = await server.start(server.ann, server.bob)
    seen = await table.revision()
    shown = await server.cy.click(await table.press(server.cy, "More"), label=REPORT)
    await table.slash(table.awaited[0], "move", move="pass")
    posts, reply = len(table.posts), answer(await server.cy.submit_modal(shown, {"words": "Zanzibar"}))
    assert (reply.flags.ephemeral, reply.attachments, len(table.posts)) == (True, [], posts)
    assert words(reply).splitlines() == [
        "Thank you. Your report’s reference is `R1`.",
        "-# Only whoever runs this bot can read it. It is kept for up to 90 days.",
    ]
    [saved] = await server.env.bot.club.reports.all()
    assert (saved.user_id, saved.table_id, saved.revision, saved.words) == (server.cy.id, 1, seen, "Zanzibar")
    assert ("tablekeeper reports R1" in caplog.text, "Zanzibar" in caplog.text) == (True, False)


async def test_help_reports_on_a_table_only_where_it_is_used_at_one(server):
    table = await server.open(server.ann, server.bob)
    await from_help(server.bob, server.channel)
    await from_help(server.bob, server.guild.create_text_channel("chat"))
    await server.ann.click(table.lobby, label="Start")
    await from_help(server.cy, table.place)
    await from_help(server.cy, server.channel)
    await from_help(server.ann.user)
    assert await about(server) == [table.id, None, table.id, None, None]


async def test_a_server_that_has_only_the_commands_can_report(server, monkeypatch):
    monkeypatch.setattr("bot.interactions.absence.bot_is_absent", lambda _: True)
    assert "`R1`" in words(await from_help(server.ann, server.channel))
    assert [each.guild_id for each in await server.env.bot.club.reports.all()] == [DIRECT]


async def test_more_still_offers_a_report_when_the_rules_crash(server, monkeypatch):
    server.errors_expected, table = True, await server.start(server.ann, server.bob)
    with monkeypatch.context() as broken:
        broken.setattr(type(GAMES["peloponnes"]), "menu", lambda *_: 1 / 0)
        panel, cause = (await server.ann.click(table.board, label="More")).followups
        assert (labels(panel), "Something went wrong" in words(cause)) == ([REPORT], True)
        await report(server.ann, panel)
    assert await about(server) == [table.id]


async def test_the_sixth_report_of_a_day_is_refused_before_it_is_written(server):
    page = answer(await server.ann.slash(server.channel, "help"))
    for _ in range(5):
        await report(server.ann, page)
    refused = await server.ann.click(page, label=REPORT)
    assert (refused.modal, "5 reports a day" in words(answer(refused))) == (None, True)
    await server.wait(90 * 24)
    assert await about(server) == []


async def test_a_report_on_the_daily_replays_while_that_is_open(server):
    table = await begin(server, server.ann)
    await table.move_by_typing(server.ann)
    await report(server.ann, await table.press(server.ann, "More"))
    reports = server.env.bot.club.reports
    *_, last = record.replay(await reports.record(await reports.find("R1")))
    assert last.entry.fingerprint == (await table.stored()).table.fingerprint


async def test_more_fits_a_phone_with_several_late_players(server):
    people = [server.member(f"{letter * 31}!") for letter in "WMXQ"]
    table = await server.start(*people, game="wroth")
    await server.wait(24.1)
    panel = await table.press(people[0], "More")
    assert len(parts(panel, 1)) * 40 + screen.height(words(panel).splitlines()) <= screen.HEIGHT
    late = [b for b in parts(panel, 2) if CustomId.parse(b["custom_id"]).action == "late"]
    assert len(late) == 3
    await people[0].click(panel, custom_id=late[0]["custom_id"])
    assert labels(panel) == ["Nudge", "Computer decides", "Open their seat"]


async def test_more_offers_a_spectator_to_follow(server):
    table = await server.start(server.ann, server.bob)
    assert "Follow" not in labels(await table.press(server.ann, "More"))
    await table.press(server.cy, "More", "Follow")
    assert "Unfollow" in labels(await table.press(server.cy, "More"))
