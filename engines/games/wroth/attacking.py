"""Dealing damage (WRO-14 to WRO-17)."""

from collections.abc import Iterator, Sequence
from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.words import listing
from engines.games.wroth import troops
from engines.games.wroth.effects import Damage
from engines.games.wroth.order import Order
from engines.games.wroth.state import REGIONS, Mark, Piece, State
from engines.games.wroth.troops import Wounds


def targets(state: State, seat: int, anywhere: bool) -> dict[int, list[int]]:
    """The enemies that can be hit, in each region that has any."""
    own, near, found = state.armies[seat].troops, state.pack.neighbours, dict[int, list[int]]()
    for enemy in state.enemies(seat):
        army = state.armies[enemy]
        covered = [piece.region for piece in army.pieces if piece.kind.rule.cover]
        for region in REGIONS:
            if army.troops[region] and (
                own[region] or (region not in covered and (anywhere or any(own[r] for r in near[region])))
            ):
                found.setdefault(region, []).append(enemy)
    return found


def force(state: State, seat: int, region: int, damage: int) -> int:
    return damage + sum(piece.kind.rule.fury for piece in state.armies[seat].elites(region))


def divisions(state: State, victim: int, region: int, damage: int) -> list[Wounds]:
    """Every way to divide the damage among one army's troops, those that hit most basic troops first."""
    army = state.armies[victim]
    pieces, basics = sorted(army.elites(region), key=lambda piece: piece.token), army.basics(region)
    damage = min(damage, basics + sum(piece.vitality for piece in pieces))
    found = {
        (number, tuple(sorted(hits, key=lambda hit: (hit[0].token, hit[1])))): None
        for number in range(min(basics, damage), -1, -1)
        for hits in _shares(pieces, damage - number)
    }
    return list(found)


def _shares(pieces: Sequence[Piece], damage: int) -> Iterator[tuple[tuple[Piece, int], ...]]:
    if not damage:
        yield ()
    elif pieces:
        for share in range(min(damage, pieces[0].vitality), -1, -1):
            for rest in _shares(pieces[1:], damage - share):
                yield ((pieces[0], share), *rest) if share else rest


def hit(state: State, seat: int, victim: int, region: int, wounds: Wounds, referee: Referee) -> None:
    state.mark(Mark(seat, region, hit=True))
    troops.wound(state, victim, region, wounds, referee)
    troops.grant(state, seat, state.perk(seat).attacked, region, "After the attack", referee)


def attack(order: Order, deed: Damage) -> Menu | str:
    state, found = order.state, targets(order.state, order.seat, deed.anywhere)

    def option(region: int, victim: int, wounds: Wounds) -> Choice:
        army, (basics, hits) = state.armies[victim], wounds

        def act(state: State, referee: Referee) -> None:
            order.tell(
                referee, lambda: f"attacks {state.whose(victim)} troops in {state.place(region)} and {says()}"
            )
            hit(state, order.seat, victim, region, wounds, referee)

        says = partial(troops.wounds_in_words, army, wounds)
        tokens = [f"{basics} {army.faction.id}"] * bool(basics) + [f"{n} {piece.token}" for piece, n in hits]
        names = [army.faction.some(basics)] * bool(basics) + [f"{n} on {piece.name}" for piece, n in hits]
        return order.final(" ".join(tokens), listing(names), act, says)

    def whom(region: int) -> Menu:
        damage = force(state, order.seat, region, deed.damage)
        options = [
            partial(option, region, victim, wounds)
            for victim in found[region]
            for wounds in divisions(state, victim, region, damage)
        ]
        return Menu(f"Who takes the {damage} damage in {state.place(region)}?", options, always_ask=True)

    if not found:
        return (
            "no enemy can be hit in a region"
            if deed.anywhere
            else "no enemy is in or next to a region with you"
        )
    return order.regions("Attack where?", sorted(found), whom)


def reap(order: Order) -> Menu | str:
    state = order.state

    def victims(region: int) -> list[int]:
        return [enemy for enemy in state.enemies(order.seat) if state.armies[enemy].basics(region)]

    def option(region: int, victim: int) -> Choice:
        faction = state.armies[victim].faction
        risen = f", and 1 {order.army.faction.basic} rises" if order.army.discard else ""

        def act(state: State, referee: Referee) -> None:
            order.tell(
                referee,
                lambda: f"defeats {state.whose(victim)} {faction.basic} in {state.place(region)}{risen}",
            )
            state.mark(Mark(order.seat, region, hit=True))
            troops.wound(state, victim, region, (1, ()), referee)
            troops.revive(state, order.seat, region, 1)

        return order.final(faction.id, faction.basic, act, lambda: f"defeats {faction.some(1)}{risen}")

    def whom(region: int) -> Menu:
        return Menu(
            "Defeat whom?", [partial(option, region, victim) for victim in victims(region)], always_ask=True
        )

    regions = [region for region in REGIONS if order.army.troops[region] and victims(region)]
    return (
        order.regions("Where?", regions, whom) if regions else "no enemy basic troop shares a region with you"
    )
