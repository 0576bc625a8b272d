"""Blocking a player, banning a member, and lifting either."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.features.exclusions import panel
from bot.features.exclusions.controls import Ban, ShowBans, ShowBlocks, Unban, Unblock
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, number_in
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.controls import Paged
from engines.club.exclusions import Exclusion
from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Plural, Text
from engines.tables.lobby import tidy_name
from engines.tables.services.admission import concerns


def _name(user: discord.abc.User) -> str:
    return text.person(tidy_name(user.display_name))


def _find(listed: Sequence[Exclusion], user: discord.abc.User, otherwise: Text) -> int:
    for each in listed:
        if concerns(each, user.id):
            return each.id
    raise Refusal(otherwise)


async def list_blocks(reply: Reply, control: Paged, news: Text = "") -> None:
    await reply.show(
        panel.blocks(reply.say, await reply.club.exclusions.blocks_of(reply.user_id), control.page, news)
    )


async def unblock_picked(reply: Reply, control: Unblock) -> None:
    await reply.club.exclusions.unblock(reply.user_id, number_in(reply.picked))
    await list_blocks(reply, control, Message("The block is lifted."))


async def list_bans(reply: Reply, control: Paged, news: Text = "") -> None:
    bans = await reply.club.exclusions.bans_in((await moderator(reply)).guild_id)
    await reply.show(panel.bans(reply.say, bans, control.page, news))


async def ban_confirmed(reply: Reply, control: Ban) -> None:
    acting, user = (
        await moderator(reply),
        await reply.interaction.client.fetch_user(number_in(control.user_id)),
    )
    await reply.club.exclusions.ban(acting, user.id, user.display_name)
    await list_bans(reply, ShowBans(), Message("{person} is banned.", person=_name(user)))


async def unban_picked(reply: Reply, control: Unban) -> None:
    await reply.club.exclusions.unban(await moderator(reply), number_in(reply.picked))
    await list_bans(reply, control, Message("The ban is lifted."))


@app_commands.describe(player="Leave it out to list your blocks")
async def block(reply: Reply, player: discord.User | None = None) -> None:
    news: list[Text] = []
    if player:
        parted = await reply.club.exclusions.block(reply.user_id, player.id, player.display_name)
        news.append(Message("You will not be seated with {person}, in any server.", person=_name(player)))
        if parted:
            news.append(
                Plural("You no longer share {n} lobby.", "You no longer share {n} lobbies.", len(parted))
            )
        news.append(
            Message("Games that have started go on. If a league has to pair you, you forfeit that game.")
        )
    await list_blocks(reply, ShowBlocks(), Joined(news))


@app_commands.describe(player="Whom you have blocked")
async def unblock(reply: Reply, player: discord.User) -> None:
    missing = Message("{person} is not blocked by you.", person=tidy_name(player.display_name))
    found = _find(await reply.club.exclusions.blocks_of(reply.user_id), player, missing)
    await reply.club.exclusions.unblock(reply.user_id, found)
    await list_blocks(reply, ShowBlocks(), Message("The block is lifted."))


@app_commands.describe(member="Leave it out to list the bans")
async def ban(reply: Reply, member: discord.User | None = None) -> None:
    acting = await moderator(reply)
    if member is None:
        await list_bans(reply, ShowBans())
        return
    await reply.club.exclusions.check_ban(acting, member.id)
    question = Message(
        "Ban {person} from this server’s tables? They leave their tables and leagues at once, "
        "and come last in each running game. Lifting the ban does not undo that.",
        person=_name(member),
    )
    await reply.send(confirmation(reply.say, question, Message("Ban"), Ban(str(member.id))))


@app_commands.describe(member="Who is banned")
async def unban(reply: Reply, member: discord.User) -> None:
    acting = await moderator(reply)
    missing = Message("{person} is not banned.", person=tidy_name(member.display_name))
    found = _find(await reply.club.exclusions.bans_in(acting.guild_id), member, missing)
    await reply.club.exclusions.unban(acting, found)
    await list_bans(reply, ShowBans(), Message("The ban is lifted."))
