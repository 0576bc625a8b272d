"""Keeps each league's one post current, and announces its rounds and its winner."""

import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import codes, patience, sending
from bot.delivery.backoff import EXPECTED
from bot.delivery.uploads import UploadLimits
from bot.features.history import results_channel
from bot.features.league import news, panel, pictures
from bot.features.league.news import News
from bot.jobs import drawing
from bot.panels.post import Post
from engines.club.leagues import standings
from engines.club.service import Club
from engines.core import incidents
from engines.store.league_models import OPEN, Hold, League, Posted, Stage
from engines.store.models import LostTime
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner

log = logging.getLogger(__name__)

_AFTER_A_FAULT, _AFTER_A_REFUSAL, _EDIT_SECONDS = 30, 900, 10


async def compose(tables: Tables, league: League, *, now: bool = False) -> Post:
    if not league.rounds:
        return panel.post(tables.games, league)
    pages = pictures.pages(league)
    picture = await drawing.picture(tables, Owner(league.guild_id), pages[0].paint, now=now)
    return panel.post(tables.games, league, picture, len(pages))


class Poster:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self._client, self._tables, self._leagues = client, club.tables, club.leagues
        self._uploads = UploadLimits()

    async def update_all(self) -> None:
        """Updates the leagues' posts. A league that is in the middle of a step is left until it has finished that."""
        for league in await self._leagues.unposted():
            try:
                if league.wake_at != 0:
                    await self._update(league)
            except Exception as error:
                if isinstance(error, EXPECTED):
                    log.warning("League %s is behind, and will be tried again: %s", league.id, error)
                else:
                    incidents.report(log, f"League {league.id} could not be posted", error)
                wait = (
                    _AFTER_A_FAULT
                    if isinstance(error, EXPECTED) and not codes.is_refusal(error)
                    else _AFTER_A_REFUSAL
                )
                later = replace(await self._leagues.posted(league), retry_at=self._tables.clock.wall() + wait)
                await self._leagues.record_post(league, later)
                if isinstance(error, discord.Forbidden | discord.NotFound) and league.stage in OPEN:
                    await self._leagues.note_shown(league, shown=False)
                    await self._warn_entrants(league, later)

    async def _warn_entrants(self, league: League, posted: Posted) -> None:
        """Tells them once, by direct message, since nothing in the league's channel can."""
        if posted.warned:
            return
        gone, notice = standings.out(league), Post([panel.on_hold(league, Hold.UNSHOWN)], plain=True)
        user_ids = [each.user_id for n, each in enumerate(league.entrants) if each.user_id and n not in gone]
        for user_id, person in (await self._tables.directory.people(user_ids)).items():
            if person.direct_messages:
                with suppress(*EXPECTED):
                    channel = await patience.ask(self._client.create_dm(discord.Object(user_id)))
                    key = f"league {league.id} {league.revision} on hold for {channel.id}".encode()
                    silent = sending.is_resting(person, self._tables.clock.wall())
                    await sending.send(self._client, channel.id, notice, key, silent=silent)
        await self._leagues.record_post(league, replace(posted, warned=True))

    async def _update(self, league: League) -> None:
        posted = await self._leagues.posted(league)
        shown = replace(
            league, revision=0, wake_at=None, next_season=None, called_off=[], lost_time=LostTime()
        )
        if (digest := hashlib.sha256(repr(shown).encode()).hexdigest()[:16]) != posted.digest:
            show = partial(self._show, league, posted)
            post, wall = await compose(self._tables, league), self._tables.clock.wall()
            message_id = await self._uploads.deliver(league.channel_id, post, show, wall)
            posted = replace(posted, channel_id=league.channel_id, message_id=message_id, digest=digest)
            await self._leagues.record_post(league, posted)
        while posted.bulletins < len(league.bulletins):
            await self._tell(league, news.bulletin(league, posted.bulletins))
            await self._leagues.record_post(league, posted := replace(posted, bulletins=posted.bulletins + 1))
        if (latest := news.latest(league)) and latest.key != posted.told:
            await self._tell(league, latest)
            posted = replace(posted, told=latest.key)
            if league.stage is Stage.FINISHED:
                await self._post_result(league, latest)
        await self._leagues.record_post(league, replace(posted, warned=False), done=True)
        await self._leagues.note_shown(league, shown=True)

    async def _tell(self, league: League, told: News) -> None:
        pings = [user_id for n in told.entrants if (user_id := league.entrants[n].user_id)]
        key = f"league {league.id} {told.key} {len(league.bulletins) * (league.stage is Stage.FINISHED)}"
        await sending.tell(self._client, self._tables, league.channel_id, told.notice, pings, key)

    async def _post_result(self, league: League, told: News) -> None:
        channel_id = await results_channel.channel_for(
            self._client, self._tables, league.guild_id, league.channel_id
        )
        if channel_id and channel_id != league.channel_id:
            with suppress(discord.Forbidden, discord.NotFound):
                key = f"result of league {league.id} {told.key}".encode()
                await sending.send(self._client, channel_id, told.notice, key, silent=True)

    async def _show(self, league: League, posted: Posted, post: Post) -> int:
        """Shows the league's post, and returns its id. If the old message cannot be edited, a new one replaces it."""
        old = self._client.get_partial_messageable(posted.channel_id or 0).get_partial_message(
            posted.message_id or 0
        )
        if posted.message_id and posted.channel_id == league.channel_id:
            try:
                if await patience.within(_EDIT_SECONDS, old.edit(**post.to_edit())):
                    return posted.message_id
            except discord.HTTPException as error:
                if not codes.is_refusal(error) or error.code == codes.UPLOADS_LIMITED:
                    raise
        key = f"league {league.id} {league.channel_id} after {posted.message_id}".encode()
        message_id = await sending.send(self._client, league.channel_id, post, key)
        if posted.message_id:
            with suppress(discord.HTTPException):
                await old.delete()
        return message_id
