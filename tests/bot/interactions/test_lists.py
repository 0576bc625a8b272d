"""A client does not send the option that a list shows as picked, and shows it until the message is edited."""

import discord
from discord import ui

from bot.features.lobby.controls import Learn
from bot.features.move import forms
from bot.features.move.controls import ChooseFromList
from bot.messages.post import Post
from engines.core.forms import Answer, Field, Form
from engines.core.writer import Writer
from tests.support.server import answer, parts, words


async def pick(server, person, message, custom_id, value):
    """Fails if the pick leaves the list as it was. Returns the last answer."""
    stored = server.env.backend.get_message(message.message.channel.id, message.id)
    stored.edited_timestamp = None
    result = await person.select(message, [value], custom_id=custom_id)
    assert stored.edited_timestamp, f"{value} stays picked"
    assert not any(option.get("default") for listed in parts(message, 3) for option in listed["options"])
    return answer(result)


async def test_a_refused_pick_in_the_lobby_or_its_settings_can_be_made_again(server):
    table = await server.open(server.ann, server.bob, game="wroth")
    settings = answer(await server.ann.click(table.lobby, label="Settings"))
    await server.ann.click(table.lobby, label="Leave")
    tried = 0
    for message in (table.lobby, settings):
        for listed in parts(message, 3):
            before = words(message), parts(message, 2), message.attachments
            refusal = await pick(
                server, server.ann, message, listed["custom_id"], listed["options"][0]["value"]
            )
            assert (words(refusal)[0], refusal.ephemeral) == ("⛔", True)
            assert (words(message), parts(message, 2), message.attachments) == before
            tried += 1
    assert tried >= 5


async def posted(server, *rows):
    """A public message with these lists, as an answer that the bot gave some time ago."""

    @server.env.bot.tree.command(name="help", description="Posts the lists")
    async def post(interaction: discord.Interaction):
        await interaction.response.send_message(**Post(rows).to_send())

    return (await server.ann.slash(server.channel, "help")).response


def one_list(control, value):
    return ui.ActionRow(ui.Select(custom_id=str(control), options=[discord.SelectOption(label=value)]))


async def test_the_learn_list_of_an_earlier_release_is_cleared_whether_it_opens_a_table_or_refuses(server):
    server.env.bot.tree.remove_command("help")
    message = await posted(server, one_list(Learn(), "peloponnes"))
    await server.moderator().slash(server.channel, "gm limits", server=9, person=1)
    lobby = await pick(server, server.ann, message, str(Learn()), "peloponnes")
    assert (lobby.ephemeral, [thread.id for thread in server.channel.threads]) == (False, [lobby.id])
    refusal = await pick(server, server.ann, message, str(Learn()), "peloponnes")
    assert (refusal.ephemeral, "1 open table" in words(refusal)) == (True, True)


async def test_a_games_lists_and_forms_are_cleared_after_a_refusal_and_in_a_flood(server):
    table = await server.start(server.ann, server.bob)
    control = ChooseFromList(table.id)
    form = Form("Take", [Field("Goods", [Answer("Wood", ("wood",), usual=True)])])
    server.env.bot.tree.remove_command("help")
    message = await posted(server, one_list(control, "zzzzz"), forms.inline(Writer(), form, control))
    for busy, cause in ((0, "⛔"), (3, "still busy")):
        server.env.bot.dispatcher.busy[server.cy.id] = busy
        for listed in parts(message, 3):
            value = listed["options"][0]["value"]
            assert cause in words(await pick(server, server.cy, message, listed["custom_id"], value))
    server.env.bot.dispatcher.busy.clear()


async def test_a_control_of_ours_that_cannot_be_read_is_answered_and_another_programs_is_not(server):
    server.env.bot.tree.remove_command("help")
    message = await posted(server, one_list("tk:gone:1", "x"), one_list("theirs", "x"))
    assert "another version of me" in words(await pick(server, server.ann, message, "tk:gone:1", "x"))
    assert not (await server.ann.select(message, ["x"], custom_id="theirs")).acknowledged
