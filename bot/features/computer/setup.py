from bot.app import App
from bot.features.computer import turns


def setup(app: App) -> None:
    app.courier.movers.append(turns.ComputerTurns(app.tables))
