"""A host picks the lobby's pack."""

from bot.features.packs.controls import PickPack
from bot.interactions.reply import Reply, number_in
from bot.messages.post import Post
from engines.core.messages import Listing, Message, Text
from engines.tables import pack_choice


async def pick(reply: Reply, control: PickPack) -> None:
    """The lobby itself shows the new pack, so this answers only if something was reset."""
    resets = await pack_choice.choose(reply.tables, control.table, reply.user_id, number_in(reply.picked))
    lines: list[Text] = [
        Message("**{setting}** is reset, since this pack lacks what you had picked.", setting=title)
        for title in resets.settings
    ]
    if resets.factions:
        people = Listing(resets.factions)
        lines.append(Message("{people} can pick a faction again: this pack lacks theirs.", people=people))
    if lines:
        await reply.send(Post([reply.say.lines(lines)]))
