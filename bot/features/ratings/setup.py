from bot.app import App
from bot.features.ratings import commands, controls, hall_of_fame


def setup(app: App) -> None:
    app.command(
        "stats", "Someone's ratings and reliability in this server, and its hall of fame", commands.stats
    )
    app.command(
        "leaderboard",
        "The best players of a game in this server",
        commands.leaderboard,
        choices={"game": app.game_choices},
        acknowledge=False,
    )
    app.click(controls.ShowLeaderboard, commands.leaders)
    app.click(controls.ShowHallOfFame, hall_of_fame.show)
    app.jobs.add("Recording results", app.club.record_results)
