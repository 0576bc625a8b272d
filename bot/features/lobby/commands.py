"""Opening a table: `/game new` and `/game learn`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.delivery import places
from bot.delivery.notes import LobbyMessage
from bot.features.lobby import times
from bot.features.lobby.delivery import compose, home_of
from bot.interactions import permissions, venues
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.markdown import Markup
from bot.messages.post import Download, Post, rows
from bot.messages.titles import go_to, title
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.setup import Upload
from engines.store.models.table import Status, Table
from engines.tables import lobby, opening, options
from engines.tables.opening import TableRequest
from engines.tables.timing import appointments
from engines.uploads.sheets import check_size


async def open_table(
    reply: Reply,
    game: AnyGame,
    request: TableRequest,
    file: discord.Attachment | None = None,
    time: str | None = None,
) -> Table:
    """Opens a table. Call it unacknowledged: a refusal is private, and an ordinary lobby is the public answer."""
    who = venues.requester(reply, alone=request.learning)
    private = request.options.get(options.ACCESS.key) == options.PRIVATE
    opening.seats_for(game, request)
    if private:
        permissions.require_private_threads(reply.interaction)
    if file and game.upload:
        check_size(file.size, game.upload.most_bytes)
    await reply.acknowledge(public=not private)
    await permissions.require_access(reply.interaction)
    at = await times.read(reply, who.guild_id, time) if time else None
    usual = (await reply.tables.directory.server(who.guild_id)).pace
    if at:
        pace = {options.PACE.key: appointments.pace_for(usual, usual)}
        request = replace(request, starts_at=int(at.timestamp()), options={**pace, **request.options})
    table = await opening.create(
        reply.tables, game, who, replace(request, upload=await file.read()) if file else request
    )
    if private:
        opened = Message(
            "{table} is open, and only those whom you invite can see it.", table=title(game, table)
        )
        await point_to(reply, table, opened)
    else:
        await _answer_with_lobby(reply, table)
    if time and at:
        await reply.send(await times.understood(reply, table, time, at, usual))
    return table


async def _answer_with_lobby(reply: Reply, table: Table) -> None:
    """Nothing may be awaited between opening the table and this, or delivery would post a lobby too."""
    async with reply.courier.updating(table.id) as update:
        await places.note_parent(update, reply.interaction.channel)
        message_id = await reply.send(text.finished(update.say, await compose(update, now=True)))
        await update.record(LobbyMessage(table.channel_id, message_id, update.table.revision))


def guest(reply: Reply, user: discord.Member) -> tuple[int, str]:
    if user.bot:
        raise Refusal(Message("A bot cannot be invited. Add computer gives a seat to the computer."))
    channel = reply.interaction.channel
    if (
        isinstance(channel, discord.abc.GuildChannel | discord.Thread)
        and not channel.permissions_for(user).view_channel
    ):
        raise Refusal(
            Message(
                "{person} cannot see this channel, and so could not answer.",
                person=lobby.tidy_name(user.display_name),
            )
        )
    return user.id, user.display_name


async def point_to(reply: Reply, table: Table, words: Text) -> None:
    """Answers with words that name the table, and the button that opens it."""
    place = await home_of(reply.courier, table)
    async with reply.courier.updating(table.id) as update:
        lobby_id = update.lobby.message_id if update.table.status is Status.LOBBY else None
    button = go_to(reply.say, table, place, message_id=lobby_id)
    await reply.show(Post([reply.say(words), *rows(button)], titled=True))
    reply.courier.heard_from(table.id, reply.interaction)


async def learn(reply: Reply, game: AnyGame) -> None:
    gentle = {options.LEVEL.key: "easy", options.PACE.key: options.NO_CLOCK, options.HINTS.key: "on"}
    players = max(2, game.players[0])
    request = TableRequest(players, players - 1, gentle, learning=True, starts_at_once=True)
    table = await open_table(reply, game, request)
    reply.courier.heard_from(table.id, reply.interaction)


@app_commands.describe(
    computers="How many of the seats the computer takes",
    time="When it starts, in your time zone, such as Friday 20:00",
    invite="A friend, whose seat is held until they answer",
    access="Who can join. With guests it is by invitation, and otherwise open",
    **dict.fromkeys(("invite_2", "invite_3", "invite_4", "invite_5"), "Another friend"),
)
async def new(
    reply: Reply,
    game: AnyGame,
    players: int | None = None,
    computers: int = 0,
    file: discord.Attachment | None = None,
    access: str | None = None,
    time: app_commands.Range[str, 1, times.LONGEST] | None = None,
    invite: discord.Member | None = None,
    invite_2: discord.Member | None = None,
    invite_3: discord.Member | None = None,
    invite_4: discord.Member | None = None,
    invite_5: discord.Member | None = None,
) -> None:
    guests = dict(guest(reply, each) for each in (invite, invite_2, invite_3, invite_4, invite_5) if each)
    chosen = {options.ACCESS.key: options.ACCESS.value(access).key} if access else {}
    await open_table(reply, game, TableRequest(players, computers, chosen, guests=guests), file, time)


async def template(reply: Reply, game: AnyGame, upload: Upload) -> None:
    # Without the byte-order mark, Excel misreads accents.
    example = Download(f"{upload.name}.csv", (await reply.run_rules(upload.template)).encode("utf-8-sig"))
    how = Message(
        "Fill this in, and attach it to `/{game} new` as **{option}**.",
        game=Markup(game.key),
        option=upload.name,
    )
    await reply.send(Post([reply.say(how), example]))
