from bot.app import App
from bot.features.notes import clicks, controls


def setup(app: App) -> None:
    app.click(controls.EditNotes, clicks.edit, acknowledge=False)
    app.click(controls.SaveNotes, clicks.save)
