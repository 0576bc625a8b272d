"""Places that not every member can read, and buttons as an earlier message may still hold them."""

import discord

from tests.support.server import answer, words

_ON_A_MESSAGE = 25


def hidden_channel(server, *readers, name="back-room"):
    allowed = dict.fromkeys((server.guild.me, *readers), discord.PermissionOverwrite(view_channel=True))
    denied = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    return server.guild.create_text_channel(name, overwrites=denied | allowed)


async def members_thread(server, owner, *others, private=True, channel=None):
    """A thread that a member has opened, and to which they have added the others and the bot."""
    channel, backend = channel or server.channel, server.env.backend
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    thread = backend.create_thread(channel.id, "Ours", owner.id, type=kind.value)
    for member in (*others, backend.bot_user):
        backend.add_thread_member(thread.id, member.id)
    await server.env.settle()
    return next(each for each in channel.threads if each.id == thread.id)


async def forum_post(server):
    forum = server.guild.create_forum_channel("forum")
    return await members_thread(server, server.ann, private=False, channel=forum)


async def change_thread(server, thread, **states):
    await server.env.bot.http.edit_channel(thread.id, **states)
    await server.env.settle()


async def delete(server, place):
    await server.env.bot.http.delete_channel(place.id)
    await server.env.settle()


async def press_each(server, person, controls, channel=None):
    """Posts the controls as buttons in the channel, presses each, and returns the words of each answer."""
    place, said = server.env.bot.get_partial_messageable((channel or server.channel).id), []
    for at in range(0, len(controls), _ON_A_MESSAGE):
        batch, view = controls[at : at + _ON_A_MESSAGE], discord.ui.View(timeout=None)
        for control in batch:
            view.add_item(discord.ui.Button(label="Old", custom_id=str(control)))
        view.stop()
        message = await place.send(view=view)
        for control in batch:
            reply = answer(await person.click(message, custom_id=str(control)))
            said.append(words(reply) if reply else "")
    return said
