"""Leaving a battle (PGE-22)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.core.messages import Message
from engines.games.empires import words
from engines.games.empires.effects import Token
from engines.games.empires.phases import picking, standing_orders
from engines.games.empires.phases.combat import battle_words, dice, sides, story
from engines.games.empires.phases.question_subjects import Party
from engines.games.empires.state import ATTACKER, Ask, Fight, State
from engines.games.empires.units import DEAREST_FIRST, NOBODY, Squad


def havens(state: State, seat: int, place: int) -> list[int]:
    """Where the seat can retreat to, the safest first: not under attack, then strongest.

    The neutral Empire has nowhere (PGE-35).
    """
    if seat == state.players and not state.edition.neutral_retreats:
        return []
    ways = state.ground.paths[state.powers(seat).wades].ways
    tokens = () if state.edition.puddles_take_retreats else state.tokens
    own = [o for o in ways[place] if state.owners[o] == seat and (o, Token.PUDDLE) not in tokens]
    return sorted(own, key=lambda other: (other in state.invaders, -sum(state.active[other])))


def consider(state: State, fight: Fight, side: int, referee: Referee) -> None:
    seat, attacker = dice.sides(state, fight.place)[side], side == ATTACKER
    squad, forced = sides.standing(state, fight, side), attacker and dice.is_deadlock(state, fight)
    if attacker and fight.to_the_end and not forced:
        return
    if forced and not referee.silent:
        stalemate = Message("Neither side can win, so {player} must withdraw.", player=state.name(seat))
        referee.tell(stalemate, routine=True)
    asked = standing_orders.asks(state, seat, present=attacker)
    if not (
        forced
        or asked
        or standing_orders.flees(state.empires[seat].orders, squad, sides.standing(state, fight, 1 - side))
    ):
        return
    ways = havens(state, seat, fight.place)
    if ways and asked:
        state.ask(Ask.RETREAT, seat)
    elif ways:
        if not (forced or referee.silent):
            referee.log(Message("{player} has standing orders to retreat.", player=state.name(seat)))
        _retreat(state, fight, side, ways[0], squad, _load(state, fight, side, squad), referee)
    elif forced:
        sides.remove(state, fight, side, squad)
        fight.tally(side, sum(squad))
        if not referee.silent:
            lost = Message(
                "{player} has no retreat, and loses {units}.",
                player=state.name(seat),
                units=words.squad(squad),
            )
            referee.tell(lost, routine=True)
    elif asked and fight.round == 1 and not referee.silent:
        referee.tell(Message("{player} has nowhere to retreat to.", player=state.name(seat)), routine=True)


def _load(state: State, fight: Fight, side: int, carriers: Squad) -> Squad:
    return sides.lying(state, fight, side).first(sum(carriers), DEAREST_FIRST)


def menu(state: State, seat: int) -> Menu:
    fight = state.fight
    assert fight
    side = dice.sides(state, fight.place).index(seat)
    squad, lying = sides.standing(state, fight, side), sides.lying(state, fight, side)

    def stay(referee: Referee) -> None:
        state.waiting = []

    def final(haven: int, going: Squad, last: picking.Amount, carried: Squad) -> Choice:
        play = partial(_retreat, state, fight, side, haven, going, carried)
        return LazyChoice(last.token, picking.describe, last, play=play)

    def carrying(haven: int, last: picking.Amount, going: Squad) -> Choice:
        if not any(lying):
            return final(haven, going, last, NOBODY)
        about, finish = Party(fight.place, haven, lying, carried=True), partial(final, haven, going)
        then = partial(picking.pick, lying, 0, sum(going), finish, about)
        return LazyChoice(last.token, picking.describe, last, then=then)

    def who(haven: int) -> Menu:
        party = Party(fight.place, haven, squad)
        everyone = partial(_retreat, state, fight, side, haven, squad, _load(state, fight, side, squad))
        options = picking.all_or_some(party, everyone, partial(carrying, haven))
        return LazyMenu(options, battle_words.ask_who_retreats, state, party)

    def way(haven: int) -> Choice:
        return LazyChoice(
            state.ground.tokens[haven], battle_words.haven, state, haven, then=partial(who, haven)
        )

    ways, forced = havens(state, seat, fight.place), side == ATTACKER and dice.is_deadlock(state, fight)
    options: list[Option] = []
    if not forced:
        options.append(lambda: LazyChoice("stay", battle_words.stay, play=stay))
        if side == ATTACKER and not state.edition.orders_always_answer:
            options.append(partial(standing_orders.to_the_end, state, fight.place, stay))
    options += [partial(way, haven) for haven in ways]
    return LazyMenu(options, battle_words.ask_to_retreat, state, fight, ways, forced)


def _retreat(
    state: State, fight: Fight, side: int, haven: int, squad: Squad, carried: Squad, referee: Referee
) -> None:
    seat = dice.sides(state, fight.place)[side]
    sides.remove(state, fight, side, squad)
    sides.set_lying(state, fight, side, sides.lying(state, fight, side).minus(carried))
    state.enter(seat, haven, squad)
    state.trace(seat, (fight.place, haven), retreat=True)
    state.stunned[haven] = state.stunned[haven].plus(carried)
    if not any(sides.standing(state, fight, side)):
        state.waiting = []
    if not referee.silent:
        referee.tell(story.retreated(state, seat, haven, squad, carried), routine=True)
