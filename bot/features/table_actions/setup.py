from bot.app import App
from bot.features.table_actions import clicks, controls


def setup(app: App) -> None:
    app.table_command(
        "seat", "Find a substitute, let the computer play, or take your seat back", controls.More
    )
    app.table_command("undo", "Take back your last move, asking the others if need be", controls.Undo)
    app.table_command("pause", "Ask the table for a pause", controls.AskToPause)
    app.table_command("resume", "Ask the table to end its pause", controls.AskToResume)
    app.table_command("resign", "Give up your seat. You are asked first", controls.AskToResign)

    app.click(controls.More, clicks.more)
    app.click(controls.ShowSeed, clicks.show_seed)
    app.click(controls.Undo, clicks.undo)
    app.click(controls.AskToPause, clicks.ask_to_pause)
    app.click(controls.AskToResume, clicks.ask_to_resume)
    app.click(controls.AskToVoid, clicks.ask_to_void)
    app.click(controls.Halt, clicks.halt)
    app.click(controls.Agree, clicks.vote)
    app.click(controls.Decline, clicks.vote)
    app.click(controls.OfferSeat, clicks.offer_seat)
    app.click(controls.StepAway, clicks.step_away)
    app.click(controls.TakeSeat, clicks.take_seat)
    app.click(controls.TakeSeatBack, clicks.take_seat_back)
    app.click(controls.ShowRemedies, clicks.show_remedies)
    app.click(controls.Nudge, clicks.nudge)
    app.click(controls.DecideFor, clicks.decide_for)
    app.click(controls.OpenSeat, clicks.open_seat)
    app.click(controls.AskToResign, clicks.ask_to_resign)
    app.click(controls.Resign, clicks.resign)
