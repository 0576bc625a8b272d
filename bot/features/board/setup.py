from functools import partial

from bot.app import App
from bot.features.board import clicks, controls, delivery
from bot.interactions import table_option


def setup(app: App) -> None:
    app.table_command("board", "Show the whole table, to you alone", controls.ShowBoard, table_option.started)
    app.table_command("here", "Post the board again in this channel, and play on here", controls.BringHere)
    app.click(controls.ShowBoard, clicks.board)
    app.click(controls.ExplainBoard, clicks.explain)
    app.click(controls.ShowScores, clicks.scores)
    app.click(controls.BoardAsText, clicks.board_text)
    app.click(controls.BringHere, clicks.bring_here)
    app.courier.tasks.in_game.append(partial(delivery.tasks, app.courier.presence))
