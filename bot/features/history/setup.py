from functools import partial

from bot.app import App
from bot.features.history import commands, controls, results_channel
from engines.club.service import TableEventKind


def setup(app: App) -> None:
    app.command(
        "history",
        "Someone's finished games, rivals and rating in this server",
        commands.history_,
        choices={"game": app.game_choices},
    )
    app.click(controls.ShowHistory, commands.list_games)
    app.click(controls.ShowRivals, commands.rivals)
    app.click(controls.ShowPastGame, commands.open_game)

    announce = partial(results_channel.announce, app.client, app.tables, app.courier.writers)
    app.announcements.add(TableEventKind.FINISHED, announce)
    app.announcements.add(TableEventKind.VOIDED, announce)
