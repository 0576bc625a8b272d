"""Playing secret plans and faction cards (PGE-28)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, Option, Play
from engines.core.events import Referee
from engines.core.messages import Message
from engines.core.words import who
from engines.games.empires.effects import (
    IN_BATTLE,
    Boost,
    Cancel,
    Draw,
    Gain,
    Leave,
    Lure,
    Muster,
    Rally,
    Score,
    Stun,
    Timing,
    Token,
    Volley,
)
from engines.games.empires.pack import Card
from engines.games.empires.phases import card_words, deck, scoring, standing_orders
from engines.games.empires.phases.card_words import Hindrance
from engines.games.empires.phases.combat import bombarding
from engines.games.empires.state import ATTACKER, DEFENDER, Ask, Fight, Hits, Source, Stage, State
from engines.games.empires.units import NOBODY


def held(state: State, seat: int, when: Timing) -> list[Card]:
    empire = state.empires[seat]
    found = []
    for card in empire.plans:
        if card.when is when:
            found.append(card)
    return found if empire.played_card else found + empire.faction.cards_at[when]


def may_hold(state: State, seat: int, when: Timing) -> bool:
    """Whether the seat could hold a card with that timing, as far as the others know.

    The seat is asked whenever this is true, so being asked reveals nothing.
    """
    empire = state.empires[seat]
    return bool(empire.hand_size or (not empire.played_card and empire.faction.cards_at[when]))


def option(state: State, seat: int, card: Card) -> Choice:
    """The choice that plays a card in recruitment or on one's turn, where it may need a place."""
    places = _places(state, seat, card)
    if places is None:
        return choice(state, seat, card)
    if not places:
        return LazyChoice(card.id, card_words.blocked, card, Hindrance.NO_PLACE, blocked=True)

    def on(at: int) -> Choice:
        effect = partial(play, state, seat, card, at)
        return LazyChoice(state.ground.tokens[at], card_words.place, state, card, at, play=effect)

    def where() -> Menu:
        return LazyMenu(Each(on, places), card_words.ask_where, state, seat, card, always_ask=True)

    return LazyChoice(card.id, card_words.choosing, state, seat, card, then=where)


def choice(state: State, seat: int, card: Card, effect: Play | None = None) -> Choice:
    """The choice that plays a card that needs no place chosen, or that has that `effect` instead."""
    if why := _useless(state, seat, card):
        return LazyChoice(card.id, card_words.blocked, card, why, blocked=True)
    effect = effect or partial(play, state, seat, card, state.fight.place if state.fight else 0)
    return LazyChoice(card.id, card_words.playing, state, seat, card, play=effect)


def _useless(state: State, seat: int, card: Card) -> Hindrance | None:
    deed = card.does
    if type(deed) is Score and scoring.holdings(state, seat)[deed.holding] < deed.least:
        return Hindrance.TOO_LITTLE_LAND
    if type(deed) is Rally and state.fight and not any(state.stunned[state.fight.place]):
        return Hindrance.NOBODY_STUNNED
    if type(deed) is Cancel and state.fight and state.fight.stage is Stage.DONE:
        return Hindrance.SHOT_MISSES
    if type(deed) is Draw and not state.edition.idle_cards_are_played:
        empire = state.empires[seat]
        if card not in empire.plans and empire.hand_size >= state.pack.numbers.hand:
            return Hindrance.FULL_HAND
    return None


def _places(state: State, seat: int, card: Card) -> list[int] | None:
    if card.when is not Timing.TURN:
        return None
    own, ground = state.territories(seat), state.ground
    match card.does:
        case Lure(lure=steps):
            return [ground.layout.clockwise(state.teacher, step) for step in range(1, steps + 1)]
        case Stun():
            near = {other for place in own for other in ground.near[place]} - {*own, *state.off_limits(seat)}
            return [place for place in sorted(near) if any(state.active[place])]
        case Rally():
            return [place for place in own if any(state.stunned[place])]
        case Leave(leave=Token.PUDDLE):
            return [
                place for place in ground.places if not any(state.active[place].plus(state.stunned[place]))
            ]
        case Volley():
            return [place for place in own if place not in state.silenced]
        case Leave() | Muster():
            return list(own)
    return None


