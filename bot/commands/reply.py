"""Answering an interaction: at once, in private, and with a plain message whatever goes wrong."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, ParamSpec, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.commands import absence, mismatch, visibility
from bot.commands.responder import Responder
from bot.delivery.courier import Courier
from bot.delivery.readers import Finder
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.emoji import NONE
from bot.panels.lobby import title
from bot.panels.post import Post
from engines.core import incidents
from engines.core.errors import Refusal
from engines.core.snapshots import NewerFormat
from engines.core.words import shorten
from engines.store.database import StoreTrouble
from engines.store.models import DIRECT, Table
from engines.tables.lobby import tidy_name
from engines.tables.service import Tables
from engines.tables.sitting import Sitting
from engines.workers.fair_queue import Owner

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
TableNumber = app_commands.Range[int, 1, 10**12]
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False)
_AT_ONCE, _DRAIN_SECONDS = 3, 5  # of one person's requests; and for all to finish when the bot stops
_UNREACHABLE = (
    discord.HTTPException,
    discord.InteractionResponded,
    aiohttp.ClientError,
    TimeoutError,
    ConnectionError,
)


Handler = Callable[["Reply", Control], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Desk:
    """What every command works with."""

    tables: Tables
    courier: Courier
    busy: Counter[int] = field(default_factory=Counter)  # each person's requests that are under way
    outcomes: Counter[str] = field(default_factory=Counter)
    seen: deque[int] = field(default_factory=lambda: deque(maxlen=2000))
    handlers: dict[Action, Handler] = field(default_factory=dict)  # those that features add
    finder: Finder = field(default_factory=Finder)

    def viewer(self, interaction: discord.Interaction) -> visibility.Viewer:
        return visibility.Viewer(interaction, self.tables, self.courier, self.finder)

    async def admit(self, interaction: discord.Interaction, *, needs_bot: bool = True) -> bool:
        """Whether an interaction may go to its handler. Every command, suggestion and click is asked about here.

        It drops what is delivered twice, and refuses a server that the bot is not in, and a flood from one person.
        """
        suggesting = interaction.type is discord.InteractionType.autocomplete
        if not suggesting:
            if interaction.id in self.seen:
                return False
            self.seen.append(interaction.id)
        if needs_bot and absence.bot_is_absent(interaction):
            self.outcomes["refused"] += 1
            with suppress(*_UNREACHABLE):
                await absence.refuse(interaction)
            return False
        if suggesting or self.busy[interaction.user.id] < _AT_ONCE:
            return True
        self.outcomes["flood"] += 1
        with suppress(*_UNREACHABLE):
            await Responder(interaction).refuse("⛔ I am still busy with your last clicks.")
        return False

    async def drain(self) -> None:
        for _ in range(_DRAIN_SECONDS * 20):
            if not self.busy:
                return
            await asyncio.sleep(0.05)


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, desk: Desk) -> None:
        super().__init__(
            client,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        )
        self._desk = desk

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        if not await self._desk.admit(interaction, needs_bot=absence.needs_bot(interaction)):
            return False
        suggesting = interaction.type is discord.InteractionType.autocomplete
        return not suggesting or await self._may_suggest(interaction)

    async def _may_suggest(self, interaction: discord.Interaction) -> bool:
        """Whether the person may see the table that the command names. If not, it answers with no suggestions."""
        try:
            await self._desk.viewer(interaction).require_named_table()
        except Refusal:
            with suppress(*_UNREACHABLE):
                await interaction.response.autocomplete([])
            return False
        return True

    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answers what fails outside a handler, except suggestions, which cannot be answered with a message."""
        if interaction.type is not discord.InteractionType.autocomplete:
            await turn_away(self._desk, interaction, mismatch.cause(error))

    async def _call(self, interaction: discord.Interaction) -> None:
        """Runs an interaction, and deals with whatever fails.

        discord.py has no public hook for suggestions that fail, nor for errors that are not its own.
        """
        try:
            with suppress(_Skipped):
                await super()._call(interaction)
        except Exception as error:
            await self.on_error(interaction, error)
        if interaction.type is discord.InteractionType.autocomplete and not interaction.response.is_done():
            self._desk.outcomes["failed"] += 1
            with suppress(*_UNREACHABLE):
                await interaction.response.autocomplete(mismatch.no_suggestions(interaction))


