"""Deploying, moving and defeating troops, taking Corra, and the elites' and perks' effects that these trigger."""

from collections.abc import Sequence

from engines.core.chance import FastChance
from engines.core.events import Referee
from engines.core.messages import Message
from engines.core.packs import Component
from engines.games.wroth import words
from engines.games.wroth.effects import Boon
from engines.games.wroth.pack import Elite, Feat
from engines.games.wroth.phases import news
from engines.games.wroth.scenarios import Hunt
from engines.games.wroth.state import Army, Blow, Mark, Piece, State

# How damage is divided: so many basic troops, and so much for each elite.
Wounds = tuple[int, tuple[tuple[Piece, int], ...]]


def take_corra(state: State, seat: int, wanted: int) -> int:
    """Gives the seat Corra, and returns how much. WRO-2: the pool can run dry. The automaton has no use for Corra."""
    taken = min(wanted, state.corra) if seat < state.players else 0
    state.corra -= taken
    state.armies[seat].corra += taken
    return taken


def price(state: State, seat: int, kind: Elite) -> int:
    cost = kind.cost - state.perk(seat).discount
    return cost if cost > 1 else 1


def pay_corra(seat: int, cost: int, state: State) -> None:
    state.corra += cost
    state.armies[seat].corra -= cost


def deploy(state: State, seat: int, region: int, wanted: int) -> int:
    army = state.armies[seat]
    number = min(wanted, army.reserve)
    army.reserve -= number
    army.troops[region] += number
    return number


def revive(state: State, seat: int, region: int, wanted: int) -> int:
    army = state.armies[seat]
    number = min(wanted, army.discard)
    army.discard -= number
    army.troops[region] += number
    return number


def deploy_elite(seat: int, kind: Elite, region: int, state: State, referee: Referee) -> None:
    army = state.armies[seat]
    if not referee.silent:
        news.deployed_elite(state, seat, region, kind, referee)
    army.pieces += (Piece(kind, region, kind.vitality),)
    army.troops[region] += 1
    state.mark(Mark(seat, region, None, False, 1))
    grant(state, seat, kind.rule.deployed, region, kind, referee)


def move(
    state: State, seat: int, source: int, region: int, basics: int, pieces: Sequence[Piece], referee: Referee
) -> None:
    army = state.armies[seat]
    number = basics + len(pieces)
    army.troops[source] -= number
    army.troops[region] += number
    state.mark(Mark(seat, region, source, False, number))
    for piece in pieces:
        _swap(army, piece, Piece(piece.kind, region, piece.vitality))
    for piece in pieces:
        grant(state, seat, piece.kind.rule.moved, region, piece.kind, referee)


def wound(state: State, victim: int, region: int, wounds: Wounds, referee: Referee) -> None:
    """Deals the wounds to the victim's troops (WRO-15).

    The automaton's basic troops go back to its reserve, so it never runs out.
    """
    army, (basics, hits) = state.armies[victim], wounds
    army.troops[region] -= basics
    if victim == state.players:
        army.reserve += basics
    else:
        army.discard += basics
    fallen = []
    for piece, damage in hits:
        left = piece.vitality - damage
        _swap(army, piece, Piece(piece.kind, piece.region, left) if left > 0 else None)
        if left <= 0:
            fallen.append(piece)
    army.troops[region] -= len(fallen)
    if state.scenario and isinstance(state.scenario.goal, Hunt) and victim == state.players:
        state.progress += len(fallen)
    for piece in fallen:
        grant(state, victim, piece.kind.rule.defeated, region, piece.kind, referee)


def card_of_perk(state: State, seat: int) -> Component:
    card = state.scenario if seat == state.players else state.armies[seat].feat
    assert card
    return card


def card_of_blow(state: State, blow: Blow) -> Elite | Feat:
    army = state.armies[blow.seat]
    card = next((kind for kind in army.faction.elites if kind.name == blow.cause), army.feat)
    assert card
    return card


def grant(
    state: State,
    seat: int,
    boon: Boon | None,
    region: int,
    card: Component,
    referee: Referee,
    *,
    routine: bool = False,
) -> None:
    """Applies a card's boon. Troops that come with every round are `routine` news."""
    if boon is None:
        return
    army, corra = state.armies[seat], take_corra(state, seat, boon.corra)
    if boon.points:
        army.earned = (*army.earned[:3], army.earned[3] + boon.points)
    if arrivals := deploy(state, seat, region, boon.deploy) + revive(state, seat, region, boon.revive):
        state.mark(Mark(seat, region, None, False, arrivals))
    if not referee.silent:
        player = state.name(seat)
        if corra:
            referee.log(
                Message(
                    "{player} takes {corra} for {card}.", player=player, corra=words.corra(corra), card=card
                )
            )
        if boon.points:
            scored = words.points(boon.points)
            referee.tell(
                Message("{player} scores {points} for {card}.", player=player, points=scored, card=card),
                vital=True,
            )
        if arrivals:
            told = Message(
                "{card} brings {troops} to {place} for {player}.",
                card=card,
                troops=army.faction.some(arrivals),
                place=state.place(region),
                player=state.called(seat),
            )
            referee.tell(told, routine=routine)
    if boon.defeat and region:
        victims = largest_enemies(state, seat, region)
        if seat < state.players and (len(victims) > 1 or state.blows):
            state.blows += (Blow(seat, region, boon.defeat, card.name),)
        elif victims:
            defeat(state, seat, card, victims[0], region, boon.defeat, referee)


def largest_enemies(state: State, seat: int, region: int) -> list[int]:
    """The enemies that have the largest force there, and a basic troop to lose."""
    sizes = {enemy: state.armies[enemy].troops[region] for enemy in state.enemies(seat)}
    largest = [enemy for enemy, size in sizes.items() if size == max(sizes.values())]
    if state.edition.ties_hit_lowest_seat:
        del largest[1:]
    return [enemy for enemy in largest if state.armies[enemy].basics(region)]


def settle_blows(state: State, referee: Referee) -> bool:
    """Deals the blows that need no choice. False while one waits for its owner."""
    while state.blows:
        victims = largest_enemies(state, state.blows[0].seat, state.blows[0].region)
        if len(victims) > 1:
            return False
        deal_first_blow(state, next(iter(victims), None), referee)
    return True


def suppose_blows(state: State) -> None:
    """Deals all blows on a copy, to judge or describe a move: each tie goes the first way."""
    referee = Referee(FastChance(0), silent=True)
    while not settle_blows(state, referee):
        blow = state.blows[0]
        deal_first_blow(state, largest_enemies(state, blow.seat, blow.region)[0], referee)


def deal_first_blow(state: State, victim: int | None, referee: Referee) -> None:
    blow, state.blows = state.blows[0], state.blows[1:]
    if victim is not None:
        defeat(state, blow.seat, card_of_blow(state, blow), victim, blow.region, blow.troops, referee)


def defeat(
    state: State, seat: int, card: Component, victim: int, region: int, most: int, referee: Referee
) -> None:
    """Defeats up to that many basic troops by the seat's card. That is no attack."""
    number = min(most, state.armies[victim].basics(region))
    if not referee.silent:
        news.defeated_by_card(state, seat, card, victim, region, number, referee)
    state.mark(Mark(seat, region, None, True, number, victim))
    wound(state, victim, region, (number, ()), referee)


def _swap(army: Army, old: Piece, new: Piece | None) -> None:
    at = army.pieces.index(old)
    army.pieces = (*army.pieces[:at], *([new] if new else []), *army.pieces[at + 1 :])
