from bot.app import App
from bot.features.watch import commands, controls
from bot.features.watch.delivery import Endings
from engines.store.models.table import Status, Table


def setup(app: App) -> None:
    app.command("watch", "The running games that you may see, to look at or to follow", commands.watch)
    app.click(controls.ShowWatchable, commands.list_games)
    app.click(controls.Follow, commands.follow)

    tell = app.jobs.add("Telling spectators", Endings(app.client, app.courier, app.club).tell_all)

    def tell_after_game(table: Table) -> None:
        if table.status is Status.FINISHED:
            tell()

    app.tables.transactions.on_change.append(tell_after_game)
