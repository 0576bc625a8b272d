from bot.app import App
from bot.features.records import clicks, controls
from bot.interactions import table_option


def setup(app: App) -> None:
    app.table_command(
        "export",
        "Get a finished game's record, which anyone can verify",
        controls.ExportRecord,
        table_option.finished,
    )
    app.click(controls.ExportRecord, clicks.export)
    app.click(controls.Replay, clicks.replay)
