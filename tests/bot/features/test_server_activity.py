"""`/gm stats`, the host's log of games, and whom the audit names."""

import logging
from datetime import date, timedelta

import pytest

from bot.render.weeks import Week, weeks_sheet
from engines.core.writer import Writer
from tests.support.server import answer, labels, pictures, words


async def confirm(server, person, command, **options):
    question = answer(await person.slash(server.channel, command, **options))
    await person.click(question, label=labels(question)[0])


@pytest.mark.usefixtures("drawn_here")
async def test_stats_come_as_a_chart_or_as_text_and_name_nobody(server):
    mo = server.moderator()
    assert (
        words(answer(await mo.slash(server.channel, "gm stats")))
        == "No game has ended here in the last 8 weeks."
    )
    table = await server.start(server.ann, server.bob)
    await server.open(server.cy)
    await confirm(server, mo, "gm end", table=table.id)
    panel = answer(await mo.slash(server.channel, "gm stats"))
    assert (panel.ephemeral, pictures(panel)) == (True, ["weeks.jpg"])
    assert "1 game (1 abandoned) and 2 players. 1 table is open." in words(panel)
    assert "It is abandoned if" in words(panel)
    await mo.click(panel, label="As text")
    assert "4 January: no games.\n11 January: 1 game (1 abandoned), 2 players." in words(panel)
    assert (pictures(panel), "Ann" in words(panel), "<@" in words(panel)) == ([], False, False)
    await mo.slash(server.channel, "settings", text_first=True)
    panel = answer(await mo.slash(server.channel, "gm stats"))
    assert (pictures(panel), labels(panel), "11 January: 1 game" in words(panel)) == ([], [], True)


@pytest.mark.parametrize("games", [1, 9999])
def test_the_chart_can_be_read_on_a_phone(games):
    weeks = [Week(date(2026, 9, 28) + timedelta(weeks=n), games, games, games) for n in range(8)]
    assert weeks_sheet(Writer(), weeks).canvas.flaws() == []


async def test_the_log_tells_each_start_end_and_day_once_and_names_nobody(server, caplog):
    caplog.set_level(logging.INFO, "bot.features.host_log")
    await server.wait(0)
    table = await server.start(server.ann, server.bob)
    await server.wait(2)
    await server.restart()
    await confirm(server, server.moderator(), "gm end", table=table.id)
    await server.open(server.cy)
    await server.wait(23)
    await server.restart()
    await server.wait(0)
    await server.restart(hours_down=48)
    await server.wait(0)
    where = f"peloponnes in server {server.guild.id}"
    assert sorted(each.getMessage() for each in caplog.records if "host_log" in each.name) == [
        "Summary of 2027-01-16 (UTC): games started 1, ended 1 (abandoned 1, players 2), tables open now 1",
        "Summary of 2027-01-17 to 2027-01-18 (UTC): games started 0, ended 0 (abandoned 0, players 0), "
        "tables open now 1",
        f"Table 1 ended: {where}, abandoned after 2 hours",
        f"Table 1 started: {where}, people 2, computers 0, pace daily",
    ]


async def test_the_audit_names_whom_a_ban_was_for_until_they_are_forgotten(server):
    mo, member = server.moderator(), server.member("*Di*")

    async def audit():
        said = words(answer(await mo.slash(server.channel, "gm audit")))
        return [line.partition("**Mo**: ")[2] for line in said.splitlines()]

    await confirm(server, mo, "gm ban", member=member)
    await mo.slash(server.channel, "gm unban", member=member)
    await confirm(server, mo, "gm ban", member=member)
    banned = r"Banned **\*Di\*** from all tables."
    assert await audit() == [banned, r"Lifted the ban of **\*Di\***.", banned]
    await confirm(server, member, "forget-me")
    await mo.slash(server.channel, "gm unban", member=member)
    assert await audit() == 2 * ["Lifted the ban of a member.", "Banned a member from all tables."]
    stored = str([tuple(row) for row in await server.env.bot.database.rows("SELECT * FROM audit")])
    assert ("Di" in stored, str(member.id) in stored) == (False, False)
