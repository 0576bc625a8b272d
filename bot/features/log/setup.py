from bot.app import App
from bot.features.log import clicks, controls


def setup(app: App) -> None:
    app.table_command("log", "What has happened so far", controls.ShowLog)
    app.table_command("catch-up", "What has happened since your last move", controls.CatchUp)
    app.click(controls.ShowLog, clicks.log)
    app.click(controls.CatchUp, clicks.catch_up)
