"""A battle or a shot, stage by stage, until someone must be asked (PGE-19, PGE-21)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Option, Play
from engines.core.events import Referee
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards, standing_orders
from engines.games.empires.phases.combat import (
    battle_words,
    bombarding,
    conquest,
    dice,
    losses,
    retreating,
    story,
)
from engines.games.empires.state import ATTACKER, DEFENDER, NO_HITS, Ask, Fight, Roll, Stage, State

# Looking up an enum's member is slow.
_CARDS, _SHOT, _RANGED, _MELEE, _ATTACKER_RETREATS, _DEFENDER_RETREATS, _DONE = Stage


def menu(state: State, seat: int) -> Menu:
    def go(place: int, card: Card | None, referee: Referee) -> None:
        begin(state, place, referee)
        if card:
            state.ask(Ask.REACTION, seat)
            cards.play(state, seat, card, place, referee)

    def with_card(place: int, card: Card) -> Choice:
        return cards.choice(state, seat, card, partial(go, place, card))

    def ready(place: int) -> Menu:
        options = _ways_to_fight(state, place, partial(go, place, None))
        options += [partial(with_card, place, card) for card in cards.held(state, seat, Timing.ATTACK)]
        return LazyMenu(options, battle_words.ask_how, state, place, secret=True, always_ask=True)

    def option(place: int) -> Choice:
        return LazyChoice(
            state.ground.tokens[place], battle_words.battle, state, place, then=partial(ready, place)
        )

    if len(state.invaders) == 1:
        return ready(*state.invaders)
    return LazyMenu(Each(option, sorted(state.invaders)), battle_words.ask_which, secret=True)


def _ways_to_fight(state: State, place: int, play: Play) -> list[Option]:
    if state.edition.orders_always_answer or not standing_orders.asks(state, state.turn, present=True):
        return [lambda: LazyChoice("fight", battle_words.by_orders, play=play)]
    return [
        lambda: LazyChoice("fight", _describe_fight, state, place, play=play),
        partial(standing_orders.to_the_end, state, place, play),
    ]


def _describe_fight(state: State, place: int) -> Description:
    return battle_words.clash_by_clash(can_retreat=bool(retreating.havens(state, state.turn, place)))


def reaction_menu(state: State, seat: int) -> Menu:
    """The menu of a seat that may answer with a card.

    The attacker, who has played a card, may add more. Anyone else answers what has happened.
    """
    if not (state.fight and seat == state.turn):
        return cards.reaction_menu(state, seat)

    def go_on(referee: Referee) -> None:
        state.waiting = []

    place = state.fight.place
    more = [partial(cards.choice, state, seat, card) for card in cards.held(state, seat, Timing.ATTACK)]
    options: list[Option] = [*_ways_to_fight(state, place, go_on), *more]
    return LazyMenu(
        options, battle_words.ask_for_more_cards, state, place, bool(more), secret=True, always_ask=True
    )


def begin(state: State, place: int, referee: Referee) -> None:
    state.fight, state.waiting = Fight(place), []
    state.trace(state.turn, (place,))
    if not referee.silent:
        referee.tell(story.attacked(state, place), routine=True)


def advance(state: State, fight: Fight, referee: Referee) -> None:
    """Plays one stage of the fight. Both sides take their hits before anyone has won."""
    for side in (ATTACKER, DEFENDER):
        if fight.hits[side] != NO_HITS:
            losses.settle(state, fight, side, referee)
            return
    stage = fight.stage
    # A defender whom a card has stunned still gets to answer it.
    at_stake = fight.battle and (stage is not _CARDS or state.edition.no_answer_when_stunned)
    if stage is _DONE:
        state.fight = None
    elif at_stake and not (any(state.invaders[fight.place]) and any(state.active[fight.place])):
        conquest.conclude(state, fight, referee)
    elif stage is _CARDS:
        fight.stage = _RANGED if fight.battle else _SHOT
        when = Timing.DEFEND if fight.battle else Timing.BOMBARDED
        cards.open_window(state, [dice.sides(state, fight.place)[DEFENDER]], when, referee)
    elif stage is _SHOT:
        bombarding.shoot(state, fight, referee)
    elif stage in (_RANGED, _MELEE):
        if stage is _RANGED:
            fight.round, fight.rolls = fight.round + 1, ()
        fight.stage = _MELEE if stage is _RANGED else _ATTACKER_RETREATS
        _roll(state, fight, stage is _RANGED, referee)
    else:
        attacker = stage is _ATTACKER_RETREATS
        fight.stage = _DEFENDER_RETREATS if attacker else _RANGED
        retreating.consider(state, fight, ATTACKER if attacker else DEFENDER, referee)


def _roll(state: State, fight: Fight, ranged: bool, referee: Referee) -> None:
    squads = (state.invaders[fight.place], state.active[fight.place])
    for side in (ATTACKER, DEFENDER):
        if number := squads[side].ranged if ranged else squads[side].melee:
            throw = dice.in_battle(
                state, fight.place, side, ranged, sum(squads[side]) - sum(squads[1 - side])
            )
            rolls, fight.hits[1 - side] = throw.roll(number, referee.chance)
            fight.rolls += (tuple.__new__(Roll, (side, ranged, tuple(rolls), throw.stun, throw.knockout)),)
            if not referee.silent:
                referee.tell(story.rolled(state, fight, fight.rolls[-1], throw), routine=True)
