from bot.app import App
from bot.features.welcome.delivery import Welcomes
from engines.store.server_posts import PostKind


def setup(app: App) -> None:
    welcomes = Welcomes(app.courier, app.tables.clock.wall)
    app.on_start.append(welcomes.start)
    app.courier.server_posts.updaters[PostKind.WELCOME] = welcomes.greet
