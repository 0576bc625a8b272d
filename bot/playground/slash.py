"""Slash commands, as the bot has registered them: finding one, reading its options, and running it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as OptionType
from simcord import InteractionResult, MemberActor
from simcord.actors import _autocomplete_result
from simcord.interactions import command_leaves

from bot.playground.visitor import Visitor, answered
from engines.core.errors import Refusal

Option = dict[str, Any]  # as Discord's API has it
Upload = tuple[str, bytes]


@dataclass(frozen=True, slots=True)
class Command:
    name: str  # such as "wroth new"
    description: str
    options: list[Option]

    def lacks(self, given: Mapping[str, object]) -> bool:
        return any(option.get("required") and option["name"] not in given for option in self.options)


def commands(visitor: Visitor) -> list[Command]:
    """Those that Discord would offer this person here."""
    visible = visitor.server.visible_commands(user_id=visitor.person.id, channel_id=visitor.channel.id)
    return [
        Command(" ".join(path), leaf["description"], leaf.get("options") or [])
        for command in visible
        for path, leaf in command_leaves(command)
    ]


def groups(visitor: Visitor) -> list[Command]:
    """The first words of all commands, with /help first. Those that need more words end with a space."""
    offered = {command.name.split()[0]: " " in command.name for command in commands(visitor)}
    return [
        Command(f"{each['name']} " if offered[each["name"]] else each["name"], each["description"], [])
        for each in sorted(visitor.server.commands[None].values(), key=lambda each: each["name"] != "help")
        if each["name"] in offered
    ]


def like(visitor: Visitor, line: str) -> list[Command]:
    """The commands to suggest for what has been typed: those that begin so, and then those that have its words."""
    if not (words := line.removeprefix("/").lower().split()):
        return groups(visitor)
    typed = " ".join(words)
    found = [
        command
        for command in (*groups(visitor), *(each for each in commands(visitor) if " " in each.name))
        if command.name != f"{typed} "
        and (
            all(word in f"{command.name} {command.description.lower()}" for word in words)
            or f"{typed} ".startswith(f"{command.name} ")
        )
    ]
    return sorted(found, key=lambda command: not command.name.startswith(typed))


def read(visitor: Visitor, line: str) -> tuple[Command, dict[str, str]]:
    """Reads a line such as `/wroth new players:2`. Words before any option's name go to the first option."""
    words = line.removeprefix("/").split()
    for command in commands(visitor):
        length = len(command.name.split())
        if " ".join(words[:length]).lower() == command.name:
            return command, _options_in(" ".join(words[length:]), command)
    raise Refusal(f"There is no command {line.strip()[:60]} here. Type / and pick one from the list.")


def _options_in(text: str, command: Command) -> dict[str, str]:
    names = [option["name"] for option in command.options]
    if not names:
        if text:
            raise Refusal(f"/{command.name} takes nothing after its name.")
        return {}
    unnamed, *named = re.split(rf"(?:^| )({'|'.join(map(re.escape, names))}):", text)
    given = {names[0]: unnamed} | dict(zip(named[::2], named[1::2], strict=True))
    return {name: value.strip() for name, value in given.items() if value.strip()}


def choices(visitor: Visitor, option: Option) -> dict[str, Any] | None:
    """The values that the option is limited to, by their labels. None if anything may be typed."""
    match OptionType(option["type"]):
        case OptionType.boolean:
            return {"True": True, "False": False}
        case OptionType.user:
            return {member.name: member for member in visitor.members()}
        case OptionType.role:
            return {role.name: role for role in visitor.roles()}
        case OptionType.channel:
            return {str(each.name): each for each in visitor.channels(option.get("channel_types"))}
        case _:
            return {choice["name"]: choice["value"] for choice in option.get("choices") or ()} or None


def _value(visitor: Visitor, option: Option, given: str | Upload) -> object:
    if not isinstance(given, str):
        return given
    if (offered := choices(visitor, option)) is not None:
        for label, value in offered.items():
            if given.lstrip("@#").lower() in (label.lstrip("@").lower(), str(value).lower()):
                return value
        raise Refusal(f"For {option['name']}, pick one of: {', '.join(offered)}.")
    if option["type"] == OptionType.attachment.value:
        raise Refusal(f"For {option['name']}, pick the command from the list, and choose a file.")
    if option["type"] == OptionType.integer.value:
        try:
            return int(given)
        except ValueError:
            raise Refusal(f"For {option['name']}, give a whole number.") from None
    return given


def _values(visitor: Visitor, command: Command, given: Mapping[str, str | Upload]) -> dict[str, Any]:
    return {
        option["name"]: _value(visitor, option, given[option["name"]])
        for option in command.options
        if given.get(option["name"])
    }


async def run(visitor: Visitor, command: Command, given: Mapping[str, str | Upload]) -> InteractionResult:
    actor, values = visitor.actor, _values(visitor, command, given)
    if isinstance(actor, MemberActor):
        result = await answered(await actor.slash(visitor.place, command.name, **values))
    else:
        result = await answered(await actor.slash(command.name, **values))
    if result.response:
        visitor.server.commands_answered[result.response.id] = f"{visitor.person.name} used /{command.name}"
        visitor.server.changed()
    return result


async def suggest(
    visitor: Visitor, command: Command, focused: str, given: Mapping[str, str]
) -> list[dict[str, Any]]:
    """The bot's suggestions for the option that is being typed."""
    others = _values(visitor, command, {name: value for name, value in given.items() if name != focused})
    asked = _autocomplete_result(
        visitor.actor, visitor.place, command.name, focused, given.get(focused, ""), others
    )
    return (await answered(await asked)).autocomplete_choices or []
