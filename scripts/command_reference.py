"""Remakes docs/commands.md from the command tree."""

from pathlib import Path
from typing import Any

from discord import app_commands

from bot.client import create_bot
from bot.settings import Settings

FILE = Path(__file__).parent.parent / "docs" / "commands.md"
_HEAD = ["| Command | Does |", "|---|---|"]


def _row(command: app_commands.Command[Any, ..., Any]) -> str:
    options = "".join(
        f" {p.display_name}" if p.required else f" [{p.display_name}]" for p in command.parameters
    )
    return f"| `/{command.qualified_name}{options}` | {command.description} |"


def reference() -> str:
    bot = create_bot(Settings.model_construct())
    found = [command for command in bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    found.sort(key=lambda command: command.qualified_name)
    rows = {
        key: [
            _row(c).replace(f"/{key} ", "/GAME ").replace(game.title, "the game")
            for c in found
            if c.qualified_name.startswith(f"{key} ")
        ]
        for key, game in bot.tables.games.items()
    }
    shared = [row for row in next(iter(rows.values())) if all(row in own for own in rows.values())]
    usual = [row for row in next(iter(rows.values())) if row not in shared]
    special = [
        row.replace("GAME", key) for key, own in rows.items() for row in own if row not in (*shared, *usual)
    ]
    lines = [
        "# Commands",
        "",
        f"Made by `scripts/command_reference.py`. GAME is one of {', '.join(f'`{key}`' for key in rows)}.",
        "Options in brackets may be left out.",
        *("", "## Games", "", *_HEAD, *sorted([*usual, *shared]), *special),
        *("", "## General", "", *_HEAD, *(_row(c) for c in found if c.parent is None)),
        *("", "## Leagues", "", *_HEAD, *(_row(c) for c in found if c.qualified_name.startswith("league "))),
        *("", "## Moderators", "", *_HEAD, *(_row(c) for c in found if c.qualified_name.startswith("gm "))),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    FILE.write_text(reference(), encoding="utf-8")
