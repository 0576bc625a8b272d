"""Every interaction gets an answer, whatever fails before, in or after its handler."""

import discord
import pytest
from discord import app_commands

from bot.features.log.controls import ShowLog
from bot.interactions.router import Route
from tests.support.server import answer, labels, pictures, words

GALLERY_REFUSED, UPLOADS_LIMITED = {"status": 400, "code": 50035}, {"status": 403, "code": 400001}


@pytest.fixture
def tree_errors(server, monkeypatch):
    """simcord fails a test for whatever reaches the tree's error handler, answered or not."""
    monkeypatch.setattr(server.env, "_record_error", lambda error: None)


def shown_to(person, place):
    return [message for message in place.history(viewer=person) if message.flags.ephemeral]


async def test_someone_who_is_no_member_is_named_as_the_cause(server, tree_errors):
    stranger = server.env.create_user("*Zed*")
    result = await server.moderator().slash(server.channel, "gm replace", table=1, seat=1, newcomer=stranger)
    assert (words(answer(result)), result.ephemeral) == ("⛔ \\*Zed\\* is not in this server.", True)


async def test_a_channel_that_the_bot_does_not_know_is_named_as_the_cause(server, tree_errors):
    hidden, mo = server.guild.create_text_channel("hidden"), server.moderator()
    await server.env.settle()
    server.env.bot.get_guild(server.guild.id)._remove_channel(hidden)
    assert "I cannot use “hidden”" in words(
        answer(await mo.slash(server.channel, "gm check", channel=hidden))
    )


async def test_a_command_that_is_gone_or_has_changed_is_called_outdated(server, tree_errors):
    tree = server.env.bot.tree
    tree.remove_command("wroth")
    tree.remove_command("tables")

    @tree.command(name="tables", description="Takes an option that Discord has not heard of")
    async def changed(interaction: discord.Interaction, page: int):
        raise AssertionError

    for name in ("wroth rules", "tables"):
        assert "outdated version" in words(answer(await server.ann.slash(server.channel, name)))
    [stand_in] = await server.ann.autocomplete(server.channel, "wroth move", "move", "pass")
    assert ("outdated" in stand_in["name"], stand_in["value"]) == (True, "pass")


async def test_suggestions_that_fail_say_so_and_keep_what_was_typed(server, monkeypatch):
    server.errors_expected = True
    monkeypatch.setattr("engines.core.zones.suggest", lambda typed: 1 / 0)
    monkeypatch.setattr("bot.features.gm.table_commands.moderator", lambda reply: 1 / 0)
    [zone] = await server.ann.autocomplete(server.channel, "settings", "time_zone", "Ber")
    [move] = await server.ann.autocomplete(server.channel, "gm rewind", "move", "", table=1)
    assert ("could not make suggestions" in zone["name"], zone["value"], move["value"]) == (True, "Ber", 1)


async def test_a_handler_that_says_nothing_leaves_nobody_waiting(server, monkeypatch, caplog):
    async def silent(reply, control):
        pass

    server.errors_expected, table = True, await server.start(server.ann, server.bob)
    monkeypatch.setitem(server.env.bot.app.router.routes, (ShowLog.action, "", False), Route(ShowLog, silent))
    said = words(await table.slash(server.ann, "log"))
    assert ("no answer for you" in said, said.split("`")[1] in caplog.text) == (True, True)


async def test_a_fault_outside_any_handler_gets_a_reference(server, tree_errors, monkeypatch, caplog):
    server.errors_expected = True
    monkeypatch.setattr(app_commands.tree, "Namespace", lambda *_: 1 / 0)
    assert words(answer(await server.ann.slash(server.channel, "help"))).split("`")[1] in caplog.text


async def test_a_refused_edit_of_a_deferred_answer_leaves_only_the_follow_up(server):
    table = await server.start(server.ann, server.bob)
    server.env.inject_error("PATCH", "/webhooks/*", **GALLERY_REFUSED)
    result = await server.ann.slash(table.place, "peloponnes hand")
    assert (result.response, [pictures(message) for message in result.followups]) == (None, [["hand.jpg"]])


async def test_a_lobby_whose_edit_is_refused_is_still_public_and_still_kept_current(server):
    server.env.inject_error("PATCH", "/webhooks/*", **GALLERY_REFUSED)
    [lobby] = (await server.ann.slash(server.channel, "wroth new")).followups
    await server.bob.click(lobby, label="Join")
    [shown] = server.channel.history()
    assert (shown.flags.ephemeral, "**Bob**" in words(shown)) == (False, True)


async def test_a_panel_whose_edit_is_refused_makes_way_for_a_new_one(server):
    table = await server.start(server.ann, server.bob, game="wroth")
    panel = await table.press(server.ann, "My move")
    server.env.inject_error("PATCH", "/webhooks/*", **GALLERY_REFUSED)
    [following] = (await server.ann.click(panel, label=labels(panel)[0])).followups
    assert [message.id for message in shown_to(server.ann, table.place)] == [following.id]
    assert words(following).startswith("-# ✓")


@pytest.mark.parametrize("way", ["command", "button", "panel"])
async def test_with_uploads_limited_an_answer_comes_without_its_files_and_says_why(server, way):
    table = await server.start(server.ann, server.bob, game="rococo")
    panel = await table.press(server.ann, "My move", "Explain")
    server.env.inject_error("*", "/webhooks/*", **UPLOADS_LIMITED)
    if way == "command":
        reply = await table.slash(server.ann, "hand")
    elif way == "button":
        reply = await table.press(server.ann, "Hand")
    else:
        reply = answer(await server.ann.click(panel, label="‹ Back to my move"))
    assert (pictures(reply), reply.ephemeral, "upload" in words(reply).lower()) == ([], True, True)
    assert labels(reply)