class Reply(Responder):
    """One interaction: who asked, what they picked, and the table that it is about."""

    def __init__(self, desk: Desk, interaction: discord.Interaction) -> None:
        super().__init__(interaction)
        self.tables = desk.tables
        self.courier = desk.courier
        self.viewer = desk.viewer(interaction)
        self.user_id = interaction.user.id
        self.name = interaction.user.display_name
        self.work_owner = Owner(interaction.guild_id or self.user_id)  # of work that is for no table
        self._table: Table | None = None
        self._elsewhere = False  # than where that table plays

    async def meet(self, table: Table) -> None:
        """Notes the table that the interaction is about, and brings the person's name there up to date.

        It refuses a table that the person may not see. Discord tells of a new name only in this way.
        """
        await self.viewer.require(table)
        self._table, seat = table, table.seat_of(self.user_id)
        place = await self.courier.place_of(table) or table.channel_id
        self._elsewhere = self.interaction.channel_id != place
        here = table.guild_id == (self.interaction.guild_id or DIRECT)
        if here and seat is not None and table.seats[seat].name != tidy_name(self.name):
            await self.tables.rename(table.id, self.user_id, self.name)

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """What these people are called in a server, as far as that is known without asking Discord."""
        stored = await self.tables.directory.names(guild_id, user_ids)
        return stored | {self.user_id: tidy_name(self.name)}

    async def run_rules(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """`Tables.run_rules`, for the table that the interaction is about."""
        return await self.tables.run_rules(self._table or self.work_owner, job, *arguments, **named)

    async def sitting(self, control: Control) -> Sitting:
        return await self.tables.open(await self.tables.get(control.table))

    @property
    def picked(self) -> str:
        """What was picked from a list."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    @property
    def picked_members(self) -> list[discord.Member]:
        """Who was picked from a list of the server's people. discord.py resolves them only for a view that it keeps."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        guild, users = self.interaction.guild, data.get("resolved", {}).get("users", {})
        members = data.get("resolved", {}).get("members", {})
        if guild is None or users.keys() - members.keys():
            raise Refusal("That person is not in this server.")
        return [
            discord.Member(data=members[n] | {"user": users[n]}, guild=guild, state=guild._state)
            for n in users
        ]

    @property
    def guild_id(self) -> int:
        """The server's id, for what each server has its own of. Outside a server, it refuses."""
        if self.interaction.guild_id is None:
            raise Refusal("Each server has its own ratings, lobbies and leagues. Ask in one.")
        return self.interaction.guild_id

    @property
    def picks(self) -> list[list[str]]:
        """What was picked in each field of a form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        fields = (
            [label.get("component", {}) for label in data["components"]] if "components" in data else [data]
        )
        return [[field["value"]] if field.get("value") else field.get("values", []) for field in fields]

    def form(self, fields: int) -> list[list[str]]:
        """`picks`, for a form of so many fields that each need an answer."""
        if len(picks := self.picks) != fields or not all(picks):
            raise Refusal("That form is incomplete. Open it again.")
        return picks

    async def acknowledge(self, *, public: bool = False) -> None:
        await super().acknowledge(public=public)
        if self.interaction.message and not (public or self.on_private_panel):
            self.courier.clicked.note(self.interaction)

    def _dressed(self, post: Post) -> Post:
        if self._table is None:
            return post
        if self._elsewhere and not self._public:
            post = _naming(post, title(self.tables.games[self._table.game], self._table))
        return self.courier.emoji.get(self._table.game, NONE).added_to(
            text.naming_unpinged(post, self._table)
        )


def _naming(post: Post, table: str) -> Post:
    """The post with the table named at its end, which is what a phone shows."""
    named = replace(post, parts=[*post.parts, f"-# {table}"])
    said = any(isinstance(part, str) and table in part for part in post.parts)
    return post if said or not named.fits() else named


class _NoAnswer(Exception):
    """Raised when a command's handler has returned, and its person is still waiting."""


class _Skipped(BaseException):
    """Raised to skip a command's handler, once its person has been told why.

    It is no `Exception`, since discord.py would take that for a failure of the command.
    """


def number_in(sent: str) -> int:
    """An id that a control or a list has sent."""
    if not (sent.isascii() and sent.isdecimal() and int(sent) < 2**63):
        raise Refusal("I do not know that button.")
    return int(sent)


def refusal_line(refusal: Exception) -> str:
    return f"⛔ {text.escape(shorten(str(refusal), 900))}"


@asynccontextmanager
async def answering(
    desk: Desk, interaction: discord.Interaction, *, acknowledge: bool = True
) -> AsyncIterator[Reply]:
    """Acknowledges the interaction, runs the block, and answers whatever goes wrong in it.

    The block does not run for a command that names a table which the person may not see.
    """
    reply, entered = Reply(desk, interaction), False
    desk.busy[reply.user_id] += 1
    try:
        try:
            if acknowledge:
                await reply.acknowledge()
        except _UNREACHABLE as error:
            # Discord has lost patience or sent it twice. What was asked still counts, and counts once.
            log.warning("Could not acknowledge an interaction: %s", _cause(error))
        try:
            await reply.viewer.require_named_table()
            entered = True
            yield reply
            if reply.owes_an_answer:
                raise _NoAnswer(
                    f"/{interaction.command and interaction.command.qualified_name} gave no answer"
                )
            desk.outcomes["done"] += 1
        except _UNREACHABLE as error:
            log.warning("Discord failed in the middle of an interaction: %s", _cause(error))
            await reply.refuse(
                "Discord failed me just now. Nothing is lost: look at the board, and try again if need be."
            )
        except Exception as error:
            await reply.refuse(_explain(desk, error))
    except _UNREACHABLE as error:
        log.warning("Could not answer an interaction: %s", _cause(error))
    finally:
        desk.busy.subtract([reply.user_id])
        if not desk.busy[reply.user_id]:
            del desk.busy[reply.user_id]
    if not entered:
        raise _Skipped


async def turn_away(desk: Desk, interaction: discord.Interaction, error: Exception) -> None:
    """Answers an interaction that no handler could take."""
    try:
        await Responder(interaction).refuse(_explain(desk, error))
    except _UNREACHABLE as failure:
        log.warning("Could not answer an interaction: %s", _cause(failure))


def _cause(error: Exception) -> str:
    """The error in words that are safe to log. A network error names the address, with the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _explain(desk: Desk, error: Exception) -> str:
    if isinstance(error, Refusal | NewerFormat):
        desk.outcomes["refused"] += 1
        return refusal_line(error)
    desk.outcomes["failed"] += 1
    if isinstance(error, StoreTrouble):
        log.warning("The database cannot be written: %s", error)
        return f"⛔ I cannot save just now ({error}), so nothing was changed. Try again in a moment."
    reference = incidents.report(log, "An interaction failed", error)
    what = (
        "I finished with no answer for you"
        if isinstance(error, _NoAnswer)
        else "Something went wrong on my side"
    )
    return f"{what}. The game is safe. The host can look up `{reference}` in the log."
