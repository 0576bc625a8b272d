"""The suggestions of every `table` option. `Tree.add` gives them to each command that has one.

A command says which tables it is for with one of the `Wanted` functions here, or with one of its own.
"""

import re
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord.app_commands import Choice

from bot.delivery import patience
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.interactions.visibility import takes_part
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import shorten
from engines.store.models.table import Status, Table

NAME = "table"
Wanted = Callable[[Table, int], bool]  # given a table, and the id of the person who is typing

_MOST, _LONGEST_LABEL = 25, 100
_LATEST = 100  # finished games that are looked through. An older one is found by its number
_SECONDS = 2  # of the 3 that Discord allows
_NUMBER = re.compile(r"\s*#?([0-9]{1,12})\b")
_STATES = {Status.LOBBY: Message("lobby"), Status.FINISHED: Message("finished")}


def running(table: Table, user_id: int) -> bool:
    return table.status is Status.RUNNING


def own_running(table: Table, user_id: int) -> bool:
    return table.status is Status.RUNNING and takes_part(table, user_id)


def lobby_or_running(table: Table, user_id: int) -> bool:
    return table.status in (Status.LOBBY, Status.RUNNING)


def started(table: Table, user_id: int) -> bool:
    return table.status in (Status.RUNNING, Status.FINISHED)


def finished(table: Table, user_id: int) -> bool:
    return table.status is Status.FINISHED


def _number_in(typed: str) -> int | None:
    """The number with which the text begins, as every suggestion's label does."""
    return int(found[1]) if (found := _NUMBER.match(typed)) else None


def _sent(interaction: discord.Interaction) -> dict[str, Any]:
    """The option as Discord has sent it, or an empty one."""
    option: dict[str, Any] = dict(interaction.data or {})
    while inner := option.get("options"):
        option = next((each for each in inner if each["name"] == NAME), inner[0])
    return option if option.get("name") == NAME else {}


def is_being_typed(interaction: discord.Interaction) -> bool:
    return bool(_sent(interaction).get("focused"))


def accept_label(interaction: discord.Interaction) -> None:
    """Puts the table's number in place of a suggestion's label, which some clients send."""
    option = _sent(interaction)
    if isinstance(label := option.get("value"), str) and not option.get("focused"):
        option["value"] = _number_in(label) or label


@dataclass(frozen=True, slots=True)
class TableSuggester:
    wanted: Wanted
    game: AnyGame | None  # the command's, if it is for one game
    for_moderators: bool

    async def suggest(self, reply: Reply, typed: object) -> list[Choice[int]]:
        """The likeliest tables first. If Discord is slow to say who can read a place, those found by then."""
        found: list[Choice[int]] = []

        async def collect() -> None:
            with suppress(Refusal):
                if self.for_moderators:
                    await moderator(reply)
                async for choice in self._choices(reply, str(typed or "")):
                    found.append(choice)
                    if len(found) == _MOST:
                        return

        await patience.within(_SECONDS, collect())
        return [*found]

    async def _choices(self, reply: Reply, typed: str) -> AsyncIterator[Choice[int]]:
        number, words = _number_in(typed), typed.replace("#", " ").casefold().split()

        def matches(table: Table, label: str) -> bool:
            return table.id == number or all(word in label.casefold() for word in words)

        for table in await self._likeliest_first(reply, number):
            if not matches(table, label := self._label(reply, table, table.names)):
                continue
            if not await reply.viewer.may_see(table):
                # Moderators get what `/gm tables` shows them: an open table, without its names.
                listed = self.for_moderators and lobby_or_running(table, reply.user_id)
                if not (listed and matches(table, label := self._label(reply, table, ()))):
                    continue
            yield Choice(name=shorten(label, _LONGEST_LABEL), value=table.id)

    async def _likeliest_first(self, reply: Reply, number: int | None) -> list[Table]:
        directory, user_id, guild_id = reply.tables.directory, reply.user_id, reply.interaction.guild_id
        tables = [*await directory.tables_of(user_id), *await directory.latest_naming(user_id, _LATEST)]
        if guild_id:
            tables += await directory.tables_in(guild_id)
            tables += await directory.latest_finished(guild_id, _LATEST)
        if number and (named := await directory.table(number)):
            tables.append(named)
        here = await directory.ids_playing_in(reply.interaction.channel_id or 0)
        fitting = {
            table.id: table
            for table in tables
            if guild_id in (None, table.guild_id)
            and table.game in ([self.game.key] if self.game else reply.tables.games)
            and self.wanted(table, user_id)
        }

        def likelihood(table: Table) -> tuple[int, ...]:
            return (
                table.id == number,
                table.status is not Status.FINISHED and table.id in here,
                _waits_for(table, user_id),
                table.status is not Status.FINISHED,
                table.id in here,
                takes_part(table, user_id),
                table.id,
            )

        return sorted(fitting.values(), key=likelihood, reverse=True)

    def _label(self, reply: Reply, table: Table, names: Collection[str]) -> str:
        game = "" if self.game else reply.tables.games[table.game].title
        facts = [str(table.id), game, _state(table, reply.user_id), Listing(names)]
        return reply.say.plain(Joined(facts, " · "))


def _waits_for(table: Table, user_id: int) -> bool:
    seat = table.seat_of(user_id)
    playing = table.status is Status.RUNNING and not table.paused
    return playing and seat is not None and table.seats[seat].person and table.seats[seat].awaited


def _state(table: Table, user_id: int) -> Text:
    if table.status in _STATES:
        return _STATES[table.status]
    if table.paused:
        return Message("paused")
    return Message("your move") if _waits_for(table, user_id) else ""
