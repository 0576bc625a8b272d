"""Leaving a battle (PGE-22)."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import sentence
from engines.games.empires import dice, losses, orders, units
from engines.games.empires.state import Ask, Fight, State
from engines.games.empires.units import CHEAPEST_FIRST, NOBODY, Squad


def havens(state: State, seat: int, place: int) -> list[int]:
    """The safest first: not under attack, then strongest."""
    ways = state.ground.near if state.powers(seat).wades else state.ground.ways
    own = [other for other in ways[place] if state.owners[other] == seat]
    return sorted(own, key=lambda other: (other in state.invaders, -sum(state.active[other])))


def consider(state: State, fight: Fight, side: int, referee: Referee) -> None:
    seat = dice.sides(state, fight.place)[side]
    own, squad = state.empires[seat].orders, losses.standing(state, fight, side)
    if own.ask:
        if havens(state, seat, fight.place):
            state.ask(Ask.RETREAT, seat)
    elif orders.flees(own, squad, losses.standing(state, fight, 1 - side)):
        for haven in havens(state, seat, fight.place)[:1]:
            _retreat(state, fight, side, haven, squad, _load(state, fight, side, squad), referee)


def _load(state: State, fight: Fight, side: int, carriers: Squad) -> Squad:
    return losses.lying(state, fight, side).first(sum(carriers), reversed(CHEAPEST_FIRST))


def menu(state: State, seat: int) -> Menu:
    fight, ground = state.fight, state.ground
    assert fight
    side = dice.sides(state, fight.place).index(seat)
    squad, lying = losses.standing(state, fight, side), losses.lying(state, fight, side)

    def stay(referee: Referee) -> None:
        state.waiting = []

    def final(haven: int, going: Squad, token: str, carried: Squad) -> Choice:
        return Choice(token, token, play=partial(_retreat, state, fight, side, haven, going, carried))

    def carrying(haven: int, token: str, going: Squad) -> Choice:
        if not any(lying):
            return final(haven, going, token, NOBODY)
        purpose = "that are stunned do they carry"
        return Choice(
            token,
            token,
            then=partial(units.pick, lying, 0, sum(going), purpose, partial(final, haven, going)),
        )

    def who(haven: int) -> Menu:
        carried = _load(state, fight, side, squad)
        everyone = partial(_retreat, state, fight, side, haven, squad, carried)
        options = [
            partial(Choice, "all", "All", f"{squad}, carrying {carried}", play=everyone),
            partial(
                Choice,
                "some",
                "Some…",
                then=partial(units.pick, squad, 1, 99, "retreat", partial(carrying, haven)),
            ),
        ]
        return Menu(f"Who retreats to {ground.labels[haven]}?", options)

    options: list[Option] = [
        partial(Choice, ground.tokens[haven], ground.labels[haven], then=partial(who, haven))
        for haven in havens(state, seat, fight.place)
    ]
    options.append(partial(Choice, "stay", "Stay and fight", play=stay, tone=Tone.QUIET))
    foes = losses.standing(state, fight, 1 - side)
    return Menu(
        f"In {ground.labels[fight.place]} you have {squad}, against {foes}. Retreat, and where to?",
        options,
        on_map=True,
    )


def _retreat(
    state: State, fight: Fight, side: int, haven: int, squad: Squad, carried: Squad, referee: Referee
) -> None:
    seat = dice.sides(state, fight.place)[side]
    losses.remove(state, fight, side, squad)
    losses.set_lying(state, fight, side, losses.lying(state, fight, side).minus(carried))
    state.enter(seat, haven, squad)
    state.stunned[haven] = state.stunned[haven].plus(carried)
    if not any(losses.standing(state, fight, side)):
        state.waiting = []
    if not referee.silent:
        load = f", carrying {carried}" * any(carried)
        referee.tell(
            sentence(f"{state.name(seat)} retreats to {state.ground.labels[haven]} with {squad}{load}")
        )
