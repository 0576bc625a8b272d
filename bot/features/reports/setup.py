from bot.app import App
from bot.features.reports import clicks, controls


def setup(app: App) -> None:
    app.click(controls.ReportProblem, clicks.ask, acknowledge=False, needs_bot=False)
    app.click(controls.SendReport, clicks.save, needs_bot=False)
    app.jobs.add("Deleting old reports", app.club.reports.delete_overdue)
