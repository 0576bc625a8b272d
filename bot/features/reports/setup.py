from bot.app import App


def setup(app: App) -> None:
    pass
