"""The few ways in which troops and Corra change hands, and what elites and perks do when they happen."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.events import Referee
from engines.core.words import listing
from engines.games.wroth.effects import Boon
from engines.games.wroth.pack import Elite, Hunt
from engines.games.wroth.state import Army, Blow, Mark, Piece, State

# How damage is divided: so many basic troops, and so much for each elite.
Wounds = tuple[int, tuple[tuple[Piece, int], ...]]


def party(army: Army, basics: int, pieces: Sequence[Piece]) -> str:
    return listing([*(piece.name for piece in pieces), *([army.faction.some(basics)] if basics else [])])


def take_corra(state: State, seat: int, wanted: int) -> int:
    """WRO-2: the pool can run dry. The automaton has no use for Corra."""
    taken = min(wanted, state.corra) if seat < state.players else 0
    state.corra -= taken
    state.armies[seat].corra += taken
    return taken


def pay_corra(state: State, seat: int, cost: int) -> None:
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


def deploy_elite(state: State, seat: int, kind: Elite, region: int, referee: Referee) -> None:
    army = state.armies[seat]
    army.pieces += (Piece(kind, region, kind.vitality),)
    army.troops[region] += 1
    state.mark(Mark(seat, region))
    grant(state, seat, kind.rule.deployed, region, kind.name, referee)


def move(
    state: State, seat: int, source: int, region: int, basics: int, pieces: Sequence[Piece], referee: Referee
) -> None:
    army = state.armies[seat]
    army.troops[source] -= basics + len(pieces)
    army.troops[region] += basics + len(pieces)
    state.mark(Mark(seat, region, source))
    for piece in pieces:
        _swap(army, piece, replace(piece, region=region))
    for piece in pieces:
        grant(state, seat, piece.kind.rule.moved, region, piece.kind.name, referee)


def wound(state: State, victim: int, region: int, wounds: Wounds, referee: Referee) -> None:
    """WRO-15. The automaton's basic troops go back to its reserve, so it never runs out."""
    army, (basics, hits) = state.armies[victim], wounds
    army.troops[region] -= basics
    if victim == state.players:
        army.reserve += basics
    else:
        army.discard += basics
    fallen = [piece for piece, damage in hits if damage >= piece.vitality]
    for piece, damage in hits:
        _swap(
            army, piece, replace(piece, vitality=piece.vitality - damage) if damage < piece.vitality else None
        )
    army.troops[region] -= len(fallen)
    if state.scenario and isinstance(state.scenario.goal, Hunt) and victim == state.players:
        state.progress += len(fallen)
    for piece in fallen:
        grant(state, victim, piece.kind.rule.defeated, region, piece.kind.name, referee)


def wounds_in_words(army: Army, wounds: Wounds) -> str:
    basics, hits = wounds
    fallen = [piece for piece, damage in hits if damage >= piece.vitality]
    hurt = [f"wounds {p.kind.name} to {p.vitality - damage}" for p, damage in hits if damage < p.vitality]
    return listing([*([f"defeats {party(army, basics, fallen)}"] if basics or fallen else []), *hurt])


def grant(state: State, seat: int, boon: Boon | None, region: int, cause: str, referee: Referee) -> None:
    if boon is None:
        return
    army, gains = state.armies[seat], []
    if corra := take_corra(state, seat, boon.corra):
        gains.append(f"takes {corra} Corra")
    if boon.points:
        army.earned = (*army.earned[:3], army.earned[3] + boon.points)
        gains.append(f"scores {boon.points}")
    if number := deploy(state, seat, region, boon.deploy) + revive(state, seat, region, boon.revive):
        gains.append(f"gains {army.faction.some(number)} in {state.place(region)}")
    if boon.defeat and region:
        victims = largest_enemies(state, seat, region)
        if seat < state.players and (len(victims) > 1 or state.blows):
            state.blows += (Blow(seat, region, boon.defeat, cause),)
        elif victims:
            gains.append(defeat(state, victims[0], region, boon.defeat, referee))
    if gains:
        referee.tell(lambda: f"{cause}: {state.called(seat)} {listing(gains)}.")


def largest_enemies(state: State, seat: int, region: int) -> list[int]:
    """Those of the largest enemy forces there that have a basic troop to lose."""
    sizes = {enemy: state.armies[enemy].troops[region] for enemy in state.enemies(seat)}
    largest = [enemy for enemy, size in sizes.items() if size == max(sizes.values())]
    if state.edition.ties_hit_lowest_seat:
        del largest[1:]
    return [enemy for enemy in largest if state.armies[enemy].basics(region)]


def defeat(state: State, victim: int, region: int, most: int, referee: Referee) -> str:
    """Of basic troops. Returns the words for it."""
    number = min(most, state.armies[victim].basics(region))
    wound(state, victim, region, (number, ()), referee)
    return f"defeats {state.armies[victim].faction.some(number)} of {state.whose(victim)} in {state.place(region)}"


def _swap(army: Army, old: Piece, new: Piece | None) -> None:
    at = army.pieces.index(old)
    army.pieces = (*army.pieces[:at], *([new] if new else []), *army.pieces[at + 1 :])
