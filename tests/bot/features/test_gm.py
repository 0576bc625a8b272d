import io

import discord
import openpyxl
import pytest

from engines.games import GAMES
from engines.tables.moderation import Moderator
from tests.support import packs
from tests.support.server import answer, labels, links, pictures, words


@pytest.fixture
def gm(server):
    async def run(name, person=None, channel=None, **options):
        return answer(await (person or run.person).slash(channel or server.channel, f"gm {name}", **options))

    run.person = server.moderator()
    return run


async def confirm(gm, name, **options):
    question = await gm(name, **options)
    await gm.person.click(question, label=labels(question)[0])
    return words(question)


async def new(server, person, game="peloponnes", channel=None):
    reply = answer(await person.slash(channel or server.channel, f"{game} new"))
    assert reply.ephemeral == words(reply).startswith("⛔")
    return words(reply)


async def test_every_command_is_refused_to_others(server, gm):
    table = await server.start(server.ann, server.bob)
    values = {
        "table": table.id, "seat": 1, "newcomer": server.cy, "move": 2, "channel": server.channel, "allowed": True,
        "game": "wroth", "server": 1, "person": 1, "pace": "live", "file": ("a.toml", b""), "member": server.cy,
        "zone": "Tokyo",
    }  # fmt: skip
    commands = [c for c in server.env.bot.tree.get_command("gm").walk_commands() if hasattr(c, "parameters")]
    assert len(commands) >= 20
    for command in (command for command in commands if command.qualified_name != "gm pack export"):
        options = {p.name: values[p.name] for p in command.parameters if p.required}
        assert "Manage Server" in words(
            answer(await server.ann.slash(server.channel, command.qualified_name, **options))
        )
    assert await server.ann.autocomplete(server.channel, "gm rewind", "move", "", table=table.id) == []


async def test_a_named_role_is_checked_again_on_the_button(server, gm):
    role = server.guild.create_role("Referees")
    referee = server.guild.add_member(server.env.create_user("Ref"), roles=[role])
    table = await server.start(server.ann, server.bob)
    await gm("role", role=role)
    assert "Only members with Manage Server" in words(await gm("role", referee))
    question = await gm("end", referee, table=table.id)
    await gm("role")
    assert "Manage Server" in words(answer(await referee.click(question, label="End")))
    assert not table.over


async def test_a_moderator_has_no_power_in_another_server(server, gm):
    table = await server.start(server.ann, server.bob)
    guild = server.env.create_guild()
    role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    channel, stranger = (
        guild.create_text_channel("games"),
        guild.add_member(server.env.create_user("Z"), roles=[role]),
    )
    await server.env.settle()
    for name in ("pause", "end", "force"):
        assert "This server has no table" in words(await gm(name, stranger, channel, table=table.id))
    assert "No table is open" in words(await gm("tables", stranger, channel))


async def test_channels_games_limits_and_pace(server, gm):
    other = server.guild.create_text_channel("other")
    await gm.person.slash(server.channel, "gm channel", channel=other, allowed=True)
    assert "no tables in this channel" in await new(server, server.ann)
    await gm("game", game="wroth", allowed=False)
    assert "switched Wroth off" in await new(server, server.ann, "wroth", other)
    await gm("pace", pace="live")
    await gm.person.slash(server.channel, "gm limits", server=2, person=1)
    assert "**Pace:** 10 minutes" in await new(server, server.ann, channel=other)
    first = other.last_message
    assert "1 open table for each person" in await new(server, server.ann, channel=other)
    await new(server, server.bob, channel=other)
    assert "for each person" in words(answer(await server.bob.click(first, label="Join")))
    assert "limit of 2 open tables" in await new(server, server.cy, channel=other)
    assert "Usual pace: Live" in words(await gm("setup"))


async def test_check_names_what_is_missing(server, gm):
    denied = discord.PermissionOverwrite(attach_files=False, create_public_threads=False)
    bare = server.guild.create_text_channel("bare", overwrites={server.guild.default_role: denied})
    said = words(await gm("check", channel=bare))
    assert ("**Attach Files**: No board" in said, "Create Public Threads" in said) == (True, True)
    assert "all that I need" in words(await gm("check"))


