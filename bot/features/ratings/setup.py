from bot.app import App
from bot.features.ratings import commands, controls


def setup(app: App) -> None:
    app.command(
        "stats", "Someone's ratings in this server, and how reliably they finish games", commands.stats
    )
    app.command(
        "leaderboard",
        "The best players of a game in this server",
        commands.leaderboard,
        choices={"game": app.game_choices},
        acknowledge=False,
    )
    app.click(controls.ShowLeaderboard, commands.leaders)
    app.jobs.add("Recording results", app.club.record_results)
