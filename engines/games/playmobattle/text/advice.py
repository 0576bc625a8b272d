"""Why a move is worth making, from the position."""

from collections.abc import Hashable

from engines.core.choices import Path
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.walking import Step
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import flow, forecasts, prices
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
from engines.games.playmobattle.phases.wording import buying, points
from engines.games.playmobattle.phases.wording.boxes import whose
from engines.games.playmobattle.state import Phase, State

_MOST_NAMED, _GOOD_TAKINGS, _GOOD_COMBAT = 3, 3, 6


def idea(state: State, path: Path) -> Hashable:
    """The move's idea: one box at any price, or one kind of action by one box."""
    picks_a_box = state.phase in (Phase.LOCKED, Phase.ACTIONS) and not state.turn
    return path[: 1 + picks_a_box]


def advice(state: State, seat: int, move: Step) -> Text:
    """A hint for the move. It goes by the move's last question, whose subject holds what came before."""
    asked = Step(flow.menu(state, seat)).follow(move.path[:-1]).menu
    assert asked is not None
    token = move.path[-1]
    picked = state.shelf.places.get(token, 0)
    if token == "pass":
        return _passing(state, seat)
    if token == "done" and state.sharing:
        return Plural("Drop the last point.", "Drop the last {n} points.", state.sharing.points)
    match asked.about:
        case Buying():
            return _purchase(state, picked, prices.offers(state, seat)[picked])
        case Bidding(at):
            return Message(
                "Bid ${price} for {box}. You gain {n} HP, and they lose as many.",
                price=int(token),
                box=whose(state, at),
                n=state[at].hit_points,
            )
        case Activating():
            return Message("Collect with all your Locked boxes. Money buys hit points.")
        case Acting(turn):
            return _plain_action(state, seat, turn.at, token)
        case Attacking(at, stat):
            return _attack(state, at, picked, stat)
        case Toppling(at):
            return Message(
                "Topple {target} with {box}. It always works, and costs them {n} HP.",
                target=whose(state, picked),
                box=state.shelf.names[at],
                n=state[picked].hit_points,
            )
        case Guarding(at):
            return _guard(state, at, picked)
        case Fortifying(at):
            return _fortify(state, at, picked)
        case Splitting(stat=Stat() as stat) as about:
            return _split(state, about, stat, int(token))
        case Moving(at) if token == "stay":
            return Message("Evade {box}. It fits nowhere, so nothing changes.", box=whose(state, at, seat))
        case Moving(at):
            return _relocation(state, seat, at, picked, pushed="evade" in move.path)
        case Locking(at, end) if token == "lock":
            return _lock(state, seat, at, end)
        case Locking(at, end):
            return _relocation(state, seat, at, end, pushed="evade" in move.path)
    return Message("Report what the customer did, so that the shelf here matches the real one.")


def _passing(state: State, seat: int) -> Text:
    if state.phase is Phase.ACTIONS:
        return Message(
            "Pass, to see what the others do. If they all pass too, your unused boxes lose their go."
        )
    if state.round == state.last_round:
        return Message("Pass, and keep your ${n} to break a tie.", n=state.money[seat])
    return Message("Pass, and keep your ${n} for a better box later.", n=state.money[seat])


def _purchase(state: State, at: int, cost: int) -> Text:
    unit = state[at]
    gain = Message(
        "Buy {box} for ${price}, to gain {n} HP.", box=state.label(at), price=cost, n=unit.hit_points
    )
    if state.round == state.last_round:
        return gain
    dollars = state.takings(at) * (1 + unit.locked + (unit.box.kind is Kind.LARGE))
    combat = unit.stat(Stat.COMBAT)
    if unit.box.kind is Kind.SPECIAL:
        return Joined([gain, Message("It is next to every box, but any enemy can destroy it.")])
    if price := buying.price_to_rivals(state, at, cost):
        return Joined([gain, Message("A rival can take it for ${n}.", n=price)])
    if combat >= _GOOD_COMBAT:
        return Joined(
            [gain, Message("It Strikes for {n}, and collects ${dollars} a round.", n=combat, dollars=dollars)]
        )
    if dollars >= _GOOD_TAKINGS:
        return Joined([gain, Message("It can collect ${n} a round.", n=dollars)])
    return gain


def _plain_action(state: State, seat: int, at: int, token: str) -> Text:
    box = state.label(at)
    if token == "collect":
        return Message(
            "Collect ${n} with {box}. You then have ${total} to buy hit points with.",
            n=state.takings(at),
            box=box,
            total=state.money[seat] + state.takings(at),
        )
    if token != "reach":
        return Message("End the go of {box}.", box=box)
    if gained := _named(state, forecasts.newly_in_reach(state, at)):
        return Message("Use Reach with {box}. It then has {targets} in range.", box=box, targets=gained)
    return Message("Use Reach with {box}, so that it can attack two spaces away.", box=box)


