from functools import partial

from bot.app import App
from bot.features.daily import closing, commands, controls


def setup(app: App) -> None:
    app.command("daily", "Today's solo challenge, the same for everyone in this server", commands.show)
    app.click(controls.ShowDaily, commands.open_)
    app.click(controls.StartDaily, commands.begin)
    app.jobs.add(
        "Closing the daily challenges",
        partial(closing.post_rankings, app.client, app.club, app.courier.writers),
    )
