"""Blocking a player, banning a member, and lifting either."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands.gm.guard import moderator
from bot.commands.reply import Desk, Handler, Reply, answering, number_in
from bot.features.exclusions import panel
from bot.panels import moderation, text
from bot.panels.controls import Action, Control
from engines.club.exclusions import Exclusion
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.words import count
from engines.tables.admission import concerns
from engines.tables.lobby import tidy_name


def _name(user: discord.abc.User) -> str:
    return text.person(tidy_name(user.display_name))


def _find(listed: Sequence[Exclusion], user: discord.abc.User, what: str) -> int:
    for each in listed:
        if concerns(each, user.id):
            return each.id
    raise Refusal(f"{tidy_name(user.display_name)} is not {what}.")


async def _blocks(club: Club, reply: Reply, control: Control, news: str = "") -> None:
    await reply.show(panel.blocks(await club.exclusions.blocks_of(reply.user_id), control.page, news))


async def _unblock(club: Club, reply: Reply, control: Control) -> None:
    await club.exclusions.unblock(reply.user_id, number_in(reply.picked))
    await _blocks(club, reply, control, "The block is lifted.")


async def _bans(club: Club, reply: Reply, control: Control, news: str = "") -> None:
    bans = await club.exclusions.bans_in((await moderator(reply)).guild_id)
    await reply.show(panel.bans(bans, control.page, news))


async def _ban(club: Club, reply: Reply, control: Control) -> None:
    acting, user = await moderator(reply), await reply.interaction.client.fetch_user(number_in(control.key))
    await club.exclusions.ban(acting, user.id, user.display_name)
    await _bans(club, reply, control, f"{_name(user)} is banned.")


async def _unban(club: Club, reply: Reply, control: Control) -> None:
    await club.exclusions.unban(await moderator(reply), number_in(reply.picked))
    await _bans(club, reply, control, "The ban is lifted.")


def handlers(club: Club) -> dict[Action, Handler]:
    return {
        Action.BLOCKS: partial(_blocks, club),
        Action.UNBLOCK: partial(_unblock, club),
        Action.GM_BANS: partial(_bans, club),
        Action.GM_BAN: partial(_ban, club),
        Action.GM_UNBAN: partial(_unban, club),
    }


def commands(desk: Desk, club: Club) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(description="Never be seated with someone. They get no message")
    @app_commands.describe(player="Leave it out to list your blocks")
    async def block(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with answering(desk, interaction) as reply:
            news = ""
            if player:
                parted = await club.exclusions.block(reply.user_id, player.id, player.display_name)
                news = (
                    f"You will not be seated with {_name(player)}, in any server. "
                    + f"You no longer share {count(len(parted), 'lobby', 'lobbies')}. " * bool(parted)
                    + "Games that have started go on. If a league has to pair you, you forfeit that game."
                )
            await _blocks(club, reply, Control(Action.BLOCKS), news)

    @app_commands.command(description="Lift your block of someone")
    @app_commands.describe(player="Whom you have blocked")
    async def unblock(interaction: discord.Interaction, player: discord.User) -> None:
        async with answering(desk, interaction) as reply:
            found = _find(await club.exclusions.blocks_of(reply.user_id), player, "blocked by you")
            await club.exclusions.unblock(reply.user_id, found)
            await _blocks(club, reply, Control(Action.BLOCKS), "The block is lifted.")

    return [block, unblock]


def add_gm_commands(group: app_commands.Group, desk: Desk, club: Club) -> None:
    @group.command(description="Keep a member from all tables, queues and leagues of this server")
    @app_commands.describe(member="Leave it out to list the bans")
    async def ban(interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with answering(desk, interaction) as reply:
            await moderator(reply)
            if member is None:
                await _bans(club, reply, Control(Action.GM_BANS))
                return
            question = (
                f"Ban {_name(member)} from this server’s tables? They lose every seat and place in a league that "
                "they have now, for good, and each running game counts as a last place for them."
            )
            await reply.send(
                moderation.confirmation(question, "Ban", Control(Action.GM_BAN, key=str(member.id)))
            )

    @group.command(description="Lift a ban")
    @app_commands.describe(member="Who is banned")
    async def unban(interaction: discord.Interaction, member: discord.User) -> None:
        async with answering(desk, interaction) as reply:
            acting = await moderator(reply)
            await club.exclusions.unban(
                acting, _find(await club.exclusions.bans_in(acting.guild_id), member, "banned")
            )
            await _bans(club, reply, Control(Action.GM_BANS), "The ban is lifted.")
