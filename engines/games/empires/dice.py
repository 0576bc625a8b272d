"""What a roll does. Whatever is added, a 1 always misses and the highest face always knocks out."""

from typing import NamedTuple

from engines.core.chance import Chance
from engines.games.empires.effects import Boost, Case, Perk, Token
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Table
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
    own, foe = _perks(state, place, side, lead > 0), _perks(state, place, 1 - side, lead < 0)
    bonus = sum(p.ranged if ranged else p.melee for p in own) - sum(
        p.dodge if ranged else p.parry for p in foe
    )
    bonus -= defence(state, place) if side == ATTACKER else 0
    tables, shrugged = state.empires[sides(state, place)[side]].side, sum(perk.shrug for perk in foe)
    return throw(*((tables.ranged, RANGED_DIE) if ranged else (tables.melee, MELEE_DIE)), bonus, shrugged)


def _perks(state: State, place: int, side: int, outnumbering: bool) -> list[Perk]:
    perks, card = state.perks(sides(state, place)[side]), state.fight and state.fight.cards[side]
    if card and type(card.does) is Boost:
        perks.append(card.does.boost)
    cases = (
        Case.ALWAYS,
        Case.ATTACKING if side == ATTACKER else Case.DEFENDING,
        outnumbering and Case.OUTNUMBERING,
    )
    return [perk for perk in perks if perk.when in cases]


def bombarding(state: State, seat: int) -> Throw:
    return throw(state.empires[seat].side.ranged, RANGED_DIE, sum(perk.aim for perk in state.perks(seat)))
