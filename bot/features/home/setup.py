from bot.app import App
from bot.features.home.delivery import HomePosts
from engines.store.server_posts import PostKind


def setup(app: App) -> None:
    homes = HomePosts(app.client, app.club, app.courier)
    app.on_start.append(homes.start)
    app.on_sweep.append(homes.sweep)
    app.tables.transactions.on_change.append(homes.note_offers)
    app.courier.server_posts.updaters[PostKind.HOME] = homes.update
