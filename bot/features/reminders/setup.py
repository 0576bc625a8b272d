from bot.app import App
from bot.features.reminders import delivery


def setup(app: App) -> None:
    app.courier.tasks.in_game.append(delivery.tasks)
