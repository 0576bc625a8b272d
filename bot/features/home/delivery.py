"""Keeps each server's home post current. It may be pinned, so it is posted anew only if it has been deleted."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from math import inf

import discord

from bot import drawing
from bot.delivery import codes, readers
from bot.delivery.courier import Courier
from bot.delivery.server_posts import may_post_in
from bot.features.home import overview, panel
from bot.messages.markdown import Markup
from bot.messages.post import Post
from bot.render import covers
from bot.render.artist import Picture
from engines.club import lobbies
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.store.models.table import Status, Table
from engines.store.server_posts import PostKind, ServerPost
from engines.workers.fair_queue import Owner

# A post is worked out this often in any case, for what `activity` misses, such as a new name.
_REFRESH_SECONDS = 300


def _digest(post: Post) -> str:
    shown = [part.to_component_dict() for part in post.layout().children]
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


class HomePosts:
    def __init__(self, client: discord.Client, club: Club, courier: Courier) -> None:
        self._client, self._club, self._courier = client, club, courier
        self._posts, self._store = courier.server_posts, courier.server_posts.store
        self._finder = readers.Finder()
        self._seen: dict[int, object] = {}  # for each server with a home post, how the last sweep found it
        self._day_ends: dict[int, float] = {}  # when each server's challenge changes
        self._offers: dict[int, int] = {}  # how many seats each running table last offered to substitutes
        self._banners: dict[tuple[AnyGame, ...], Picture] = {}
        self._audit_id = 0

    async def start(self) -> None:
        self._audit_id = await self._store.last_audit_id()

    def note_offers(self, table: Table) -> None:
        """Leaves the post to the next sweep if the table now offers more or fewer seats, which no query can tell."""
        if table.guild_id not in self._seen:
            return
        before, offers = self._offers.pop(table.id, None), len(lobbies.offered_seats(table))
        if table.status is Status.RUNNING:
            self._offers[table.id] = offers
        if offers != before:
            self._seen[table.guild_id] = None

    async def sweep(self) -> None:
        """Wakes the posts that may be behind. It takes two queries, and all changes since the last share one edit."""
        moderated = await self._store.moderated_after(self._audit_id)
        self._audit_id = max(moderated.values(), default=self._audit_id)
        for guild_id in moderated:
            self._posts.try_again(guild_id)
        if not self._seen:
            return
        wall = self._club.tables.clock.wall()
        for guild_id, activity in (await self._store.activity(list(self._seen))).items():
            # Its id gives each server its own moment, so that they do not all fall due in one sweep.
            period = (wall + (guild_id >> 22)) // _REFRESH_SECONDS
            found = (activity, period, wall >= self._day_ends.get(guild_id, inf))
            if guild_id in self._seen and self._seen[guild_id] != found:
                self._seen[guild_id] = found
                self._posts.wake(PostKind.HOME, guild_id)

    async def update(self, guild: discord.Guild) -> None:
        channel_id = (await self._club.tables.directory.server(guild.id)).home_channel
        old = await self._store.get(PostKind.HOME, guild.id)
        if old and old.channel_id != channel_id:
            await self._remove(guild.id, old)
            old = None
        if channel_id is None:
            self._seen.pop(guild.id, None)
            return
        self._seen.setdefault(guild.id, None)
        if (channel := guild.get_channel(channel_id)) is None:
            raise Refusal(Message("The home post’s channel has been deleted. Pick another."))
        _, self._day_ends[guild.id] = await self._club.daily.today(guild.id)
        seen = await overview.gather(self._club, overview.Audience(self._client, self._finder, channel))
        banner = await self._banner(channel, seen.games)
        post = panel.home(self._courier.writers.public(), self._club.tables.games, seen, banner)
        if old is None or old.digest != _digest(post):
            await self._store.record(PostKind.HOME, guild.id, await self._show(channel, old, post))

    async def _banner(self, channel: discord.abc.GuildChannel, games: Sequence[AnyGame]) -> Picture | None:
        """It is drawn once, and sent again with each edit, since an edit drops the files that it does not list."""
        say, shown = self._courier.writers.public(), tuple(games[: covers.ON_A_BANNER])
        if say.text_first or not channel.permissions_for(channel.guild.me).attach_files:
            return None
        if shown not in self._banners:
            owner = Owner(channel.guild.id)
            if drawn := await drawing.of_games(self._club.tables, say.plain, owner, covers.banner, shown):
                self._banners[shown] = drawn
        return self._banners.get(shown)

    async def _remove(self, guild_id: int, old: ServerPost) -> None:
        if message_id := old.message_id or await self._posts.find(old.channel_id, panel.KNOWN_BY):
            await self._courier.messenger.delete(old.channel_id, message_id)
        await self._store.drop(PostKind.HOME, guild_id)

    async def _show(
        self, channel: discord.abc.GuildChannel, old: ServerPost | None, post: Post
    ) -> ServerPost:
        """Edits the recorded post, or one whose record was lost, or else posts."""
        guild_id, shown = channel.guild.id, ServerPost(channel.id, None, _digest(post))
        if old and old.message_id:
            await self._store.doubt(PostKind.HOME, guild_id)  # an edit that fails may still have been made
            if await self._edit(channel.id, old.message_id, post):
                return replace(shown, message_id=old.message_id)
        if not may_post_in(channel):
            raise Refusal(
                Message(
                    "I cannot post in {channel}. I need View Channel and Send Messages there.",
                    channel=Markup(channel.mention),
                )
            )
        found = await self._posts.find(channel.id, panel.KNOWN_BY)
        if found and await self._edit(channel.id, found, post):
            return replace(shown, message_id=found)
        await self._store.record(PostKind.HOME, guild_id, ServerPost(channel.id))
        key = f"home {channel.id}".encode()
        message_id = await self._courier.messenger.post(channel.id, post, key, silent=True)
        # Discord answers a retry with the first attempt's message, which may show something older.
        retried = old is not None and old.message_id is None
        return ServerPost(channel.id, message_id, "" if retried else shown.digest)

    async def _edit(self, channel_id: int, message_id: int, post: Post) -> bool:
        """Returns False if the message has been deleted. Other refusals, as of too many edits, are waited out."""
        try:
            await self._courier.messenger.edit_or_raise(channel_id, message_id, post)
        except discord.HTTPException as error:
            if error.code != codes.UNKNOWN_MESSAGE:
                raise
            return False
        return True
