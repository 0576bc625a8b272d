from bot.app import App
from bot.features.server_stats import commands, controls


def setup(app: App) -> None:
    app.command("stats", "Games, players and abandoned tables, week by week", commands.stats, group=app.gm)
    app.click(controls.ShowServerStats, commands.show)
