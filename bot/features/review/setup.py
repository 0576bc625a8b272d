from bot.app import App
from bot.features.review import clicks, controls
from bot.interactions import table_option


def setup(app: App) -> None:
    review = "See where a finished game was won and lost, and step through it"
    app.table_command("review", review, controls.ShowReview, table_option.finished)

    reviews = clicks.Reviews()
    app.click(controls.ShowReview, reviews.overview)
    app.click(controls.ShowMistake, reviews.mistake)
    app.click(controls.ShowMoment, reviews.moment)
    app.click(controls.PlayOn, reviews.play_on)
