"""Keeps each league's one post current, and announces its rounds, their results and its winner."""

import hashlib
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot import drawing
from bot.delivery import retries, sending
from bot.delivery.announcements import Announcements
from bot.delivery.messenger import Messenger
from bot.delivery.readers import Finder
from bot.delivery.retries import EXPECTED
from bot.delivery.uploads import UploadLimits
from bot.features.history import results_channel
from bot.features.league import news, panel, pictures, round_report
from bot.features.league.news import News
from bot.interactions.visibility import may_show_in
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter, Writers
from engines.club.leagues import standings
from engines.club.service import Club
from engines.store.models.league import OPEN, Hold, League, Match, PostedLeague, Stage
from engines.store.models.table import LostTime
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner

log = logging.getLogger(__name__)


async def compose(say: MarkdownWriter, tables: Tables, league: League, reader: int | None = None) -> Post:
    """The league's post, for its channel or for one `reader`, who is waiting for it."""
    if not league.rounds:
        return panel.post(say, tables.games, league, reader=reader)
    pages = pictures.pages(say.plain, league)
    picture = await drawing.picture(tables, Owner(league.guild_id), pages[0].paint, now=reader is not None)
    return panel.post(say, tables.games, league, picture, len(pages), reader)


class LeaguePosts:
    def __init__(
        self,
        client: discord.Client,
        messenger: Messenger,
        writers: Writers,
        club: Club,
        announcements: Announcements,
    ) -> None:
        self._client, self._tables, self._leagues = client, club.tables, club.leagues
        self._messenger, self._writers, self._announcements = messenger, writers, announcements
        self._uploads = UploadLimits(writers)
        self._backoffs: dict[int, retries.Backoff] = {}

    async def update_all(self) -> None:
        """Updates the leagues' posts. A league that is in the middle of a step is left until it has finished that."""
        for league in await self._leagues.unposted():
            try:
                if league.wake_at != 0:
                    await self._update(league)
                    self._backoffs.pop(league.id, None)
            except Exception as error:
                retries.report(log, f"League {league.id}", error)
                wait = retries.after(error, self._backoffs.get(league.id), self._tables.clock.wall())
                self._backoffs[league.id] = wait
                later = replace(await self._leagues.posted(league), retry_at=wait.due)
                await self._leagues.record_post(league, later)
                if isinstance(error, discord.Forbidden | discord.NotFound) and league.stage in OPEN:
                    await self._leagues.note_shown(league, shown=False)
                    await self._warn_entrants(league, later)

    async def _warn_entrants(self, league: League, posted: PostedLeague) -> None:
        """Tells them once, by direct message, since nothing in the league's channel can."""
        if posted.warned:
            return
        gone, words = standings.out(league), panel.on_hold(league, Hold.UNSHOWN)
        user_ids = [each.user_id for n, each in enumerate(league.entrants) if each.user_id and n not in gone]
        for user_id, person in (await self._tables.directory.people(user_ids)).items():
            if person.direct_messages:
                with suppress(*EXPECTED):
                    channel_id = await self._messenger.direct_channel(user_id)
                    key = f"league {league.id} {league.revision} on hold for {channel_id}".encode()
                    notice = Post([self._writers.private(person)(words)], plain=True)
                    silent = sending.is_resting(person, self._tables.clock.wall())
                    await sending.send(self._client, channel_id, notice, key, silent=silent)
        await self._leagues.record_post(league, replace(posted, warned=True))

    async def _update(self, league: League) -> None:
        posted, say = await self._leagues.posted(league), self._writers.public()
        shown = replace(
            league, revision=0, wake_at=None, next_season=None, called_off=[], lost_time=LostTime()
        )
        if (digest := hashlib.sha256(repr(shown).encode()).hexdigest()[:16]) != posted.digest:
            posted = await self._show(league, replace(posted, digest=digest))
        while posted.bulletins < len(league.bulletins):
            await self._tell(league, news.bulletin(say, league, posted.bulletins))
            await self._leagues.record_post(league, posted := replace(posted, bulletins=posted.bulletins + 1))
        for number in league.decided_rounds[posted.reports :]:
            await self._announcements.post_new()  # the result of the round's last game comes first
            games = await self._games_to_report(league, number)
            await self._tell(league, round_report.report(say, league, number, games))
            await self._leagues.record_post(league, posted := replace(posted, reports=posted.reports + 1))
        if (latest := news.latest(say, league)) and latest.key != posted.told:
            await self._tell(league, await self._with_podium(league, latest))
            posted = replace(posted, told=latest.key, owes_result=league.stage is Stage.FINISHED)
            await self._leagues.record_post(league, posted)
        if latest and posted.owes_result:
            await self._post_result(league, latest)
        await self._leagues.record_post(league, replace(posted, warned=False, owes_result=False), done=True)
        await self._leagues.note_shown(league, shown=True)

    async def _games_to_report(self, league: League, number: int) -> list[Match]:
        """The first of the round's games that everyone in the league's channel may see."""
        found, finder = list[Match](), Finder()
        for match in round_report.games_of(league, number):
            table = await self._tables.directory.table(match.table_id or 0)
            if table is None or await may_show_in(self._client, table, league.channel_id, finder):
                found.append(match)
            if len(found) == round_report.most_games(league):
                break
        return found

    async def _with_podium(self, league: League, told: News) -> News:
        """The news with the picture of the league's winner, once it has one."""
        if (paint := pictures.podium(self._writers.public().plain, league)) is None:
            return told
        picture = await drawing.picture(self._tables, Owner(league.guild_id), paint)
        return told._replace(notice=replace(told.notice, parts=[*told.notice.parts, picture]))

    async def _tell(self, league: League, told: News) -> None:
        pings = [user_id for n in told.entrants if (user_id := league.entrants[n].user_id)]
        # A correction can bring back a winner who has been announced before.
        corrections = len(league.bulletins) if league.stage is Stage.FINISHED else 0
        key = f"league {league.id} {told.key} {corrections}"
        say = self._writers.public()
        tell = partial(sending.tell, say, self._client, self._tables, league.channel_id)
        await self._uploads.deliver(
            league.channel_id, told.notice, lambda notice: tell(notice, pings, key), self._tables.clock.wall()
        )

    async def _post_result(self, league: League, told: News) -> None:
        channel_id = await results_channel.channel_for(
            self._client, self._tables, league.guild_id, league.channel_id
        )
        if channel_id and channel_id != league.channel_id:
            told = await self._with_podium(league, told)
            with suppress(discord.Forbidden, discord.NotFound):
                key = f"result of league {league.id} {told.key}".encode()
                await self._messenger.post(channel_id, told.notice, key, silent=True)

    async def _show(self, league: League, old: PostedLeague) -> PostedLeague:
        post = await compose(self._writers.public(), self._tables, league)
        key = f"league {league.id} {league.channel_id} after {old.message_id}".encode()
        message_id = await self._messenger.edit_or_post(
            old, league.channel_id, post, key, silent=True, promptly=True
        )
        posted = replace(old, channel_id=league.channel_id, message_id=message_id)
        await self._leagues.record_post(league, posted)
        if old.message_id not in (None, message_id):
            with suppress(discord.HTTPException):
                await self._messenger.delete(old.channel_id, old.message_id)
        return posted
