"""Standing orders: private answers, given beforehand, to what a fight would ask."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, Menu, Option, Play, Question
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.games.empires.effects import REACTIONS, Stun, Timing
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Card
from engines.games.empires.phases import order_words
from engines.games.empires.state import ATTACKER, Armed, Empire, Losses, Orders, Retreat, State
from engines.games.empires.units import CHEAPEST_FIRST, Squad, Unit

LOSS_ORDER = {
    Losses.SLUGGERS: CHEAPEST_FIRST,
    Losses.THROWERS: (Unit.THROWER, Unit.SLUGGER, Unit.KNIGHT, Unit.LEADER),
    Losses.LEADERS: (Unit.LEADER, Unit.SLUGGER, Unit.THROWER, Unit.KNIGHT),
}
TO_THE_END = "to the end"  # a token


def armed(empire: Empire, card: Card) -> Armed:
    usual = (
        Armed.ALWAYS if card in empire.plans else Armed.NEVER if card.when is Timing.PRESTIGE else Armed.VITAL
    )
    return dict(empire.orders.armed).get(card, usual)


def fires(state: State, seat: int, card: Card) -> bool:
    trigger, fight = armed(state.empires[seat], card), state.fight
    if fight:
        foes = state.invaders[fight.place] if fight.battle else state.active[fight.source]
        # The attackers that earlier cards have not stunned already.
        stunnable = max(0, sum(foes) - foes.leaders - fight.hits[ATTACKER].stuns)
        idle = not stunnable and (type(card.does) is Stun or not foes.leaders)
        if fight.battle and idle and not state.edition.idle_cards_are_played:
            return False
        if trigger is Armed.VITAL:
            return fight.place in (KIDOPOLIS, state.ground.homes[seat])
        if trigger is Armed.OUTNUMBERED:
            return stunnable + foes.leaders > sum(state.active[fight.place])
    return trigger is Armed.ALWAYS


def flees(orders: Orders, own: Squad, foes: Squad) -> bool:
    match orders.retreat:
        case Retreat.HOPELESS:
            return sum(foes) >= 2 * sum(own)
        case Retreat.OUTNUMBERED:
            return sum(foes) > sum(own)
    return orders.retreat is Retreat.ALWAYS


def asks(state: State, seat: int, *, present: bool) -> bool:
    """Whether the player decides, and not their orders. They count as `present` on their turn, and in an uprising."""
    own = state.empires[seat].orders
    return own.ask or (
        present and seat < state.players and not (own.away or state.edition.orders_always_answer)
    )


def extra(state: State, seat: int) -> Choice:
    return LazyChoice("orders", order_words.opening, then=partial(menu, state, seat))


def to_the_end(state: State, place: int, then: Play) -> Choice:
    """The attacker's choice that does what `then` does, and asks no more questions in this battle."""

    def play(referee: Referee) -> None:
        then(referee)
        assert state.fight
        state.fight.to_the_end = True

    return LazyChoice(TO_THE_END, order_words.to_the_end, state, place, play=play)


def menu(state: State, seat: int, *, between_moves: bool = False) -> Menu:
    """Only people see this menu, so it is worded at once."""
    empire = state.empires[seat]
    now = empire.orders

    def answer(token: str, wording: Description, orders: Orders) -> Option:
        def play(referee: Referee) -> None:
            empire.orders = orders

        return partial(Choice, token, wording.label, wording.detail, play=play)

    def topic(token: str, label: Text, current: Text, asked: Question, answers: list[Option]) -> Option:
        return partial(Choice, token, label, current, partial(Menu, asked.prompt, answers, about=asked.about))

    def arming(card: Card) -> Option:
        others = tuple(pair for pair in now.armed if pair[0] is not card)
        triggers = (Armed.ALWAYS, Armed.NEVER) if card.when is Timing.PRESTIGE else tuple(Armed)
        answers = [
            answer(t, order_words.TRIGGERS[t], replace(now, armed=(*others, (card, t)))) for t in triggers
        ]
        label, current = Message("Arm {card}", card=card), order_words.TRIGGERS[armed(empire, card)].label
        return topic(f"arm {card.id}", label, current, order_words.ask_when(card), answers)

    modes = [
        answer("follow", order_words.FOLLOW, replace(now, ask=False, away=False)),
        answer("ask me", order_words.ASK_ME, replace(now, ask=True, away=False)),
    ]
    if not state.edition.orders_always_answer:
        modes.append(answer("away", order_words.AWAY, replace(now, ask=False, away=True)))
    losses = [answer(key, each, replace(now, losses=key)) for key, each in order_words.LOSSES.items()]
    retreats = [answer(key, each, replace(now, retreat=key)) for key, each in order_words.RETREATS.items()]
    options = [
        topic("mode", Message("In a fight"), order_words.mode_of(now), order_words.ASK_MODE, modes),
        topic(
            "losses", Message("Losses"), order_words.LOSSES[now.losses].label, order_words.ASK_LOSSES, losses
        ),
        topic(
            "retreat",
            Message("Retreat"),
            order_words.RETREATS[now.retreat].label,
            order_words.ASK_RETREAT,
            retreats,
        ),
        *(arming(card) for card in empire.cards if card.when in REACTIONS),
    ]
    asked = order_words.ASK_BETWEEN_MOVES if between_moves else order_words.ASK_WHICH
    return Menu(asked.prompt, options, secret=True, about=asked.about)
