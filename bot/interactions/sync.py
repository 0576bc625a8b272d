"""Registers the slash commands with Discord, which allows only so many changes a day."""

import hashlib
import json
from typing import Any

import discord
from discord import app_commands

from bot.delivery.codes import INVALID_BODY
from engines.store.notes import NoteStore


def without_deprecated(command: dict[str, Any]) -> dict[str, Any]:
    """A command's definition without `dm_permission`, which discord.py always adds. `contexts` has replaced it."""
    return {name: value for name, value in command.items() if name != "dm_permission"}


async def if_changed(tree: app_commands.CommandTree[Any], notes: NoteStore) -> None:
    client, commands = tree.client, tree.get_commands()
    definitions = [without_deprecated(command.to_dict(tree)) for command in commands]
    digest = hashlib.sha256(json.dumps(definitions, sort_keys=True).encode()).hexdigest()
    key = f"commands {client.application_id}"
    if await notes.get(key) == digest:
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in commands}:
            return
    try:
        await client.http.bulk_upsert_global_commands(client.application_id, definitions)
    except discord.HTTPException as error:
        if error.code == INVALID_BODY:
            raise app_commands.CommandSyncFailure(error, commands) from None  # it names the command at fault
        raise
    await notes.set(key, digest)