def _named(state: State, boxes: list[int]) -> Listing:
    return Listing([state.shelf.names[at] for at in boxes[:_MOST_NAMED]])


def _attack(state: State, at: int, other: int, stat: Stat) -> Text:
    box, target = state.shelf.names[at], whose(state, other)
    if stat is Stat.INFLUENCE:
        return Message(
            "Manipulate {target} with {box}. It then loses its go this round.", target=target, box=box
        )
    damage, has = state[at].stat(Stat.COMBAT), state[other].hit_points
    if damage < has:
        return Message("Strike {target} with {box}. They lose {n} HP.", target=target, box=box, n=damage)
    return Message(
        "Strike {target} with {box}. That destroys it, with its last {n} HP.", target=target, box=box, n=has
    )


def _guard(state: State, at: int, ward: int) -> Text:
    box, target = state.shelf.names[at], whose(state, ward, state[at].owner)
    if not forecasts.guard_matters(state, at, ward):
        return Message("Guard {target} with {box}. That changes nothing.", target=target, box=box)
    now, then = forecasts.under_guard(state, at, ward)
    return Message(
        "Guard {target} with {box}. It then defends against Strikes with {then} instead of {now}.",
        target=target,
        box=box,
        then=then,
        now=now,
    )


def _fortify(state: State, at: int, friend: int) -> Text:
    box, target = state.shelf.names[at], state.label(friend)
    if state[friend].given_lock:
        return Message(
            "Unlock {target} with {box}, so that it can Move and Evade again.", target=target, box=box
        )
    return Joined([Message("Lock {target} with {box}.", target=target, box=box), _free_action(state, friend)])


def _lock(state: State, seat: int, at: int, end: int) -> Text:
    box, space = whose(state, at, seat), state.shelf.names[end]
    if state[at].locked:
        return Message("Push {box} to {space} and Lock it again. That destroys it.", box=box, space=space)
    locking = Message("Take {box} to {space} and Lock it there.", box=box, space=space)
    return Joined([locking, _free_action(state, at)]) if state[at].owner == seat else locking


def _free_action(state: State, at: int) -> Text:
    return Message("It then has a free action each round, such as collecting ${n}.", n=state.takings(at))


def _split(state: State, about: Splitting, stat: Stat, number: int) -> Text:
    at, to, _, sign, _ = about
    box, target = state.shelf.names[at], whose(state, to, state[at].owner)
    figure = words.figure(stat, state[to].stat(stat) + sign * number)
    won, actions = points.newly_won(state, about, stat, 0, number), Listing(points.uses(state, about, stat))
    if sign < 0:
        does = Message(
            "Intimidate {target} with {box}, down to {figure}.", target=target, box=box, figure=figure
        )
        if won:
            return Joined([does, Message("Your {boxes} can then beat it.", boxes=won)])
        return Joined([does, Message("That weakens its {actions}.", actions=actions)]) if actions else does
    if at == to:
        does = Message("Focus with {box}, up to {figure}.", box=target, figure=figure)
    else:
        does = Message("Focus with {box} on {target}, up to {figure}.", box=box, target=target, figure=figure)
    if won:
        return Joined([does, Message("It then beats {boxes}.", boxes=won)])
    if actions:
        return Joined([does, Message("That strengthens its {actions} this round.", actions=actions)])
    return Joined([does, Message("That helps it to defend this round.")])


def _relocation(state: State, seat: int, at: int, end: int, *, pushed: bool) -> Text:
    after = state.clone()
    after.swap(at, end)
    box, space, near = whose(state, at, seat), state.shelf.names[end], after.adjacent(end)
    if pushed:
        if own := _named(state, [other for other in near if after[other].owner == seat]):
            return Message("Push {box} to {space}, next to your {boxes}.", box=box, space=space, boxes=own)
        return Message("Push {box} to {space}, away from your boxes.", box=box, space=space)
    if prey := _named(state, forecasts.on_arrival(state, at, end)):
        return Message(
            "Move {box} to {space}, where its Strike beats {boxes}.", box=box, space=space, boxes=prey
        )
    return Plural(
        "Move {box} to {space}, where it has {n} neighbour to buy.",
        "Move {box} to {space}, where it has {n} neighbours to buy.",
        sum(after[other].owner is None for other in near),
        box=box,
        space=space,
    )
