from functools import partial

from bot.app import App
from bot.features.reminders import delivery, heads_up


def setup(app: App) -> None:
    app.courier.tasks.in_game.append(partial(delivery.tasks, app.courier.presence))
    app.courier.tasks.in_game.append(partial(heads_up.tasks, app.courier.presence))
