"""The questions of a battle: which comes next, how it is fought, and whether to retreat."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Description, Presume, Question
from engines.core.forms import Shortcut
from engines.core.messages import Joined, Message, Text, Wordings
from engines.games.empires.effects import Timing
from engines.games.empires.phases import amount_forms, cards
from engines.games.empires.phases.combat import dice, odds
from engines.games.empires.phases.question_subjects import Battle, Party, Scene
from engines.games.empires.state import DEFENDER, Fight, State


def ask_which() -> Question:
    return Question(Message("Which battle is next?"), Scene.BATTLES)


def battle(state: State, place: int) -> Description:
    chance = odds.figure(state, place, state.invaders[place])
    return Description(state.ground.layout.names[place], outcome=odds.to_win(chance))


def ask_how(state: State, place: int) -> Question:
    prompt = Message("How do you fight for {place}?", place=state.ground.name(place))
    return Question(Joined([_caution(state, place), prompt]), Battle(place))


def ask_for_more_cards(state: State, place: int, holds_one: bool) -> Question:
    prompt = (
        Message("Play another card, or fight?") if holds_one else Message("No other card fits now. Fight?")
    )
    return Question(Joined([_caution(state, place), prompt]), Battle(place))


def _caution(state: State, place: int) -> Text:
    defender = dice.sides(state, place)[DEFENDER]
    if defender < state.players and cards.may_hold(state, defender, Timing.DEFEND):
        return Message("The defender’s cards may still change the odds.")
    return ""


def by_orders() -> Description:
    return Description(Message("Fight"))


def clash_by_clash(can_retreat: bool) -> Description:
    if can_retreat:
        detail, outcome = (
            Message("you pick your losses, and may retreat after each clash"),
            Message("you may retreat"),
        )
    else:
        detail, outcome = Message("you have nowhere to retreat to"), Message("you pick your losses")
    return Description(Message("Fight"), detail, outcome, promise=lambda after: not after.fight.to_the_end)


def ask_to_retreat(state: State, fight: Fight, havens: Sequence[int], forced: bool) -> Question:
    if forced:
        prompt = Message("Neither side can win, so you must withdraw. Where to?")
    else:
        prompt = Message("Stay in {place}, or retreat?", place=state.ground.name(fight.place))
    return Question(
        prompt, Scene.RETREAT, partial(_retreats, state, havens), otherwise=Message("Retreat only some…")
    )


def _retreats(state: State, havens: Sequence[int]) -> list[Shortcut]:
    names, tokens = state.ground.layout.names, state.ground.tokens
    return [
        Shortcut(Message("Retreat to {place}", place=names[each]), (tokens[each], "all")) for each in havens
    ]


def stay() -> Description:
    return Description(
        Wordings(Message("Stay and fight"), Message("Stay")), outcome=Message("one more clash")
    )


def haven(state: State, place: int) -> Description:
    detail = Message("retreat to {place}", place=state.ground.label(place))
    return Description(state.ground.layout.names[place], detail, presume=Presume.FIRST)


def ask_who_retreats(state: State, party: Party) -> Question:
    prompt = Message("Who retreats to {place}?", place=state.ground.name(party.place))
    return Question(prompt, party, form=partial(amount_forms.split, party.among))
