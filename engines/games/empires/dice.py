"""What a roll does. Whatever is added, a 1 always misses and the highest face always knocks out."""

from functools import lru_cache
from typing import NamedTuple

from engines.core.chance import Chance
from engines.games.empires.effects import Boost, Case, Token
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Card, Table
from engines.games.empires.powers import Powers
from engines.games.empires.state import ATTACKER, Hits, State


class Throw(NamedTuple):
    """One side's die in one step: the least faces that stun and knock out, and the stuns that are shrugged off."""

    faces: int
    stun: int
    knockout: int
    bonus: int
    shrugged: int = 0

    def roll(self, dice: int, chance: Chance) -> tuple[list[int], Hits]:
        rolls = sorted((chance.below(self.faces) + 1 for _ in range(dice)), reverse=True)
        knockouts = sum(roll >= self.knockout for roll in rolls)
        stuns = sum(roll >= self.stun for roll in rolls) - knockouts
        return rolls, Hits(knockouts, max(0, stuns - self.shrugged))


def throw(table: Table, faces: int, bonus: int, shrugged: int = 0) -> Throw:
    knockout = min(faces, max(2, table.knockout - bonus))
    return Throw(faces, min(knockout, max(2, table.stun - bonus)), knockout, bonus, shrugged)


def sides(state: State, place: int) -> tuple[int, int]:
    owner = state.owners[place]
    assert owner is not None
    return state.turn, owner


def defence(state: State, place: int) -> int:
    return state.ground[place].defence + state.tokens.count((place, Token.FORT))


def in_battle(state: State, place: int, side: int, ranged: bool, lead: int) -> Throw:
    """`lead` is how many more active units this side has than the other."""
    seats, cards = sides(state, place), state.fight.cards if state.fight else [None, None]
    own = _edge(state.powers(seats[side]), cards[side], side, lead > 0, ranged)
    foe = _edge(state.powers(seats[1 - side]), cards[1 - side], 1 - side, lead < 0, ranged)
    bonus, tables = (
        own[0] - foe[1] - (defence(state, place) if side == ATTACKER else 0),
        state.empires[seats[side]].side,
    )
    return throw(*((tables.ranged, RANGED_DIE) if ranged else (tables.melee, MELEE_DIE)), bonus, foe[2])


@lru_cache(maxsize=4096)
def _edge(
    powers: Powers, card: Card | None, side: int, outnumbering: bool, ranged: bool
) -> tuple[int, int, int]:
    """What a side adds to its own rolls, takes off the enemy's, and shrugs off."""
    cases = (
        Case.ALWAYS,
        Case.ATTACKING if side == ATTACKER else Case.DEFENDING,
        outnumbering and Case.OUTNUMBERING,
    )
    played = [card.does.boost] if card and type(card.does) is Boost else []
    perks = [perk for perk in (*powers.perks, *played) if perk.when in cases]
    bonus = sum(perk.ranged if ranged else perk.melee for perk in perks)
    penalty = sum(perk.dodge if ranged else perk.parry for perk in perks)
    return bonus, penalty, sum(perk.shrug for perk in perks)


def bombarding(state: State, seat: int) -> Throw:
    return throw(state.empires[seat].side.ranged, RANGED_DIE, state.powers(seat).aim)
