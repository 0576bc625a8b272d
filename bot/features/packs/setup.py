from discord import app_commands

from bot.app import App
from bot.features.packs import commands, controls


def setup(app: App) -> None:
    app.game_command("pack", "Get this server's components as a workbook, to read or edit", commands.export)

    group = app_commands.Group(
        name="pack", description="This server's own components for a game", parent=app.gm
    )
    app.command(
        "export",
        "Get the pack that this server plays a game with, to edit. Anyone may",
        commands.export_named,
        choices={"game": app.game_choices},
        group=group,
    )
    app.command(
        "upload",
        "Use an edited pack for new tables. Running tables keep theirs",
        commands.upload,
        group=group,
    )
    app.command(
        "reset",
        "Go back to the house pack for new tables",
        commands.ask_to_reset,
        choices={"game": app.game_choices},
        group=group,
    )
    app.click(controls.ResetPack, commands.reset)