def play(state: State, seat: int, card: Card, place: int, referee: Referee) -> None:
    if not referee.silent:
        card_words.tell_played(state, seat, card, place if _places(state, seat, card) else None, referee)
    deck.spend(state, seat, card)
    if card.when is Timing.RECRUIT:
        reopen_purchase(state, seat, referee)
    _resolve(state, seat, card, place, referee)
    goes_on = not state.edition.one_card_at_a_time and may_hold(state, seat, card.when)
    if state.asked is Ask.REACTION and seat in state.waiting and not goes_on:
        state.waiting.remove(seat)


def reopen_purchase(state: State, seat: int, referee: Referee) -> None:
    """Cancels a finished purchase, so that the seat chooses its units again with its new budget."""
    if state.empires[seat].cart is not None:
        state.empires[seat].cart = None
        if seat not in state.waiting:
            state.waiting = sorted([*state.waiting, seat])
            if not referee.silent:
                referee.log(Message("{player} is recruiting again.", player=who(seat)))


def _resolve(state: State, seat: int, card: Card, place: int, referee: Referee) -> None:
    """Applies the card's effect."""
    empire, fight, side = state.empires[seat], state.fight, ATTACKER if seat == state.turn else DEFENDER
    match card.does:
        case Gain(gain=popularity):
            empire.popularity += popularity
        case Draw(draw=number):
            deck.draw(state, seat, number, deck.Cause.CARD, referee)
        case Score(score=points):
            empire.card_points += state.score(seat, Source.CARDS, points)
        case Boost() if fight and card.when in IN_BATTLE:
            fight.boosts[side] += (card,)
        case Boost(boost=perk):
            empire.boosts += (card,)
            if card.when is Timing.TURN:
                bombarding.add_shooters(state, seat, perk.shots)
        case Muster(muster=squad):
            state.muster(seat, place, squad)
        case Rally():
            state.active[place], state.stunned[place] = state.active[place].plus(state.stunned[place]), NOBODY
        case Stun(stun=stuns):
            if fight is None:
                state.fight = fight = Fight(place, Stage.DONE, battle=False, by_card=True)
                state.waiting = []
            fight.hits[1 - side] = Hits(stuns=fight.hits[1 - side].stuns + stuns)
        case Volley(volley=shots):
            state.shots[place] = state.shots.get(place, 0) + shots
        case Leave(leave=token):
            state.tokens += ((place, token),)
        case Lure():
            state.teacher = place
        case Cancel():
            if fight:
                fight.stage, state.shots[fight.source] = Stage.DONE, 0
                state.silenced += () if state.edition.extra_shots_unchecked else (fight.source,)
        case unknown:
            assert_never(unknown)


def open_window(state: State, seats: Sequence[int], when: Timing, referee: Referee) -> None:
    """Lets these seats answer with cards.

    Standing orders answer at once. "Ask me" always waits, so that waiting tells nothing about a hand.
    """
    asked, neutral = [], state.players
    for seat in seats:
        if seat == neutral:
            continue
        if state.empires[seat].orders.ask:
            asked.append(seat)
            continue
        while card := _first_armed(state, seat, when):
            play(state, seat, card, state.fight.place if state.fight else 0, referee)
            if state.edition.one_card_at_a_time:
                break
    state.ask(Ask.REACTION, *asked)


def _first_armed(state: State, seat: int, when: Timing) -> Card | None:
    for card in held(state, seat, when):
        if standing_orders.fires(state, seat, card) and not _useless(state, seat, card):
            return card
    return None


def reaction_menu(state: State, seat: int) -> Menu:
    def decline(referee: Referee) -> None:
        state.waiting.remove(seat)

    when = Timing.PRESTIGE
    if state.fight:
        when = Timing.DEFEND if state.fight.battle else Timing.BOMBARDED
    options: list[Option] = [partial(choice, state, seat, card) for card in held(state, seat, when)]
    options.append(lambda: LazyChoice("no card", card_words.no_card, play=decline, passes=True))
    return LazyMenu(options, card_words.ask_for_reaction, state, secret=True, always_ask=True)
