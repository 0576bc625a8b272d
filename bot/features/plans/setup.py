from bot.app import App
from bot.features.move.controls import Choose, ChooseFromList, Confirm, Explain, FillForm, OpenForm
from bot.features.plans import (
    changing,
    controls,
    planning,
)


def setup(app: App) -> None:
    app.table_command(
        "plan", "Line up your next moves, in secret, to be played while you are away", controls.OpenPlan
    )
    app.click(controls.OpenPlan, planning.open_plan)
    app.click(controls.EditPlan, changing.clicked)

    app.click(Choose, planning.choose, in_plan=True)
    app.click(ChooseFromList, planning.choose, in_plan=True)
    app.click(Confirm, planning.choose, in_plan=True)
    app.click(FillForm, planning.choose, in_plan=True)
    app.click(OpenForm, planning.open_form, in_plan=True, acknowledge=False)
    app.click(Explain, planning.explain, in_plan=True)
