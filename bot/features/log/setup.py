from bot.app import App
from bot.features.log import clicks, controls


def setup(app: App) -> None:
    app.table_command("log", "Every step so far, opened at your last move", controls.ShowLog)
    app.table_command("catch-up", "The same as log", controls.ShowLog)
    app.click(controls.ShowLog, clicks.log)
    app.click(controls.CatchUp, clicks.log)
