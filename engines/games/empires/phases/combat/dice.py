"""What a roll does. A modifier counts on every face, so a side may be unable to hit, or to miss (PGE-19)."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from engines.core.chance import Chance
from engines.games.empires.effects import Boost, Case, Token
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Card, Side
from engines.games.empires.powers import Powers
from engines.games.empires.state import ATTACKER, Fight, Hits, State
from engines.games.empires.units import Squad

LONGEST_BATTLE = 50  # rounds


class Throw(NamedTuple):
    """One side's die in one step: the least faces that stun and knock out, and the stuns that are shrugged off."""

    faces: int
    stun: int
    knockout: int
    bonus: int
    shrugged: int = 0

    def roll(self, dice: int, chance: Chance) -> tuple[list[int], Hits]:
        faces, stun, knockout, _, shrugged = self
        rolls = [chance.below(faces) + 1 for _ in range(dice)]
        rolls.sort()
        misses, lesser = bisect_left(rolls, stun), bisect_left(rolls, knockout)
        return rolls[::-1], Hits(dice - lesser, max(0, lesser - misses - shrugged))

    def can_harm(self, dice: int, foes: Squad) -> bool:
        stuns = self.stun <= self.faces and dice > self.shrugged and sum(foes) > foes.leaders
        return dice > 0 and (self.knockout <= self.faces or stuns)


@lru_cache(maxsize=1024)
def _throw(side: Side, ranged: bool, bonus: int, shrugged: int, sure_faces: bool) -> Throw:
    table, faces = (side.ranged, RANGED_DIE) if ranged else (side.melee, MELEE_DIE)
    least, most = (2, faces) if sure_faces else (1, faces + 1)
    knockout = min(most, max(least, table.knockout - bonus))
    return Throw(faces, min(knockout, max(least, table.stun - bonus)), knockout, bonus, shrugged)


def sides(state: State, place: int) -> tuple[int, int]:
    owner = state.owners[place]
    assert owner is not None
    return state.turn, owner


def defence(state: State, place: int) -> int:
    return state.ground[place].defence + state.tokens.count((place, Token.FORT))


def in_battle(state: State, place: int, side: int, ranged: bool, lead: int) -> Throw:
    """One side's throw in a step of a battle. `lead` is how many more active units this side has than the other."""
    seats, cards = sides(state, place), state.fight.boosts if state.fight else [(), ()]
    own = _edge(state.powers(seats[side]), cards[side], side, lead > 0, ranged)
    foe = _edge(state.powers(seats[1 - side]), cards[1 - side], 1 - side, lead < 0, ranged)
    bonus = own[0] - foe[1] - (defence(state, place) if side == ATTACKER else 0)
    return _throw(state.empires[seats[side]].side, ranged, bonus, foe[2], state.edition.sure_faces)


def shield(state: State, fight: Fight, side: int) -> Card | None:
    """The card that lets that side ignore stuns, if a card does."""
    cards = (*fight.boosts[side], *state.empires[sides(state, fight.place)[side]].boosts)
    return next((card for card in cards if type(card.does) is Boost and card.does.boost.shrug), None)


def is_deadlock(state: State, fight: Fight) -> bool:
    """Whether neither side can harm the other, or they have tried for longer than any real battle lasts."""
    if state.edition.sure_faces:
        return False
    squads = (state.invaders[fight.place], state.active[fight.place])
    for side, (own, foes) in enumerate((squads, squads[::-1])):
        for ranged, number in ((False, own.melee), (True, own.ranged)):
            if in_battle(state, fight.place, side, ranged, sum(own) - sum(foes)).can_harm(number, foes):
                return fight.round >= LONGEST_BATTLE
    return True


@lru_cache(maxsize=4096)
def _edge(
    powers: Powers, cards: tuple[Card, ...], side: int, outnumbering: bool, ranged: bool
) -> tuple[int, int, int]:
    """What a side adds to its own rolls, takes off the enemy's, and shrugs off."""
    cases = (
        Case.ALWAYS,
        Case.ATTACKING if side == ATTACKER else Case.DEFENDING,
        outnumbering and Case.OUTNUMBERING,
    )
    played = [card.does.boost for card in cards if type(card.does) is Boost]
    perks = [perk for perk in (*powers.perks, *played) if perk.when in cases]
    bonus = sum(perk.ranged if ranged else perk.melee for perk in perks)
    penalty = sum(perk.dodge if ranged else perk.parry for perk in perks)
    return bonus, penalty, sum(perk.shrug for perk in perks)


def as_a_rule(state: State, seat: int, ranged: bool) -> Throw:
    """A side's throw with only the perks that hold in every battle."""
    perks = [perk for perk in state.powers(seat).perks if perk.when is Case.ALWAYS]
    bonus = sum(perk.ranged if ranged else perk.melee for perk in perks)
    return _throw(state.empires[seat].side, ranged, bonus, 0, state.edition.sure_faces)


def bombarding(state: State, seat: int) -> Throw:
    return _throw(state.empires[seat].side, True, state.powers(seat).aim, 0, state.edition.sure_faces)
