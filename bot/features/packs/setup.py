from discord import app_commands

from bot.app import App
from bot.features.packs import controls, exporting, managing, picking, uploading


def setup(app: App) -> None:
    app.game_command("pack", "Get this server's components as a workbook, to read or edit", exporting.export)

    group = app_commands.Group(
        name="pack", description="This server's own components for a game", parent=app.gm
    )
    games = {"game": app.game_choices}
    app.command(
        "export",
        "Get the pack that this server plays a game with, to edit. Anyone may",
        exporting.export_named,
        choices=games,
        group=group,
    )
    app.command(
        "upload", "Keep an edited pack for new tables. Open tables keep theirs", uploading.upload, group=group
    )
    app.command(
        "list",
        "Choose the usual pack, or export or delete one",
        managing.list_packs,
        choices=games,
        group=group,
    )
    app.command(
        "reset", "Go back to the house pack for new tables", managing.ask_to_reset, choices=games, group=group
    )

    app.click(controls.PickPack, picking.pick)
    app.click(controls.ExportPack, exporting.export_clicked)
    app.click(controls.PickPackToExport, exporting.export_picked)
    app.click(controls.ShowPacks, managing.show_packs)
    app.click(controls.PickGameForPacks, managing.pick_game)
    app.click(controls.PickPackToManage, managing.pick_pack)
    app.click(controls.MakePackUsual, managing.make_usual)
    app.click(controls.BringBackPack, managing.bring_back)
    app.click(controls.AskToDeletePack, managing.ask_to_delete)
    app.click(controls.DeletePack, managing.delete)
    app.click(controls.ResetPack, managing.reset)
