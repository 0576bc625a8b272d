from bot.app import App
from bot.features.log import clicks, controls
from bot.interactions import table_option


def setup(app: App) -> None:
    app.table_command(
        "log", "Every step so far, opened at your last move", controls.ShowLog, table_option.started
    )
    app.table_command("catch-up", "The same as log", controls.ShowLog, table_option.started)
    app.click(controls.ShowLog, clicks.log)
    app.click(controls.CatchUp, clicks.log)
