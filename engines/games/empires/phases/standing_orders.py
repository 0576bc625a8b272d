"""Standing orders: private answers, given beforehand, to what a fight would ask."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from engines.core.choices import Choice, Menu, Option, Play, Tone
from engines.core.events import Referee
from engines.games.empires.effects import REACTIONS, Stun, Timing
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import Card
from engines.games.empires.phases.combat import odds
from engines.games.empires.phases.question_subjects import Arming, Scene
from engines.games.empires.state import ATTACKER, Armed, Empire, Losses, Orders, Retreat, State
from engines.games.empires.units import CHEAPEST_FIRST, Squad, Unit

LOSS_ORDER = {
    Losses.SLUGGERS: CHEAPEST_FIRST,
    Losses.THROWERS: (Unit.THROWER, Unit.SLUGGER, Unit.KNIGHT, Unit.LEADER),
    Losses.LEADERS: (Unit.LEADER, Unit.SLUGGER, Unit.THROWER, Unit.KNIGHT),
}
MODES = {False: "Follow my orders", True: "Ask me"}
AWAY = "Never ask me"
TO_THE_END = "to the end"  # a token
LOSSES = {
    Losses.SLUGGERS: "Sluggers first",
    Losses.THROWERS: "Throwers first",
    Losses.LEADERS: "Leaders first",
}
RETREATS = {
    Retreat.NEVER: "Never",
    Retreat.HOPELESS: "When outnumbered 2 to 1",
    Retreat.OUTNUMBERED: "When outnumbered",
    Retreat.ALWAYS: "At the first chance",
}
TRIGGERS = {
    Armed.ALWAYS: "At the first chance",
    Armed.OUTNUMBERED: "When outnumbered",
    Armed.VITAL: "For home or Kidopolis",
    Armed.NEVER: "Never",
}
_LOSS_REMARKS = {
    Losses.SLUGGERS: "they are the cheapest",
    Losses.THROWERS: "keeps your melee dice",
    Losses.LEADERS: "they come back free, but the enemy scores",
}
_RETREAT_REMARKS = {
    Retreat.NEVER: "they fight to the last",
    Retreat.HOPELESS: "such as 3 against 6",
    Retreat.OUTNUMBERED: "such as 3 against 4",
    Retreat.ALWAYS: "after the first clash",
}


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
    return {
        Retreat.NEVER: False,
        Retreat.HOPELESS: sum(foes) >= 2 * sum(own),
        Retreat.OUTNUMBERED: sum(foes) > sum(own),
        Retreat.ALWAYS: True,
    }[orders.retreat]


def asks(state: State, seat: int, *, present: bool) -> bool:
    """Whether the player decides, and not their orders. They count as `present` on their turn, and in an uprising."""
    own = state.empires[seat].orders
    return own.ask or (
        present and seat < state.players and not (own.away or state.edition.orders_always_answer)
    )


def extra(state: State, seat: int) -> Choice:
    return Choice(
        "orders",
        "Standing orders",
        "how your battles are fought",
        then=partial(menu, state, seat),
        tone=Tone.QUIET,
    )


def to_the_end(state: State, place: int, then: Play) -> Choice:
    """The attacker's choice that does what `then` does, and asks no more questions in this battle."""

    def play(referee: Referee) -> None:
        then(referee)
        assert state.fight
        state.fight.to_the_end = True

    def warning() -> str:
        attackers = state.invaders[place]
        if odds.percent(state, place, attackers) >= odds.EVEN:
            return ""
        return f"You will probably lose them all: the odds to win are {odds.figure(state, place, attackers)}."

    return Choice(
        TO_THE_END,
        "Fight to the end",
        "no more questions in this battle: you never retreat, and your standing orders pick your losses",
        play=play,
        outcome="no retreat",
        warning=warning,
    )


def menu(state: State, seat: int) -> Menu:
    empire = state.empires[seat]
    now = empire.orders

    def answer(token: str, label: str, orders: Orders, detail: str = "") -> Option:
        def play(referee: Referee) -> None:
            empire.orders = orders

        return partial(Choice, token, label, detail, play=play)

    def question(
        token: str, label: str, current: str, prompt: str, answers: list[Option], about: object = Scene.ORDERS
    ) -> Option:
        return partial(Choice, token, label, current, lambda: Menu(prompt, answers, about=about))

    def arming(card: Card) -> Option:
        others = tuple(pair for pair in now.armed if pair[0] is not card)
        triggers = (Armed.ALWAYS, Armed.NEVER) if card.when is Timing.PRESTIGE else tuple(Armed)
        answers = [answer(t, TRIGGERS[t], replace(now, armed=(*others, (card, t)))) for t in triggers]
        return question(
            f"arm {card.id}",
            f"Arm {card.name}",
            TRIGGERS[armed(empire, card)],
            f"When do your orders play {card.name}?",
            answers,
            Arming(card),
        )

    modes = [
        answer(
            "follow",
            MODES[False],
            replace(now, ask=False, away=False),
            "when you are attacked; in your own attacks you are asked",
        ),
        answer(
            "ask me",
            MODES[True],
            replace(now, ask=True, away=False),
            "whenever a card could be played, even if you hold none, so that waiting tells nothing",
        ),
    ]
    if not state.edition.orders_always_answer:
        always = "your orders decide in your own attacks too"
        modes.append(answer("away", AWAY, replace(now, ask=False, away=True), always))
    losses = [
        answer(key, label, replace(now, losses=key), _LOSS_REMARKS[key]) for key, label in LOSSES.items()
    ]
    retreats = [
        answer(key, label, replace(now, retreat=key), _RETREAT_REMARKS[key])
        for key, label in RETREATS.items()
    ]
    options = [
        question(
            "mode",
            "In a fight",
            AWAY if now.away else MODES[now.ask],
            "Who decides on your losses and retreats, and on any defence cards that you hold?",
            modes,
        ),
        question("losses", "Losses", LOSSES[now.losses], "Who takes the hits?", losses),
        question("retreat", "Retreat", RETREATS[now.retreat], "When do your units retreat?", retreats),
        *(arming(card) for card in empire.cards if card.when in REACTIONS),
    ]
    prompt = "Your standing orders are private. Which do you change?"
    return Menu(prompt, options, secret=True, about=Scene.ORDERS)
