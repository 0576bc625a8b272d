from bot.app import App
from bot.features.queue import commands, controls


def setup(app: App) -> None:
    app.command(
        "play",
        "Find opponents: wait for any of several games, at your pace",
        commands.play,
        acknowledge=False,
    )
    app.click(controls.OpenQueueForm, commands.open_form, acknowledge=False)
    app.click(controls.JoinQueue, commands.join)
    app.click(controls.LeaveQueue, commands.leave)
    app.jobs.add("Seating the queues", app.club.queue.seat_all)
