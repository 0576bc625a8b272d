"""Registers the slash commands with Discord, which allows only so many changes a day."""

import hashlib
import json
from typing import Any

from discord import app_commands

from engines.store.notes import NoteStore


async def if_changed(tree: app_commands.CommandTree[Any], notes: NoteStore) -> None:
    commands = tree.get_commands()
    digest = hashlib.sha256(
        json.dumps([c.to_dict(tree) for c in commands], sort_keys=True).encode()
    ).hexdigest()
    key = f"commands {tree.client.application_id}"
    if await notes.get(key) == digest:
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in commands}:
            return
    await tree.sync()
    await notes.set(key, digest)
