"""Dealing damage (WRO-14 to WRO-17): who can be hit, how hard, and what it does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engines.core.events import Referee
from engines.core.messages import Message
from engines.games.wroth import words
from engines.games.wroth.phases import news, troops
from engines.games.wroth.phases.troops import Wounds
from engines.games.wroth.state import REGIONS, Mark, Piece, State


def targets(state: State, seat: int, anywhere: bool) -> dict[int, list[int]]:
    """The enemies that can be hit, in each region that has any."""
    own = state.armies[seat].troops
    found: dict[int, list[int]] = {}
    reach = REGIONS if anywhere else _reach(state.pack.neighbours, tuple(map(bool, own)))
    for enemy in state.enemies(seat):
        army = state.armies[enemy]
        covered = [piece.region for piece in army.pieces if piece.kind.rule.cover] if army.pieces else ()
        theirs = army.troops
        for region in reach:
            if theirs[region] and (own[region] or region not in covered):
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


def dealt(wounds: Wounds) -> int:
    basics, hits = wounds
    return basics + sum([damage for _, damage in hits]) if hits else basics


def hit(
    seat: int, victim: int, region: int, damage: int, wounds: Wounds, state: State, referee: Referee
) -> None:
    """Deals an attack's wounds. `damage` is the attack's own, before any elite adds to it."""
    if not referee.silent:
        referee.explain("damage")
        _log_sums(state, seat, damage, force(state, seat, region, damage), dealt(wounds), referee)
        news.attacked(state, seat, victim, region, *wounds, referee)
    state.mark(Mark(seat, region, None, True, dealt(wounds), victim))
    troops.wound(state, victim, region, wounds, referee)
    if boon := state.perk(seat).attacked:
        troops.grant(state, seat, boon, region, troops.card_of_perk(state, seat), referee)


def _log_sums(state: State, seat: int, own: int, total: int, landed: int, referee: Referee) -> None:
    if total > own:
        referee.log(
            Message(
                "{player} deals {own} + {more} for an elite = {damage}.",
                player=state.name(seat),
                own=own,
                more=total - own,
                damage=words.damage(total),
            )
        )
    if total > landed:
        referee.log(Message("The attack has {damage} left over.", damage=words.damage(total - landed)))


def basics_within_reach(state: State, seat: int) -> dict[int, list[int]]:
    """The enemies that have a basic troop in a region where the seat has a troop, in each such region."""
    own, enemies, found = state.armies[seat].troops, state.enemies(seat), {}
    for region in REGIONS:
        if own[region] and (there := [enemy for enemy in enemies if state.armies[enemy].basics(region)]):
            found[region] = there
    return found
