"""Why a move is worth making, from the position."""

from collections.abc import Hashable

from engines.core.choices import Path
from engines.core.walking import Step
from engines.core.words import count, listing
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import (
    attacks,
    buying,
    contests,
    descriptions,
    flow,
    point_sharing,
    tactics,
)
from engines.games.playmobattle.phases.question_subjects import (
    Acting,
    Activating,
    Attacking,
    Bidding,
    Buying,
    Fortifying,
    Guarding,
    Locking,
    Moving,
    Splitting,
    Toppling,
)
from engines.games.playmobattle.state import Phase, State


def idea(state: State, path: Path) -> Hashable:
    """The move's idea: one box at any price, or one kind of action by one box."""
    picks_a_box = state.phase in (Phase.LOCKED, Phase.ACTIONS) and not state.turn
    return path[: 1 + picks_a_box]


def advice(state: State, seat: int, move: Step) -> str:
    """A hint for the move. It goes by the move's last question, whose subject holds what came before."""
    asked = Step(flow.menu(state, seat)).follow(move.path[:-1]).menu
    assert asked is not None
    token, names = move.path[-1], state.shelf.names
    picked = state.shelf.places.get(token, 0)
    if token == "pass":
        return _passing(state, seat)
    if token == "done" and state.sharing:
        return f"Drop the last {count(state.sharing.points, 'point')}, and keep the statistics as they are."
    match asked.about:
        case Buying():
            return _purchase(state, picked, dict(buying.offers(state, seat))[picked])
        case Bidding(at):
            points = state[at].hit_points
            return f"Bid ${token} for {descriptions.whose(state, at)}. You gain {points} HP, and they lose as many."
        case Activating():
            return "Collect with all your Locked boxes. It costs them nothing, and money buys hit points."
        case Acting(turn):
            return _plain_action(state, seat, turn.at, token)
        case Attacking(at, stat):
            return _attack(state, at, picked, stat)
        case Toppling(at):
            box = descriptions.whose(state, picked)
            return f"Topple {box} with {names[at]}. It needs no Test, and costs them {state[picked].hit_points} HP."
        case Guarding(at):
            return _guard(state, at, picked)
        case Fortifying(at):
            if state[picked].given_lock:
                return f"Unlock {state.label(picked)} with {names[at]}, so that it can Move and Evade again."
            return f"Lock {state.label(picked)} with {names[at]}. {_free_action(state, picked)}"
        case Splitting() as about:
            return _split(state, seat, about, int(token))
        case Moving(at) if token == "stay":
            return f"Evade {descriptions.whose(state, at, seat)}. It fits nowhere, so nothing changes."
        case Moving(at):
            return _relocation(state, seat, at, picked)
        case Locking(at, end) if token == "lock":
            box = f"{descriptions.whose(state, at, seat)} to {names[end]}"
            if state[at].locked:
                return f"Push {box} and Lock it again. That destroys it, with its {state[at].hit_points} HP."
            return f"Move {box} and Lock it there. {_free_action(state, at)}"
        case Locking(at, end):
            return _relocation(state, seat, at, end)
    return "Report what the customer did, so that the shelf here matches the real one."


def _passing(state: State, seat: int) -> str:
    if state.phase is Phase.ACTIONS:
        return "Pass, to see what the others do first. If they all pass too, your unused boxes lose their go."
    later = "to break a tie" if state.round == state.last_round else "for a better box later"
    return f"Pass, and keep your ${state.money[seat]} {later}."


def _purchase(state: State, at: int, cost: int) -> str:
    unit = state[at]
    gains = [f"adds {unit.hit_points} HP to your score"]
    if state.round < state.last_round:
        goes = 1 + unit.locked + (unit.box.kind is Kind.LARGE)
        dollars, combat = tactics.takings(state, unit) * goes, unit.stat(Stat.COMBAT)
        times = f" ({goes} actions × ${dollars // goes})" if goes > 1 else ""
        if dollars > 2:
            gains.append(f"can collect ${dollars} a round{times}")
        if combat > 5:
            gains.append(f"Strikes for {combat}")
    worked, catch = buying.reckoning(state, at, cost), buying.catch(state, at, cost)
    return f"Buy {state.label(at)} for ${cost}{worked and f' ({worked})'}. It {listing(gains)}.{catch and f' {catch}.'}"


