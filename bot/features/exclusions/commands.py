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
from bot.messages.markdown import Markup
from engines.club.exclusions import Exclusion
from engines.core.errors import Refusal
from engines.core.words import count
from engines.tables.lobby import tidy_name
from engines.tables.services.admission import concerns


def _name(user: discord.abc.User) -> str:
    return text.person(tidy_name(user.display_name))


def _find(listed: Sequence[Exclusion], user: discord.abc.User, what: str) -> int:
    for each in listed:
        if concerns(each, user.id):
            return each.id
    raise Refusal(f"{tidy_name(user.display_name)} is not {what}.")


async def list_blocks(reply: Reply, control: Paged, news: str = "") -> None:
    await reply.show(panel.blocks(await reply.club.exclusions.blocks_of(reply.user_id), control.page, news))


async def unblock_picked(reply: Reply, control: Unblock) -> None:
    await reply.club.exclusions.unblock(reply.user_id, number_in(reply.picked))
    await list_blocks(reply, control, "The block is lifted.")


async def list_bans(reply: Reply, control: Paged, news: str = "") -> None:
    bans = await reply.club.exclusions.bans_in((await moderator(reply)).guild_id)
    await reply.show(panel.bans(bans, control.page, news))


async def ban_confirmed(reply: Reply, control: Ban) -> None:
    acting, user = (
        await moderator(reply),
        await reply.interaction.client.fetch_user(number_in(control.user_id)),
    )
    await reply.club.exclusions.ban(acting, user.id, user.display_name)
    await list_bans(reply, ShowBans(), f"{_name(user)} is banned.")


async def unban_picked(reply: Reply, control: Unban) -> None:
    await reply.club.exclusions.unban(await moderator(reply), number_in(reply.picked))
    await list_bans(reply, control, "The ban is lifted.")


@app_commands.describe(player="Leave it out to list your blocks")
async def block(reply: Reply, player: discord.User | None = None) -> None:
    news = ""
    if player:
        parted = await reply.club.exclusions.block(reply.user_id, player.id, player.display_name)
        news = f"You will not be seated with {_name(player)}, in any server. "
        if parted:
            news += f"You no longer share {count(len(parted), 'lobby', 'lobbies')}. "
        news += "Games that have started go on. If a league has to pair you, you forfeit that game."
    await list_blocks(reply, ShowBlocks(), news)


@app_commands.describe(player="Whom you have blocked")
async def unblock(reply: Reply, player: discord.User) -> None:
    found = _find(await reply.club.exclusions.blocks_of(reply.user_id), player, "blocked by you")
    await reply.club.exclusions.unblock(reply.user_id, found)
    await list_blocks(reply, ShowBlocks(), "The block is lifted.")


@app_commands.describe(member="Leave it out to list the bans")
async def ban(reply: Reply, member: discord.User | None = None) -> None:
    await moderator(reply)
    if member is None:
        await list_bans(reply, ShowBans())
        return
    question = (
        f"Ban {_name(member)} from this server’s tables? They lose every seat and place in a league that "
        "they have now, for good, and each running game counts as a last place for them."
    )
    await reply.send(confirmation(reply.say, Markup(question), "Ban", Ban(str(member.id))))


@app_commands.describe(member="Who is banned")
async def unban(reply: Reply, member: discord.User) -> None:
    acting = await moderator(reply)
    await reply.club.exclusions.unban(
        acting, _find(await reply.club.exclusions.bans_in(acting.guild_id), member, "banned")
    )
    await list_bans(reply, ShowBans(), "The ban is lifted.")
