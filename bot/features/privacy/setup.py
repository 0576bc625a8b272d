from bot.app import App
from bot.features.privacy import commands, controls
from bot.interactions.absence import WORKS_WITHOUT_BOT


def setup(app: App) -> None:
    app.command(
        "my-data", "Get a file with all that I store about you", commands.my_data, extras=WORKS_WITHOUT_BOT
    )
    app.command(
        "forget-me",
        "Remove all that I store about you. You are asked first",
        commands.ask_to_forget,
        extras=WORKS_WITHOUT_BOT,
    )
    app.click(controls.ShowPrivacy, commands.privacy, needs_bot=False)
    app.click(controls.ForgetMe, commands.forget, needs_bot=False)
    app.jobs.add("Deleting the data of servers that have left", app.club.departures.delete_overdue)
