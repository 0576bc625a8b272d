"""A battle or a shot, stage by stage, until someone must be asked (PGE-19, PGE-21)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Menu, Option, Play
from engines.core.events import Referee
from engines.core.words import sentence
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards, standing_orders
from engines.games.empires.phases.combat import bombarding, conquest, dice, losses, odds, retreating
from engines.games.empires.phases.question_subjects import Battle, Scene
from engines.games.empires.state import ATTACKER, DEFENDER, Ask, Fight, Roll, Stage, State


def menu(state: State, seat: int) -> Menu:
    ground = state.ground

    def go(place: int, card: Card | None, referee: Referee) -> None:
        begin(state, place, referee)
        if card:
            state.ask(Ask.REACTION, seat)
            cards.play(state, seat, card, place, referee)

    def with_card(place: int, card: Card) -> Choice:
        choice = _card(state, seat, card)
        choice.play = partial(go, place, card)
        return choice

    def ready(place: int) -> Menu:
        def prompt() -> str:
            return f"How do you fight for {ground.labels[place]}? {odds.in_words(state, place, state.invaders[place])}"

        options = _ways_to_fight(state, place, partial(go, place, None))
        options += [partial(with_card, place, card) for card in cards.held(state, seat, Timing.ATTACK)]
        return Menu(prompt, options, secret=True, always_ask=True, about=Battle(place))

    def option(place: int) -> Choice:
        return Choice(
            ground.tokens[place],
            ground.layout.names[place],
            then=partial(ready, place),
            outcome=lambda: f"{odds.figure(state, place, state.invaders[place])} to win",
        )

    if len(state.invaders) == 1:
        return ready(*state.invaders)
    options = [partial(option, place) for place in sorted(state.invaders)]
    return Menu("Which battle is next?", options, secret=True, about=Scene.BATTLES)


def _card(state: State, seat: int, card: Card) -> Choice:
    choice = cards.choice(state, seat, card)
    choice.outcome = "play and fight"
    return choice


def _ways_to_fight(state: State, place: int, play: Play) -> list[Option]:
    if state.edition.orders_always_answer or not standing_orders.asks(state, state.turn, present=True):
        return [partial(Choice, "fight", "Fight", play=play)]
    asked = "you choose your losses, and may retreat after each clash"
    return [
        partial(Choice, "fight", "Fight", asked, play=play, outcome="one clash, then decide"),
        partial(standing_orders.to_the_end, state, place, play),
    ]


def reaction_menu(state: State, seat: int) -> Menu:
    """The menu of a seat that may answer with a card.

    The attacker, who has played a card, may add more. Anyone else answers what has happened.
    """
    if not (state.fight and seat == state.turn):
        return cards.reaction_menu(state, seat)

    def go_on(referee: Referee) -> None:
        state.waiting = []

    more = [partial(_card, state, seat, card) for card in cards.held(state, seat, Timing.ATTACK)]
    prompt = "Play another card, or fight?" if more else "You have no other card for this moment. Fight?"
    options: list[Option] = [*_ways_to_fight(state, state.fight.place, go_on), *more]
    return Menu(prompt, options, secret=True, always_ask=True, about=Battle(state.fight.place))


def begin(state: State, place: int, referee: Referee) -> None:
    state.fight, state.waiting = Fight(place), []
    state.trace(state.turn, place)
    if not referee.silent:
        attacker, defender = map(state.name, dice.sides(state, place))
        referee.explain("dice")
        attack = f"{attacker} attacks {state.ground.labels[place]} with {state.invaders[place]}"
        referee.tell(
            f"⚔️ {sentence(attack)} {sentence(f'{defender} defends with {state.active[place]}')}", routine=True
        )


def advance(state: State, fight: Fight, referee: Referee) -> None:
    """Plays one stage of the fight. Both sides take their hits before anyone has won."""
    for side in (ATTACKER, DEFENDER):
        if any(fight.hits[side]):
            losses.settle(state, fight, side, referee)
            return
    stage = fight.stage
    # A defender whom a card has stunned still gets to answer it.
    at_stake = fight.battle and (stage is not Stage.CARDS or state.edition.no_answer_when_stunned)
    if stage is Stage.DONE:
        state.fight = None
    elif at_stake and not (any(state.invaders[fight.place]) and any(state.active[fight.place])):
        _conclude(state, fight, referee)
    elif stage is Stage.CARDS:
        fight.stage = Stage.RANGED if fight.battle else Stage.SHOT
        when = Timing.DEFEND if fight.battle else Timing.BOMBARDED
        cards.open_window(state, [dice.sides(state, fight.place)[DEFENDER]], when, referee)
    elif stage is Stage.SHOT:
        bombarding.shoot(state, fight, referee)
    elif stage in (Stage.RANGED, Stage.MELEE):
        if stage is Stage.RANGED:
            fight.round, fight.rolls = fight.round + 1, ()
        fight.stage = Stage.MELEE if stage is Stage.RANGED else Stage.ATTACKER_RETREATS
        _roll(state, fight, stage is Stage.RANGED, referee)
    else:
        attacker = stage is Stage.ATTACKER_RETREATS
        fight.stage = Stage.DEFENDER_RETREATS if attacker else Stage.RANGED
        retreating.consider(state, fight, ATTACKER if attacker else DEFENDER, referee)


def _roll(state: State, fight: Fight, ranged: bool, referee: Referee) -> None:
    squads, told, idle = (state.invaders[fight.place], state.active[fight.place]), [], ""
    for side, seat in enumerate(dice.sides(state, fight.place)):
        if number := squads[side].ranged if ranged else squads[side].melee:
            throw = dice.in_battle(
                state, fight.place, side, ranged, sum(squads[side]) - sum(squads[1 - side])
            )
            rolls, fight.hits[1 - side] = throw.roll(number, referee.chance)
            fight.rolls += (tuple.__new__(Roll, (side, ranged, tuple(rolls), throw.stun, throw.knockout)),)
            if not referee.silent:
                shield = dice.shield(state, fight, 1 - side)
                told.append(throw.told(state.name(seat), rolls, fight.hits[1 - side], shield))
        elif not referee.silent:
            idle = f"; {state.name(seat)} has no {'thrower' if ranged else 'slugger'} standing to roll"
    if told:
        referee.tell(
            f"🎲 Clash {fight.round}, {'ranged' if ranged else 'melee'}: {'; '.join(told)}{idle}.",
            routine=True,
        )


def _conclude(state: State, fight: Fight, referee: Referee) -> None:
    place, state.fight = fight.place, None
    if any(state.invaders[place]):
        conquest.take(state, place, referee, fight)
        state.stunned[place] = fight.stunned
    else:
        conquest.fail(state, fight, referee)
