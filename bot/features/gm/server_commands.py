"""The commands that set a server up. Each answers with the overview of its settings."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.gm import changes, channel_options
from bot.features.gm.setup_clicks import overview, show_home
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.messages.post import Post
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.tables import options


async def show(reply: Reply) -> None:
    await overview(reply)


@app_commands.describe(role="Leave it out to name none")
async def role(reply: Reply, role: discord.Role | None = None) -> None:
    await changes.role(reply, role)
    await overview(reply)


@app_commands.describe(
    channel="A text channel, a voice chat or a forum. Its threads and posts count too",
    allowed="Whether it is on the list",
)
async def channel(reply: Reply, channel: channel_options.Allowable, allowed: bool) -> None:
    await changes.channel(reply, channel.id, allowed=allowed)
    await overview(reply)


@app_commands.describe(game="Which game", allowed="Whether new tables may be opened")
async def game(reply: Reply, game: str, allowed: bool) -> None:
    await changes.game(reply, game, allowed=allowed)
    await overview(reply)


@app_commands.describe(server="In the whole server", person="For each person")
async def limits(
    reply: Reply, server: Range[int, 1, changes.MOST_TABLES], person: Range[int, 1, changes.MOST_EACH]
) -> None:
    await changes.limits(reply, server, person)
    await overview(reply)


@app_commands.describe(pace="A lobby can still change it")
@app_commands.choices(
    pace=[Choice(name=Writer()(value.label), value=value.key) for value in options.PACE.values]
)
async def pace(reply: Reply, pace: str) -> None:
    await changes.pace(reply, pace)
    await overview(reply)


@app_commands.describe(zone="A city, a country or an offset such as UTC+2")
async def time_zone(reply: Reply, zone: Range[str, 1, changes.LONGEST_ZONE]) -> None:
    await changes.time_zone(reply, zone)
    await overview(reply)


@app_commands.describe(channel="Leave it out to post none")
async def results(reply: Reply, channel: channel_options.Playable | None = None) -> None:
    await changes.results(reply, channel)
    await overview(reply)


@app_commands.describe(channel="Leave it out to keep none")
async def home(reply: Reply, channel: channel_options.ForHomePost | None = None) -> None:
    await changes.home(reply, channel)
    await (show_home(reply) if channel else overview(reply))


@app_commands.describe(channel="If not this one")
async def check(reply: Reply, channel: channel_options.Checkable | None = None) -> None:
    await moderator(reply)
    allowed = channel_options.allowed_in(channel) if channel else reply.interaction.app_permissions
    lacking = channel_options.lacking(channel or reply.interaction.channel, allowed)
    where = channel.id if channel else reply.interaction.channel_id or 0
    lines = [
        Message("- **{permission}**: {failure}", permission=name, failure=fails) for name, fails in lacking
    ]
    if lines:
        heading = Message("In <#{channel}> I lack:", channel=where)
    else:
        heading = Message("In <#{channel}> I have all that I need.", channel=where)
    await reply.send(Post([reply.say.lines([heading, *lines])]))
