"""Runs the handler of an interaction, so that it is answered at once, and in plain words whatever goes wrong."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import discord

from bot.interactions import absence
from bot.interactions.reply import Reply, Services, refusal_line
from bot.interactions.responder import Responder
from bot.messages.markdown import Markup
from engines.core import incidents
from engines.core.errors import Refusal
from engines.core.messages import Joined, Message, Text
from engines.core.snapshots import NewerFormat
from engines.store.database import StoreTrouble

log = logging.getLogger(__name__)

_AT_ONCE = 3  # of one person's interactions
_DRAIN_SECONDS = 5
UNREACHABLE = (
    discord.HTTPException,
    discord.InteractionResponded,
    aiohttp.ClientError,
    TimeoutError,
    ConnectionError,
)


class _NoAnswer(Exception):
    """A command's handler has returned, and its person is still waiting."""


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.busy = Counter[int]()  # each person's interactions that are under way
        self.outcomes = Counter[str]()
        self._seen: deque[int] = deque(maxlen=2000)

    async def admit(self, interaction: discord.Interaction, *, needs_bot: bool = True) -> bool:
        """Whether an interaction may go to its handler. Every command, suggestion and click is asked about here.

        It drops what is delivered twice, and refuses a server that the bot is not in, and a flood from one person.
        """
        suggesting = interaction.type is discord.InteractionType.autocomplete
        if not suggesting:
            if interaction.id in self._seen:
                return False
            self._seen.append(interaction.id)
        if needs_bot and absence.bot_is_absent(interaction):
            self.outcomes["refused"] += 1
            with suppress(*UNREACHABLE):
                await absence.refuse(interaction, self.services.courier.writers.public())
            return False
        if suggesting or self.busy[interaction.user.id] < _AT_ONCE:
            return True
        self.outcomes["flood"] += 1
        with suppress(*UNREACHABLE):
            await Responder(interaction, self.services.courier.writers.public()).refuse(
                Message("⛔ I am still busy with your last clicks.")
            )
        return False

    async def drain(self) -> None:
        """Waits a few seconds at most for the interactions that are under way."""
        for _ in range(_DRAIN_SECONDS * 20):
            if not self.busy:
                return
            await asyncio.sleep(0.05)

    async def run(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Reply], Awaitable[None]],
        *,
        acknowledge: bool = True,
    ) -> None:
        """Acknowledges the interaction and runs the handler, unless a command names a table that is hidden from it."""
        reply = Reply(self.services, interaction)
        self.busy[reply.user_id] += 1
        try:
            try:
                if acknowledge:
                    await reply.acknowledge()
            except UNREACHABLE as error:
                # Discord has timed out or sent it twice. What was asked still counts, and counts once.
                log.warning("Could not acknowledge an interaction: %s", _cause(error))
            await self._answer(reply, handler)
        except UNREACHABLE as error:
            log.warning("Could not answer an interaction: %s", _cause(error))
        finally:
            self.busy[reply.user_id] -= 1
            if not self.busy[reply.user_id]:
                del self.busy[reply.user_id]

    async def _answer(self, reply: Reply, handler: Callable[[Reply], Awaitable[None]]) -> None:
        try:
            await reply.viewer.require_named_table()
            if reply.interaction.response.is_done():  # otherwise the answer may yet be public
                await reply.read_settings()
            await handler(reply)
            if reply.owes_an_answer:
                command = reply.interaction.command
                raise _NoAnswer(f"/{command and command.qualified_name} gave no answer")
            self.outcomes["done"] += 1
        except UNREACHABLE as error:
            log.warning("Discord failed in the middle of an interaction: %s", _cause(error))
            await reply.refuse(
                Message(
                    "Discord failed me just now. Nothing is lost: look at the board, and try again if need be."
                )
            )
        except Exception as error:
            await reply.refuse(self._explain(error))

    async def turn_away(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answers an interaction that no handler could take."""
        try:
            await Responder(interaction, self.services.courier.writers.public()).refuse(self._explain(error))
        except UNREACHABLE as failure:
            log.warning("Could not answer an interaction: %s", _cause(failure))

    def _explain(self, error: Exception) -> Text:
        if isinstance(error, Refusal | NewerFormat):
            self.outcomes["refused"] += 1
            return refusal_line(self.services.courier.writers.public(), error)
        self.outcomes["failed"] += 1
        if isinstance(error, StoreTrouble):
            log.warning("The database cannot be written: %s", error)
            return Message(
                "⛔ I cannot save just now ({cause}), so nothing was changed. Try again in a moment.",
                cause=str(error),
            )
        reference = Markup(incidents.report(log, "An interaction failed", error))
        if isinstance(error, _NoAnswer):
            what = Message("I finished with no answer for you.")
        else:
            what = Message("Something went wrong on my side.")
        where = Message(
            "The game is safe. The host can look up `{reference}` in the log.", reference=reference
        )
        return Joined([what, where])


def _cause(error: Exception) -> str:
    """The error in words that are safe to log. A network error names the address, with the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
