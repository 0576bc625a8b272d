"""Leaving a battle (PGE-22)."""

from __future__ import annotations

from functools import partial

from engines.core.choices import Choice, Menu, Option, Presume
from engines.core.events import Referee
from engines.core.forms import Shortcut
from engines.core.words import Text, sentence
from engines.games.empires import units
from engines.games.empires.effects import Token
from engines.games.empires.phases import amount_forms, standing_orders
from engines.games.empires.phases.combat import dice, losses, odds
from engines.games.empires.phases.question_subjects import Party, Scene
from engines.games.empires.state import ATTACKER, Ask, Fight, State
from engines.games.empires.units import CHEAPEST_FIRST, NOBODY, Squad


def havens(state: State, seat: int, place: int) -> list[int]:
    """Where the seat can retreat to, the safest first: not under attack, then strongest.

    The neutral Empire has nowhere (PGE-35).
    """
    if seat == state.players and not state.edition.neutral_retreats:
        return []
    ways = state.ground.near if state.powers(seat).wades else state.ground.ways
    tokens = () if state.edition.puddles_take_retreats else state.tokens
    own = [o for o in ways[place] if state.owners[o] == seat and (o, Token.PUDDLE) not in tokens]
    return sorted(own, key=lambda other: (other in state.invaders, -sum(state.active[other])))


def consider(state: State, fight: Fight, side: int, referee: Referee) -> None:
    seat, attacker = dice.sides(state, fight.place)[side], side == ATTACKER
    squad, forced = losses.standing(state, fight, side), attacker and dice.is_deadlock(state, fight)
    if forced:
        referee.tell(f"Neither side can win this, so {state.name(seat)} must withdraw.")
    elif attacker and fight.to_the_end:
        return
    asked = standing_orders.asks(state, seat, present=attacker)
    if not (
        forced
        or asked
        or standing_orders.flees(state.empires[seat].orders, squad, losses.standing(state, fight, 1 - side))
    ):
        return
    ways = havens(state, seat, fight.place)
    if asked and not ways and not forced and fight.round == 1:
        referee.tell(
            lambda: sentence(f"{state.name(seat)} has nowhere to retreat to, and must fight on"), routine=True
        )
    if ways and asked:
        state.ask(Ask.RETREAT, seat)
    elif ways:
        if not forced:
            referee.explain("standing orders")
            referee.tell(lambda: sentence(f"{state.name(seat)} has standing orders to retreat"), routine=True)
        _retreat(state, fight, side, ways[0], squad, _load(state, fight, side, squad), referee)
    elif forced:
        losses.remove(state, fight, side, squad)
        fight.tally(side, sum(squad))
        referee.tell(sentence(f"{state.name(seat)} has no retreat, and loses {squad}"))


def _load(state: State, fight: Fight, side: int, carriers: Squad) -> Squad:
    return losses.lying(state, fight, side).first(sum(carriers), reversed(CHEAPEST_FIRST))


def menu(state: State, seat: int) -> Menu:
    fight, ground = state.fight, state.ground
    assert fight
    side = dice.sides(state, fight.place).index(seat)
    squad, lying = losses.standing(state, fight, side), losses.lying(state, fight, side)

    def stay(referee: Referee) -> None:
        state.waiting = []

    def final(haven: int, going: Squad, token: str, label: str, carried: Squad) -> Choice:
        return Choice(token, label, play=partial(_retreat, state, fight, side, haven, going, carried))

    def carrying(haven: int, token: str, label: str, going: Squad) -> Choice:
        if not any(lying):
            return final(haven, going, token, label, NOBODY)
        about, finish = Party(fight.place, haven, lying), partial(final, haven, going)
        purpose = "that are stunned do they carry"
        return Choice(token, label, then=partial(units.pick, lying, 0, sum(going), purpose, finish, about))

    def who(haven: int) -> Menu:
        carried, about = _load(state, fight, side, squad), Party(fight.place, haven, squad)
        everyone = partial(_retreat, state, fight, side, haven, squad, carried)
        some = partial(units.pick, squad, 1, 99, "retreat", partial(carrying, haven), about)
        options = [
            partial(
                Choice,
                "all",
                "All",
                lambda: f"carrying {carried} (stunned)" if any(carried) else "",
                play=everyone,
            ),
            partial(Choice, "some", "Some…", then=some),
        ]
        form = partial(amount_forms.split, squad, "retreat")
        return Menu(f"Who retreats to {ground.labels[haven]}?", options, about=about, form=form)

    def way(haven: int) -> Choice:
        name = ground.labels[haven]
        return Choice(
            ground.tokens[haven],
            ground.layout.names[haven],
            f"retreat to {name}",
            partial(who, haven),
            presume=Presume.FIRST,
        )

    def shortcuts() -> list[Shortcut]:
        return [Shortcut(f"Retreat to {ground.layout.names[p]}", (ground.tokens[p], "all")) for p in ways]

    ways = havens(state, seat, fight.place)
    options: list[Option] = [partial(way, haven) for haven in ways]
    prompt: Text = "Neither side can win, so you must withdraw. Where to?"
    if not (side == ATTACKER and dice.is_deadlock(state, fight)):
        fighting: list[Option] = [
            partial(Choice, "stay", "Stay and fight", play=stay, outcome="one more clash")
        ]
        if side == ATTACKER and not state.edition.orders_always_answer:
            fighting.append(partial(standing_orders.to_the_end, state, fight.place, stay))
        options, prompt = [*fighting, *options], partial(_stay_or_go, state, fight, side)
    return Menu(prompt, options, otherwise="Only some…", about=Scene.RETREAT, shortcuts=shortcuts)


def _stay_or_go(state: State, fight: Fight, side: int) -> str:
    outlook = f" {odds.in_words(state, fight.place, state.invaders[fight.place])}" if side == ATTACKER else ""
    return f"Stay in {state.ground.labels[fight.place]}, or retreat?{outlook}"


def _retreat(
    state: State, fight: Fight, side: int, haven: int, squad: Squad, carried: Squad, referee: Referee
) -> None:
    seat = dice.sides(state, fight.place)[side]
    losses.remove(state, fight, side, squad)
    losses.set_lying(state, fight, side, losses.lying(state, fight, side).minus(carried))
    state.enter(seat, haven, squad)
    state.trace(seat, fight.place, haven, retreat=True)
    state.stunned[haven] = state.stunned[haven].plus(carried)
    if not any(losses.standing(state, fight, side)):
        state.waiting = []
    if not referee.silent:
        load = f", carrying {carried}" if any(carried) else ""
        referee.tell(
            sentence(f"{state.name(seat)} retreats to {state.ground.labels[haven]} with {squad}{load}")
        )
