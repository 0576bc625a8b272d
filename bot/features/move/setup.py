from bot.app import App
from bot.features.move import (
    clicks,
    controls,
    hints,
)
from bot.interactions import table_option


def setup(app: App) -> None:
    move = "Make your move: pick a suggestion, or type it"
    app.game_command(
        "move", move, clicks.typed, suggest={"move": clicks.suggestions}, tables=table_option.own_running
    )
    app.table_command("hint", "The moves that the computer likes, to you alone", controls.Hint)

    app.click(controls.MyMove, clicks.my_move)
    app.click(controls.Choose, clicks.clicked)
    app.click(controls.ChooseFromList, clicks.clicked)
    app.click(controls.Confirm, clicks.clicked)
    app.click(controls.FillForm, clicks.clicked)
    app.click(controls.OpenForm, clicks.open_form, acknowledge=False)
    app.click(controls.Explain, clicks.explain)
    app.click(controls.Hint, hints.hint)
