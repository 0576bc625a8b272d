from functools import partial

from bot.app import App
from bot.features.open_seats import alerts, commands, controls
from engines.club.service import TableEventKind


def setup(app: App) -> None:
    app.command("lobbies", "Open lobbies, and seats that want a substitute", commands.lobbies)
    app.click(controls.ShowOpenSeats, commands.list_seats)
    app.click(controls.SetAlerts, commands.set_alerts)
    app.announcements.add(
        TableEventKind.OPENED, partial(alerts.announce, app.client, app.courier.writers, app.club)
    )