async def test_deeds_are_announced_and_audited(server, gm):
    table = await server.start(server.ann, server.bob)
    [first] = table.awaited
    assert f"table {table.id}" in words(await gm("tables"))
    await gm("pause", table=table.id)
    assert "only a moderator" in words(await table.slash(first, "resume"))
    await gm("resume", table=table.id)
    await confirm(gm, "force", table=table.id)
    assert "The computer decides for" in words(table.board)
    start = (await gm.person.autocomplete(server.channel, "gm rewind", "move", "", table=table.id))[-1]
    await confirm(gm, "rewind", table=table.id, move=start["value"])
    assert (table.awaited, (await table.stored()).table.unrated) == ([first], True)
    question = await gm("end", table=table.id)
    await gm.person.click(question, label="Cancel")
    assert not table.over
    await confirm(gm, "end", table=table.id)
    assert (await table.stored()).result().winners == ()
    assert "".join(map(words, table.posts)).count("A moderator") >= 5
    audit = words(await gm("audit")).splitlines()
    assert (len(audit), "**Mo**: Ended the game." in audit[0]) == (5, True)


async def test_replacing_and_removing_never_shows_the_moderator_a_hand(server, gm):
    table = await server.start(server.ann, server.bob, game="rococo")
    question = await gm("replace", table=table.id, seat=1, newcomer=gm.person)
    assert ("would show you its hand" in words(question), labels(question)) == (True, [])
    await confirm(gm, "replace", table=table.id, seat=1, newcomer=server.cy)
    assert pictures(server.cy.user.dm_channel.last_message) == ["hand.jpg"]
    assert "do not sit" in words(await table.slash(server.ann, "hand"))
    await confirm(gm, "remove", table=table.id, seat=2)
    for barred in (gm.person, server.bob):
        assert "a moderator has removed" in words(await table.press(barred, "Take seat 2"))
    assert gm.person.user.dm_channel.history() == []


async def test_nothing_is_asked_that_would_then_be_refused(server, gm):
    async def refusal(name, **options):
        reply = await gm(name, **options)
        assert (words(reply)[0], labels(reply)) == ("⛔", [])
        return words(reply)

    lobby = await server.open(server.ann, server.bob)
    assert "two seats" in await refusal("replace", table=lobby.id, seat=1, newcomer=server.bob)
    assert "has not started" in await refusal("void", table=lobby.id)
    table, dee = await server.start(server.ann, server.bob, server.cy), server.member("Dee")
    assert "two seats" in await refusal("replace", table=table.id, seat=1, newcomer=server.bob)
    await server.env.bot.club.exclusions.ban(
        Moderator(server.env.bot.tables, server.guild.id, 9), dee.id, "Dee"
    )
    assert "banned Dee" in await refusal("replace", table=table.id, seat=1, newcomer=dee)
    await table.press(server.cy, "More", "Resign", "Resign")
    assert "has resigned" in await refusal("remove", table=table.id, seat=3)
    await gm("pause", table=table.id)
    assert "paused" in await refusal("force", table=table.id)
    await confirm(gm, "end", table=table.id)
    assert "No game is running" in await refusal("end", table=table.id)
    assert "unrated already" in await refusal("void", table=table.id)


async def test_a_question_that_is_not_answered_changes_nothing(server, gm):
    table = await server.start(server.ann, server.bob)
    before = (await table.stored()).table
    for name in ("end", "void", "force"):
        assert "Cancel" in labels(await gm(name, table=table.id))
    await gm("replace", table=table.id, seat=1, newcomer=server.cy)
    assert (await table.stored()).table == before
    assert "No moderator has done anything" in words(await gm("audit"))


@pytest.mark.parametrize("finished", [False, True])
async def test_a_void_is_confirmed_to_the_moderator_and_at_the_table(server, gm, finished):
    table = await server.start(server.ann, server.bob)
    if finished:
        await table.press(server.bob, "More", "Resign", "Resign")
    said = await confirm(gm, "void", table=table.id)
    assert ("is now unrated" in said, "worked out again" in said) == (True, finished)
    assert "A moderator made the game unrated" in words(table.board)


