from bot.app import App
from bot.features.records import clicks, controls


def setup(app: App) -> None:
    app.table_command(
        "export", "Get a finished game's record, which anyone can verify", controls.ExportRecord
    )
    app.click(controls.ExportRecord, clicks.export)
    app.click(controls.Replay, clicks.replay)
