"""Posts the ranking of each day that has closed."""

import logging

import discord

from bot.delivery import codes, sending
from bot.features.daily import panel
from bot.features.history import results_channel
from bot.messages.writer import Writers
from engines.club.service import Club

log = logging.getLogger(__name__)


async def post_rankings(client: discord.Client, club: Club, writers: Writers) -> None:
    """Posts past days' rankings in the results channel, or else where the day was first asked for.

    One that Discord refuses is dropped.
    """
    for challenge in await club.daily.close_past_days():
        if scores := await club.daily.ranking(challenge):
            guild_id, shown = challenge.guild_id, scores[: panel.MOST_RANKED]
            streaks = {s.user_id: await club.daily.streak(guild_id, s.user_id, challenge.day) for s in shown}
            place = await results_channel.channel_for(client, club.tables, guild_id, challenge.channel_id)
            post, key = (
                panel.ranking(writers.public(), challenge, scores, streaks),
                f"daily {guild_id} {challenge.day}".encode(),
            )
            try:
                await sending.send(client, place or challenge.channel_id, post, key)
            except discord.HTTPException as error:
                if not codes.is_refusal(error):
                    raise
                log.warning("A daily ranking could not be posted: %s", error)
        await club.daily.posted(challenge)