def _plain_action(state: State, seat: int, at: int, token: str) -> str:
    box = state.label(at)
    if token == "collect":
        dollars = tactics.takings(state, state[at])
        return f"Collect ${dollars} with {box}. You then have ${state.money[seat] + dollars} to buy hit points with."
    if token == "reach":
        targets = listing((state.shelf.names[o] for o in tactics.newly_in_reach(state, at)[:3]), "or", "")
        return f"Use Reach with {box}, so that it can attack {targets or 'two spaces away'}."
    return f"End the go of {box}, and leave its neighbours as they are."


def _attack(state: State, at: int, target: int, stat: Stat) -> str:
    victim, damage = state[target], state[at].stat(Stat.COMBAT)
    if stat is Stat.INFLUENCE:
        gain = f"it loses its go, in which it could collect ${tactics.takings(state, victim)}"
    elif damage < victim.hit_points:
        gain = f"they lose {damage} HP"
    else:
        gain = f"it is destroyed, with its last {victim.hit_points} HP"
    test, box = contests.contest(state, at, target, stat), descriptions.whose(state, target)
    return f"{attacks.NAMES[stat]} {box} with {state.shelf.names[at]}. {test}, so {gain}."


def _guard(state: State, at: int, ward: int) -> str:
    now, then = tactics.guarding(state, at, ward)
    box = descriptions.whose(state, ward, state[at].owner)
    effect = (
        f"then resists Strikes with Combat {then} instead of {now}" if then != now else "resists as before"
    )
    return f"Guard {box} with {state.shelf.names[at]}. It {effect}."


def _free_action(state: State, at: int) -> str:
    return f"A Locked box has a free action each round, and this one can collect ${tactics.takings(state, state[at])}."


def _split(state: State, seat: int, about: Splitting, number: int) -> str:
    at, to, _, sign, stat = about
    assert stat is not None
    names, before = state.shelf.names, state[to].stat(stat)
    shift = f"from {before} to {before + sign * number}"
    actions = listing(point_sharing.uses(state, about, stat))
    if sign < 0:
        box = descriptions.whose(state, to)
        return f"Intimidate {box} with {names[at]}. Its {stat.word} falls {shift}, which makes it weaker at {actions}."
    enemies = [foe for foe in contests.foes(state, to) if foe >= len(state.shelf.rack)]
    opened = [names[foe] for foe in enemies if -number < contests.margin(state, to, foe, stat) <= 0]
    fierce = contests.force(state, state[to], stat) != before
    why = f"That helps it to {actions}, and to resist, this round."
    if opened and not fierce and state[to].owner == seat:
        why = f"It then beats {listing(opened[:3])} in that Test."
    raised = f"its {stat.word}" if at == to else f"the {stat.word} of {descriptions.whose(state, to, seat)}"
    return f"Focus with {state.label(at)} to raise {raised} {shift}. {why}"


def _relocation(state: State, seat: int, at: int, end: int) -> str:
    after, names = state.clone(), state.shelf.names
    after.swap(at, end)
    if state[at].owner != seat:
        own = [names[o] for o in after.adjacent(end) if after[o].owner == seat]
        there = f"next to your {listing(own[:3])}" if own else "next to none of your boxes"
        return f"Evade {descriptions.whose(state, at)} and push it to {names[end]}, where it is {there}."
    prey = [names[o] for o in attacks.wins(after, end).get(attacks.HARMFUL[0], [])]
    for_sale = sum(after[o].owner is None for o in after.adjacent(end))
    why = f"can Strike {listing(prey[:3], 'or')}" if prey else f"has {count(for_sale, 'neighbour')} to buy"
    return f"Move {state.label(at)} to {names[end]}, where it {why}."
