"""A card that hits "the largest enemy force". Where forces are equally large, its owner chooses (WRO-14)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Message, name_of
from engines.games.wroth.phases import attack_choices, troops
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.preview import Preview
from engines.games.wroth.phases.question_subjects import Inside
from engines.games.wroth.state import State


def menu(state: State) -> Menu:
    blow = state.blows[0]
    order = Order(state, blow.seat, troops.card_of_blow(state, blow))
    victims = troops.largest_enemies(state, blow.seat, blow.region)
    return LazyMenu(Each(partial(_target, order), victims), _ask, order, blow.region)


def _ask(order: Order, region: int) -> Question:
    prompt = Message("Whom does {card} hit in {region}?", card=order.title, region=order.state.place(region))
    return Question(prompt, Inside(order, region))


def _target(order: Order, victim: int) -> Choice:
    token = order.state.armies[victim].faction.id
    return LazyChoice(token, _describe, order, victim, play=partial(_hit, victim, order.state))


def _hit(victim: int, state: State, referee: Referee) -> None:
    troops.deal_first_blow(state, victim, referee)


def _describe(order: Order, victim: int) -> Description:
    blow, army = order.state.blows[0], order.state.armies[victim]
    losses = attack_choices.losses(order.state, victim, (min(blow.troops, army.basics(blow.region)), ()))
    preview = Preview(order, partial(_hit, victim), losses)
    return Description(name_of(army.faction), preview.detail, preview.outcome_for_place, preview=preview)
