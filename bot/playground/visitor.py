"""One person in one channel, and what they can do with a message there."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from discord import ComponentType
from simcord import (
    ChannelHandle,
    GuildHandle,
    InteractionResult,
    MemberActor,
    ResponseMessage,
    RoleHandle,
    UserHandle,
)
from simcord.backend.models import Channel, Message, User
from simcord.components import walk_components

from bot.playground.server import SimulatedServer
from bot.playground.simulation import Simulation, until
from engines.core.errors import Refusal

Component = dict[str, Any]  # as Discord's API has it
_LONGEST_MESSAGE = 2000


@dataclass(frozen=True, slots=True)
class Visitor:
    simulation: Simulation
    person: User
    channel: Channel

    @property
    def server(self) -> SimulatedServer:
        return self.simulation.server

    @property
    def actor(self) -> MemberActor | UserHandle:
        user = UserHandle(self.simulation.env, self.person)
        return MemberActor(self.simulation.env, self._guild, user) if self.channel.guild_id else user

    @property
    def place(self) -> ChannelHandle:
        return ChannelHandle(
            self.simulation.env, self._guild if self.channel.guild_id else None, self.channel
        )

    @property
    def _guild(self) -> GuildHandle:
        return GuildHandle(self.simulation.env, self.server.guild)

    def members(self) -> list[MemberActor]:
        env = self.simulation.env
        return [MemberActor(env, self._guild, UserHandle(env, person)) for person in self.server.people]

    def roles(self) -> list[RoleHandle]:
        roles = self.server.guild.roles.values()
        return [RoleHandle(self.simulation.env, self._guild, role) for role in roles if not role.managed]

    def channels(self, types: Collection[int] | None) -> list[ChannelHandle]:
        """Those of the server that the person sees, of these types if any are given."""
        return [
            ChannelHandle(self.simulation.env, self._guild, channel)
            for channel in self.server.channels.values()
            if channel.guild_id and self.server.can_see(self.person, channel.id)
            if not types or channel.type in types
        ]

    def options_of(self, field: Component) -> list[Component]:
        """What a list offers."""
        if (things := self._filled_in(field)) is None:
            return list(field["options"])
        chosen = {str(each["id"]) for each in field.get("default_values") or ()}
        return [
            {"label": each.name, "value": str(each.id), "default": str(each.id) in chosen} for each in things
        ]

    def _filled_in(self, field: Component) -> Sequence[MemberActor | RoleHandle | ChannelHandle] | None:
        """What Discord itself puts into a list. None for one whose options the bot gives."""
        match ComponentType(field["type"]):
            case ComponentType.user_select:
                return self.members()
            case ComponentType.role_select:
                return self.roles()
            case ComponentType.channel_select:
                return self.channels(field.get("channel_types"))
            case _:
                return None

    def message(self, message_id: str) -> Message:
        for message in self.server.history(self.person, self.channel):
            if str(message.id) == message_id:
                return message
        raise Refusal("That message is gone.")

    def control(self, message: Message, custom_id: str) -> Component:
        for component in walk_components(message.components):
            if component.get("custom_id") == custom_id and not component.get("disabled"):
                return component
        raise Refusal("That message has just changed. Look at it again.")

    async def press(self, message: Message, button: Component) -> InteractionResult:
        clicked = ResponseMessage(self.simulation.env, message)
        return await answered(await self.actor.click(clicked, custom_id=button["custom_id"]))

    async def pick(self, message: Message, field: Component, values: Sequence[str]) -> InteractionResult:
        picked = self._picked(field.get("placeholder") or "This list", field, values)
        clicked = ResponseMessage(self.simulation.env, message)
        return await answered(await self.actor.select(clicked, picked, custom_id=field["custom_id"]))

    async def submit(self, shown: InteractionResult, form: Mapping[str, Sequence[str]]) -> InteractionResult:
        """Sends the answers to a pop-up. `form` has each field's values, by its custom id."""
        answers: dict[str, Any] = {}
        for label in (shown.modal or {})["components"]:
            field = label["component"]
            values = form.get(field["custom_id"], ())
            if field["type"] == ComponentType.text_input.value:
                answers[field["custom_id"]] = "".join(values).replace("\r\n", "\n")  # as forms end lines
            elif picked := self._picked(label["label"], field, [value for value in values if value]):
                radio = field["type"] == ComponentType.radio_group.value
                answers[field["custom_id"]] = picked[0] if radio else picked
        return await answered(await self.actor.submit_modal(shown, answers))

    def _picked(self, name: str, field: Component, values: Sequence[str]) -> list[Any]:
        """The values as simcord takes them, if they are as many as the field asks for."""
        least, most = limits(field)
        if not least <= len(values) <= most:
            raise Refusal(f"{name}: pick {how_many(field)}.")
        if (things := self._filled_in(field)) is None:
            return list(values)
        return [each for each in things if str(each.id) in values]

    def say(self, words: str) -> None:
        if len(words) > _LONGEST_MESSAGE:
            raise Refusal(f"A message holds {_LONGEST_MESSAGE:,} characters, and that has {len(words):,}.")
        self.server.create_message(self.channel.id, self.person.id, words)

    def dismiss(self, message: Message) -> None:
        if message.is_ephemeral:
            self.server.delete_message(self.channel.id, message.id)


def limits(field: Component) -> tuple[int, int]:
    """The fewest and the most picks that a list or a group takes."""
    least = field.get("min_values", 1)
    return (0 if field.get("required") is False else least), field.get("max_values", 1)


def how_many(field: Component) -> str:
    least, most = limits(field)
    if least == most:
        return str(most)
    return f"{least} to {most}" if least else f"up to {most}"


async def answered(result: InteractionResult) -> InteractionResult:
    """Waits for the bot's first answer. The rest of its work reaches the page as it happens."""
    if not await until(lambda: result.acknowledged):
        raise Refusal("The bot did not answer. The terminal may say why.")
    return result
