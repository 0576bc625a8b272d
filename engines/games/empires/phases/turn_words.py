"""How a turn is put to its player."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.claims import Claim
from engines.core.forms import Shortcut
from engines.core.messages import Joined, Message, Plural, Text, Wordings
from engines.games.empires.effects import Timing, Volley
from engines.games.empires.phases import cards
from engines.games.empires.phases.combat import bombarding, shot_words
from engines.games.empires.phases.marching import march_form, routes, suggestions
from engines.games.empires.phases.question_subjects import Scene
from engines.games.empires.state import State

_MOST_SUGGESTIONS = 3
_FEW_OPTIONS = 5  # armies, cards and suggestions together


def ask(state: State) -> Question:
    return Question(_prompt(state), Scene.TURN, partial(_shortcuts, state), partial(march_form.form, state))


def _playable(state: State) -> list[Text]:
    held = [] if state.moved else cards.held(state, state.turn, Timing.TURN)
    of_use = [card for card in held if type(card.does) is not Volley or bombarding.has_target(state)]
    offered = [cards.option(state, state.turn, card) for card in of_use]
    return [choice.label for choice in offered if not choice.blocked]


def _prompt(state: State) -> Text:
    playable = _playable(state)
    if not state.moved and bombarding.sources(state):
        question = (
            Message("Shoot or play a card first, or march?")
            if playable
            else Message("Shoot first, or march?")
        )
        return Joined([shot_words.left(bombarding.shots_left(state)), question])
    if not routes.sources(state):
        return Message("Nobody is left to march. What now?")
    if len(playable) == 1:
        return Message("Play {card} first, or march?", card=playable[0])
    return Message("Play a card first, or march?") if playable else Message("Which army marches?")


def _shortcuts(state: State) -> list[Shortcut]:
    """The shots while there are any, and then the likeliest marches. The more options there are, the fewer."""
    options = len(routes.sources(state)) + len(_playable(state))
    most = max(1, min(_MOST_SUGGESTIONS, _FEW_OPTIONS - options))
    if not state.moved and bombarding.sources(state):
        return shot_words.shortcuts(state, bombarding.best_shots(state)[:most])
    return suggestions.likeliest(state, most)


def ending(state: State) -> Description:
    marches = routes.Marches(state)
    idle = not state.moved and any(map(marches.can_leave, routes.sources(state)))
    warning = Message("You have not marched at all in this turn.") if idle else ""
    description = Description(Message("End turn"), warning=warning, tone=Tone.QUIET)
    if battles := sum(any(state.active[place]) for place in state.invaders):
        number = Claim(battles, _contested)
        description.outcome = Wordings(
            Plural("fight {n} battle", "fight {n} battles", number),
            Plural("{n} battle", "{n} battles", number),
        )
        description.also_called = (Plural("Fight {n} battle", "Fight {n} battles", battles),)
    return description


def _contested(after: State) -> int:
    return len(suggestions.once_taken(after).invaders)
