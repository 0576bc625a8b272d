from bot.app import App
from bot.features.help import chooser, commands, controls
from bot.interactions.absence import WORKS_WITHOUT_BOT


def setup(app: App) -> None:
    app.command("help", "What I can play, and how", chooser.help_, extras=WORKS_WITHOUT_BOT)
    app.click(controls.ChooseGame, chooser.choose, needs_bot=False)
    app.click(controls.ShowGame, chooser.show_game, needs_bot=False)
    app.click(controls.ShowCommands, commands.show_commands, needs_bot=False)
    app.game_command("rules", "How to play {title}", commands.rules)
    app.game_command("lookup", "Find a card, tile or rule", commands.look_up)
    app.click(controls.ShowRules, commands.show_rules)
