"""Planning ahead: a private copy of the game, and the list of moves that come of it."""

from bot.commands.reply import Handler
from bot.features.plans import changing, planning
from bot.panels.controls import Action

HANDLERS: dict[Action, Handler] = {Action.PLAN: planning.clicked, Action.EDIT_PLAN: changing.clicked}
