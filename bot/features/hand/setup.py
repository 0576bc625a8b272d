from functools import partial

from bot.app import App
from bot.features.hand import clicks, controls, delivery


def setup(app: App) -> None:
    app.table_command("hand", "Show your hand, to you alone", controls.ShowHand)
    app.click(controls.ShowHand, clicks.hand)
    app.click(controls.HandAsText, clicks.hand_text)
    app.click(controls.RetryDirectMessages, clicks.retry_dms)
    app.courier.tasks.in_game.append(partial(delivery.tasks, app.club.private_notes))
