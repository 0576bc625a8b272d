"""Dealing damage (WRO-14 to WRO-17)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from engines.core.choices import Choice, Each, Menu
from engines.core.events import Referee
from engines.core.words import listing
from engines.games.wroth.effects import Damage, Reap
from engines.games.wroth.phases import button_limits, troops
from engines.games.wroth.phases.order import Order, no_note
from engines.games.wroth.phases.preview import Losses
from engines.games.wroth.phases.question_subjects import Inside, Where
from engines.games.wroth.phases.troops import Wounds
from engines.games.wroth.state import REGIONS, Army, Mark, Piece, State


def targets(state: State, seat: int, anywhere: bool) -> dict[int, list[int]]:
    """The enemies that can be hit, in each region that has any."""
    own = state.armies[seat].troops
    found: dict[int, list[int]] = {}
    reach = REGIONS if anywhere else _reach(state.pack.neighbours, tuple(map(bool, own)))
    for enemy in state.enemies(seat):
        army = state.armies[enemy]
        covered = [piece.region for piece in army.pieces if piece.kind.rule.cover] if army.pieces else ()
        for region in reach:
            if army.troops[region] and (own[region] or region not in covered):
                found.setdefault(region, []).append(enemy)
    return found


@lru_cache(maxsize=1024)
def _reach(near: tuple[tuple[int, ...], ...], present: tuple[bool, ...]) -> list[int]:
    return sorted({region for held in REGIONS if present[held] for region in (held, *near[held])})


def force(state: State, seat: int, region: int, damage: int) -> int:
    for piece in state.armies[seat].elites(region):
        damage += piece.kind.rule.fury
    return damage


def divisions(state: State, victim: int, region: int, damage: int) -> list[Wounds]:
    """Every way to divide the damage among one army's troops, those that hit most basic troops first."""
    army = state.armies[victim]
    pieces, basics = army.elites(region), army.basics(region)
    if not pieces:
        return [(min(basics, damage), ())]
    pieces.sort(key=lambda piece: piece.token)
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


def losses(army: Army, wounds: Wounds) -> Losses:
    basics, hits = wounds
    fallen = [piece.kind.name for piece, damage in hits if damage >= piece.vitality]
    number = basics + len(fallen)
    verb = "falls" if number == 1 else "fall"
    troops_lost = [army.faction.some(basics)] if basics else []
    parts = [f"{listing([*fallen, *troops_lost])} {verb}"] if number else []
    parts += [f"{p.kind.name} drops to {p.vitality - n} vitality" for p, n in hits if n < p.vitality]
    brief = f"{number} {verb}" if number else "wounds"
    return Losses(listing(parts), brief, brief if hits else verb)


def hit(
    order: Order, state: State, victim: int, region: int, damage: int, wounds: Wounds, referee: Referee
) -> None:
    """Deals an attack's wounds, and tells of them. `damage` is the attack's own, before any elite adds to it."""
    seat, dealt = order.seat, wounds[0] + sum([number for _, number in wounds[1]])
    if not referee.silent:
        total = force(state, seat, region, damage)
        sums = f"{damage} + {total - damage} for an elite = " if total > damage else ""
        spare = f", and {total - dealt} damage is left over" if total > dealt else ""
        referee.explain("damage")
        referee.tell(
            f"{state.name(seat)} deals {sums}{total} damage to {state.called(victim)} {state.at(region)} "
            f"({order.reason}): {losses(state.armies[victim], wounds).words}{spare}."
        )
    state.mark(Mark(seat, region, None, True, dealt, victim))
    troops.wound(state, victim, region, wounds, referee)
    troops.grant(state, seat, state.perk(seat).attacked, region, "for attacking", referee)


def attack(order: Order, effect: Damage) -> Callable[[], Menu] | str:
    found = targets(order.state, order.seat, effect.anywhere)
    if not found:
        return (
            "no enemy can be hit in a region"
            if effect.anywhere
            else "no enemy is in or next to a region where you have troops"
        )
    return partial(_where, order, effect, found)


def _where(order: Order, effect: Damage, found: dict[int, list[int]]) -> Menu:
    def note(order: Order, region: int) -> str:
        damage = force(order.state, order.seat, region, effect.damage)
        return f"{damage} damage" if damage > effect.damage else "pick who"

    return order.regions(
        lambda: f"Where do you deal {effect.damage} damage?",
        sorted(found),
        partial(_whom, order, effect.damage, found),
        Where(order, effect),
        note,
    )


def _whom(order: Order, damage: int, found: dict[int, list[int]], region: int) -> Menu:
    state, total = order.state, force(order.state, order.seat, region, damage)
    plans = [(v, wounds) for v in found[region] for wounds in divisions(state, v, region, total)]
    room = button_limits.BESIDE_A_PLACE if len(plans) == 1 else button_limits.WHOLE_ROW

    def option(number: int) -> Choice:
        victim, wounds = plans[number]
        army, (basics, hits) = state.armies[victim], wounds

        def act(state: State, referee: Referee) -> None:
            hit(order, state, victim, region, damage, wounds, referee)

        says = partial(losses, army, wounds)
        if not hits:
            return order.final(f"{basics} {army.faction.id}", army.faction.some(basics), act, says, room)
        tokens = ([f"{basics} {army.faction.id}"] if basics else []) + [
            f"{n} {piece.token}" for piece, n in hits
        ]
        some, plan = [army.faction.some(basics)] if basics else [], button_limits.lettered("Plan", number)
        parts = some + [f"{n} on {p.name}" for p, n in hits]
        terse = some + [p.name if n == p.vitality else f"{n} on {p.name}" for p, n in hits]
        names = (listing(parts), ", ".join(parts), ", ".join(terse), plan)
        label = next(name for name in names if len(name) <= button_limits.BESIDE_A_PLACE)
        return order.final(" ".join(tokens), label, act, says, room)

    return Menu(
        lambda: f"Who takes the {total} damage {state.at(region)}?",
        Each(option, range(len(plans))),
        always_ask=True,
        about=Inside(order, region),
    )


def reap(order: Order, effect: Reap) -> Callable[[], Menu] | str:
    state = order.state

    def victims(region: int) -> list[int]:
        return [enemy for enemy in state.enemies(order.seat) if state.armies[enemy].basics(region)]

    def option(region: int, victim: int) -> Choice:
        faction = state.armies[victim].faction
        risen = f", and 1 {order.army.faction.basic} rises" if order.army.discard else ""

        def act(state: State, referee: Referee) -> None:
            order.tell(
                referee,
                lambda: f"defeats 1 of {state.whose(victim)} {faction.basics} {state.at(region)}{risen}",
            )
            state.mark(Mark(order.seat, region, None, True, 1, victim))
            troops.wound(state, victim, region, (1, ()), referee)
            if troops.revive(state, order.seat, region, 1):
                state.mark(Mark(order.seat, region, None, False, 1))

        def says() -> Losses:
            return Losses(f"{faction.some(1)} falls{risen}", "1 falls", "falls")

        return order.final(faction.id, faction.basic, act, says, button_limits.BESIDE_A_PLACE)

    def whom(region: int) -> Menu:
        options = [partial(option, region, victim) for victim in victims(region)]
        prompt = f"Whose troop do you defeat {state.at(region)}?"
        return Menu(prompt, options, always_ask=True, about=Inside(order, region))

    regions = [region for region in REGIONS if order.army.troops[region] and victims(region)]
    if not regions:
        return "no enemy basic troop shares a region with you"
    return partial(
        order.regions, "Where do you defeat a basic troop?", regions, whom, Where(order, effect), no_note
    )
