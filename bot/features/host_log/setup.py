from functools import partial

from bot.app import App
from bot.features.host_log import lines


def setup(app: App) -> None:
    app.jobs.add("Logging games", partial(lines.log_games, app.club))
    app.jobs.add("The daily summary", partial(lines.log_summary, app.club))
