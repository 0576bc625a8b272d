from bot.app import App
from bot.features.evening import clicks, controls, delivery


def setup(app: App) -> None:
    app.click(controls.AskForTime, clicks.ask_for_time, acknowledge=False)
    app.click(controls.SetTime, clicks.set_time)
    app.click(controls.CheckIn, clicks.check_in)

    app.courier.tasks.in_lobby.append(delivery.tasks_in_lobby)
    app.courier.tasks.in_game.append(delivery.tasks_in_game)
