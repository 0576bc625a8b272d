"""What a handler is given: who asked, what they picked, the services, and the way to answer."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any, ParamSpec, TypeVar

import discord
from discord import app_commands

from bot.delivery.courier import Courier
from bot.delivery.readers import Finder
from bot.interactions import visibility
from bot.interactions.responder import Responder
from bot.messages import text
from bot.messages.controls import AtTable, Paged
from bot.messages.markdown import Markup, escape
from bot.messages.post import Post
from bot.messages.titles import title
from bot.messages.writer import MarkdownWriter
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.core.messages import Message, Text
from engines.core.snapshots import NewerFormat
from engines.core.words import shorten
from engines.store.models.settings import Person
from engines.store.models.table import DIRECT, Table
from engines.tables.lobby import tidy_name
from engines.tables.play.sitting import Sitting
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner

P = ParamSpec("P")
T = TypeVar("T")
TableNumber = app_commands.Range[int, 1, 10**12]


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    club: Club
    courier: Courier
    finder: Finder = field(default_factory=Finder)

    def viewer(self, interaction: discord.Interaction) -> visibility.Viewer:
        return visibility.Viewer(interaction, self.tables, self.courier, self.finder)


class Reply(Responder):
    """One interaction: who asked, what they picked, and the table that it is about."""

    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        super().__init__(interaction, services.courier.writers.public())
        self.tables, self.club, self.courier = services.tables, services.club, services.courier
        self.viewer = services.viewer(interaction)
        self.user_id = interaction.user.id
        self.name = interaction.user.display_name
        self.work_owner = Owner(interaction.guild_id or self.user_id)  # of work that is for no table
        self._table: Table | None = None
        self._person: Person | None = None
        self.elsewhere = False  # the interaction is not from where that table plays

    async def read_settings(self) -> None:
        """Has `say` write as this person has asked in `/settings`."""
        self._person = self._person or await self.tables.directory.person(self.user_id)
        self.say = self.courier.writers.private(self._person, self._table)

    @property
    def gets_whole_table(self) -> bool:
        return self._person is not None and self._person.gets_whole_table

    async def meet(self, table: Table) -> None:
        """Notes the table that the interaction is about, and brings the person's name there up to date.

        It refuses a table that the person may not see. Discord tells of a new name only in this way.
        """
        await self.viewer.require(table)
        self._table, seat = table, table.seat_of(self.user_id)
        await self.read_settings()
        place = await self.courier.place_of(table) or table.channel_id
        self.elsewhere = self.interaction.channel_id != place
        if seat is not None:
            self.courier.presence.note(self.user_id, table.id, self.interaction.channel_id)
        here = table.guild_id == (self.interaction.guild_id or DIRECT)
        if here and seat is not None and table.seats[seat].name != tidy_name(self.name):
            await self.tables.lobby.rename(table.id, self.user_id, self.name)

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """What these people are called in a server, as far as that is known without asking Discord."""
        stored = await self.tables.directory.names(guild_id, user_ids)
        return stored | {self.user_id: tidy_name(self.name)}

    async def run_rules(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """`Tables.run_rules`, for the table that the interaction is about."""
        return await self.tables.run_rules(self._table or self.work_owner, job, *arguments, **named)

    async def sitting(self, control: AtTable) -> Sitting:
        return await self.tables.loader.open(await self.tables.directory.get(control.table))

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
            raise Refusal(Message("That person is not in this server."))
        return [
            discord.Member(data=members[n] | {"user": users[n]}, guild=guild, state=guild._state)
            for n in users
        ]

    @property
    def guild_id(self) -> int:
        """The server's id, for what each server has its own of. Outside a server, it refuses."""
        if self.interaction.guild_id is None:
            raise Refusal(Message("Each server has its own ratings, lobbies and leagues. Ask in one."))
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
            raise Refusal(Message("That form is incomplete. Open it again."))
        return picks

    async def acknowledge(self, *, public: bool = False) -> None:
        await super().acknowledge(public=public)
        if self.interaction.message and not (public or self.on_private_panel):
            self.courier.messenger.clicked.note(self.interaction)

    async def show_page(self, control: Paged, post: Post) -> None:
        """Shows the post in place of the page that was turned, or else beside the message that it was opened from."""
        await (self.show(post) if control.page else self.send(post))

    async def confirm(self, words: Text) -> None:
        """Says that something is done, except to a click on the board, which the board itself answers."""
        if self.in_private:
            await self.show(Post([self.say(words)]))

    def _dressed(self, post: Post) -> Post:
        """The post as this person wants it, and with the table named if it plays elsewhere."""
        if self._table and self.elsewhere and not (self._public or post.titled):
            # At its end, which is what a phone shows.
            name = self.say.small(title(self.tables.games[self._table.game], self._table))
            post = named if (named := replace(post, parts=[*post.parts, name])).fits() else post
        return text.finished(self.say, post)


def number_in(sent: str) -> int:
    """An id that a control or a list has sent."""
    if not (sent.isascii() and sent.isdecimal() and int(sent) < 2**63):
        raise Refusal(Message("I do not know that button."))
    return int(sent)


def refusal_line(say: MarkdownWriter, refusal: Refusal | NewerFormat) -> Markup:
    if isinstance(refusal, Refusal):
        names = refusal.names or say.plain.names
        words = replace(say, names=[escape(name) for name in names])(refusal.text)
        return Markup(f"⛔ {shorten(words, 900)}")
    return Markup(f"⛔ {say(refusal.text)}")
