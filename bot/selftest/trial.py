"""The steps of a self-test. Each notes how to remove what it has made."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import discord

from bot.delivery import sending
from bot.interactions import permissions, sync
from bot.messages import pop_ups
from bot.messages.confirmation import Cancel
from bot.messages.post import Download, Post, rows
from bot.render import signs
from bot.render.artist import Sign
from bot.selftest.samples import Samples
from engines.core.errors import Refusal
from engines.core.setup import Value

_GATEWAY_SECONDS, PRESS_SECONDS = 30, 30
_NAME = "tablekeeper self-test"


class NotTried(Exception):
    """Raised by a step that could not be tried. The message says why not."""


class Trial:
    def __init__(
        self,
        client: discord.AutoShardedClient,
        channel: discord.TextChannel,
        user_id: int | None,
        samples: Samples,
        commands: list[dict[str, Any]],
    ) -> None:
        self._client, self._channel, self._user_id = client, channel, user_id
        self._samples, self._commands = samples, commands
        self.undo = AsyncExitStack()
        self.left: list[str] = []  # what could not be removed
        self._connection: asyncio.Task[None] | None = None

    def _afterwards(self, what: str, remove: Callable[[], Awaitable[object]]) -> None:
        async def attempt() -> None:
            try:
                await remove()
            except discord.NotFound:
                pass
            except (discord.HTTPException, OSError) as error:
                self.left.append(f"{what} ({error})")

        self.undo.push_async_callback(attempt)

    async def _post(self, post: Post, place: int = 0, key: bytes = b"") -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(place or self._channel.id)
        number = await sending.send(
            self._client, channel.id, post, key or secrets.token_bytes(), silent=not post.pings
        )
        self._afterwards(f"message {number}", (message := channel.get_partial_message(number)).delete)
        return message

    def _user(self) -> int:
        if self._user_id is None:
            raise NotTried("name someone with --user")
        return self._user_id

    async def application(self) -> None:
        if self._client.application and self._client.application.interactions_endpoint_url:
            raise Refusal(
                "Discord sends commands to the application's Interactions Endpoint URL, not to the bot."
            )

    async def gateway(self) -> None:
        """Connects to the gateway, with only the shard of the channel's server."""
        client = self._client
        client.shard_count = client.shard_count or (await client.http.get_bot_gateway())[0]
        client.shard_ids = [(self._channel.guild.id >> 22) % client.shard_count]
        self._connection, ready = (
            asyncio.create_task(client.connect()),
            asyncio.create_task(client.wait_until_ready()),
        )
        await asyncio.wait(
            [self._connection, ready], timeout=_GATEWAY_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if ready.cancel():
            self._connection.cancel()
            raise Refusal("The connection did not become ready.")

    async def allowed(self) -> None:
        if not isinstance(channel := self._client.get_channel(self._channel.id), discord.TextChannel):
            raise NotTried("they come through the gateway")
        if lacking := permissions.lacking(channel.permissions_for(channel.guild.me)):
            raise Refusal(" ".join(f"{name} is missing. {effect}" for name, effect in lacking))

    async def commands(self) -> None:
        """Registers the commands for this server alone, so that those of a running bot stay as they are."""
        http, where = self._client.http, (self._client.application_id or 0, self._channel.guild.id)
        before: list[Any] = await http.get_guild_commands(*where)
        taken = {old["name"] for old in before}
        new: list[Any] = [
            sync.without_deprecated(each) for each in self._commands if each["name"] not in taken
        ]
        await http.bulk_upsert_guild_commands(*where, before + new)
        self._afterwards(
            "this server's copy of the commands", partial(http.bulk_upsert_guild_commands, *where, before)
        )

    async def lobby(self) -> None:
        await (await self._post(self._samples.lobby)).edit(**self._samples.lobby.to_edit())

    async def board(self) -> None:
        await (await self._post(self._samples.board)).edit(**self._samples.board.to_edit())

    async def call(self) -> None:
        message = await self._post(self._samples.call(self._user_id))
        await message.edit(content=None, **self._samples.board.to_edit())

    async def file(self) -> None:
        await self._post(Post([_NAME, Download("record.json", b"{}")]))

    async def retry(self) -> None:
        key = secrets.token_bytes()
        first, second = [await self._post(Post([_NAME], plain=True), key=key) for _ in range(2)]
        if first.id != second.id:
            raise Refusal("Discord posted the same message twice.")

    async def history(self) -> None:
        own = await self._post(Post([_NAME]))
        if own.id not in [message.id async for message in self._channel.history(limit=20)]:
            raise Refusal("The bot does not see its own message.")

    async def public_thread(self) -> None:
        message = self._channel.get_partial_message((await self._post(Post([_NAME]))).id)
        await self._use(await message.create_thread(name=_NAME))

    async def private_thread(self) -> None:
        await self._use(await self._channel.create_thread(name=_NAME, invitable=False))

    async def _use(self, thread: discord.Thread) -> None:
        self._afterwards("a thread", partial(self._remove, thread))
        await self._post(self._samples.board, thread.id)
        if self._user_id:
            await thread.add_user(discord.Object(self._user_id))

    async def _remove(self, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except discord.Forbidden:
            await thread.edit(archived=True)
            self.left.append(
                "an empty, archived thread (deleting one takes Manage Threads, which the bot does not need)"
            )

    async def emoji(self) -> None:
        image = signs.png(Sign(("test",), "meeple", "#5865f2"))
        emoji = await self._client.create_application_emoji(name=f"test_{secrets.token_hex(4)}", image=image)
        self._afterwards(f"the application's emoji {emoji.name}", emoji.delete)
        await self._post(Post([f"{emoji} {_NAME}"]))

    async def direct_message(self) -> None:
        await self._post(self._samples.board, (await self._client.create_dm(discord.Object(self._user()))).id)

    async def press(self) -> None:
        """Asks a person to press a button and submit a form, since only a person can set off an interaction.

        A running bot ignores these, whose ids are not its own.
        """
        user_id, own = self._user(), f"selftest:{secrets.token_hex(4)}"
        button = partial(discord.ui.Button[Any], style=discord.ButtonStyle.primary, custom_id=own)

        heard = asyncio.Queue[discord.Interaction]()

        @self._client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if dict(interaction.data or {}).get("custom_id") == own:
                heard.put_nowait(interaction)

        async def answer() -> discord.Interaction:
            try:
                return await asyncio.wait_for(heard.get(), PRESS_SECONDS)
            except TimeoutError:
                raise NotTried(f"nobody answered within {PRESS_SECONDS} seconds") from None

        if not self._client.is_ready():
            raise NotTried("they come through the gateway")
        await self._post(
            Post([f"<@{user_id}> Press this, and submit the form.", *rows(button(label="Test"))], [user_id])
        )
        field = (
            "Anything will do",
            "",
            pop_ups.choice(self._samples.say, "answer", [Value("yes", "It works")], ["yes"]),
        )
        form = pop_ups.pop_up(self._samples.say, _NAME, Cancel(), field)
        form.custom_id = own
        await (await answer()).response.send_modal(form)
        await (submitted := await answer()).response.defer()
        await submitted.edit_original_response(**self._samples.board.to_edit())
        private = await submitted.followup.send(ephemeral=True, wait=True, **self._samples.board.to_send())
        self._afterwards("a private answer", private.delete)
