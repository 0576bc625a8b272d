from bot.app import App
from bot.features.help import commands, controls
from bot.interactions.absence import WORKS_WITHOUT_BOT


def setup(app: App) -> None:
    app.command(
        "help", "What I can play, and how", commands.help_, acknowledge=False, extras=WORKS_WITHOUT_BOT
    )
    app.game_command("rules", "How to play {title}", commands.rules)
    app.game_command("lookup", "Find a card, tile or rule", commands.look_up)
    app.click(controls.ShowRules, commands.show_rules)