async def test_the_audit_shows_messages_and_earlier_english_with_their_mentions(server, gm):
    await server.env.bot.tables._store._database.write(
        "INSERT INTO audit (guild_id, at, user_id, deed) VALUES (?, 0, 9, 'allowed <#5>')", server.guild.id
    )
    await gm.person.slash(server.channel, "gm channel", channel=server.channel, allowed=True)
    new, old = words(await gm("audit")).splitlines()
    assert (new.endswith(f"Allowed <#{server.channel.id}>."), old.endswith("allowed <#5>")) == (True, True)


async def test_removing_the_last_player_says_that_the_game_will_end(server, gm):
    table = await server.start(server.ann, server.bob)
    for seat in (1, 2):
        question = await gm("remove", table=table.id, seat=seat)
        assert ("ends after a day" in words(question)) == (seat == 2)
        await gm.person.click(question, label="Remove")
    [thread] = server.channel.threads
    assert "ends after a day unless someone takes a seat" in words(thread.last_message)
    assert "game waits" not in words(thread.last_message)
    assert "Take my seat back" not in labels(thread.last_message)


async def test_a_faulty_pack_is_said_not_to_be_taken(gm):
    text = packs.changed("rococo", {"starting_staff": packs.grown(17)})
    said = words(await gm("pack upload", file=("rococo.toml", text.encode())))
    assert "I did not take that pack" in said
    assert "there are 17 entries, and the limit is 16" in said


async def test_moving_a_table(server, gm):
    table, other = await server.start(server.ann, server.bob), server.guild.create_text_channel("other")
    reply = answer(await gm.person.slash(server.channel, "gm move", table=table.id, channel=other))
    assert labels(reply) == ["Go to the table"]
    assert (table.boards, pictures(other.last_message)) == ([], ["board.jpg", "step.jpg"])
    assert links(table.lobby) == {"Go to the table": other.id}


async def test_an_own_pack_is_for_new_tables_only(server, gm):
    running = await server.start(server.ann, server.bob)
    text = (await (await gm("pack export", game="peloponnes")).attachments[0].read()).decode()
    assert text == GAMES["peloponnes"].house_pack_text
    faulty = await gm(
        "pack upload", file=("p.toml", text.replace("pass_coins = 3", "pass_coins = -1").encode())
    )
    assert "numbers › pass\\_coins" in words(faulty)
    await gm(
        "pack upload", file=("p.toml", text.replace("pass_coins = 3", "pass_coins = 9").encode("utf-16"))
    )
    assert "Pass (+9 coins)" in labels((await server.start(server.ann, server.bob)).board)
    assert (await running.stored()).pack.numbers.pass_coins == 3
    await confirm(gm, "pack reset", game="peloponnes")
    assert "Pass (+3 coins)" in labels((await server.start(server.ann, server.bob)).board)


async def test_anyone_may_export_and_an_upload_shows_what_changed(server, gm):
    for command, options in (("gm pack export", {"game": "peloponnes"}), ("peloponnes pack", {})):
        files = answer(await server.ann.slash(server.channel, command, **options)).attachments
        assert [file.filename for file in files] == ["peloponnes.toml", "peloponnes.xlsx"]
    book = openpyxl.load_workbook(io.BytesIO(same := await files[1].read()))
    assert "Nothing in it differs" in words(await gm("pack upload", file=("p.xlsx", same)))
    book["buildings"]["B4"] = "@everyone *Spring*"
    book.save(edited := io.BytesIO())
    reply = await gm("pack upload", file=("p.xlsx", edited.getvalue()))
    assert "name Well → @\u200beveryone \\*Spring\\*" in words(reply)
    assert [picture.filename for picture in reply.attachments] == ["changes.jpg"]
    table = await server.start(server.ann, server.bob)
    assert (await table.stored()).pack.components["well"].name == "@everyone *Spring*"
