"""Where each side's units are during a fight: standing, or lying stunned."""

from engines.games.empires.state import ATTACKER, Fight, State
from engines.games.empires.units import NOBODY, Squad


def standing(state: State, fight: Fight, side: int) -> Squad:
    return state.invaders.get(fight.place, NOBODY) if side == ATTACKER else state.active[fight.place]


def remove(state: State, fight: Fight, side: int, squad: Squad) -> None:
    if side == ATTACKER:
        state.invaders[fight.place] = state.invaders[fight.place].minus(squad)
    else:
        state.active[fight.place] = state.active[fight.place].minus(squad)


def lying(state: State, fight: Fight, side: int) -> Squad:
    return fight.stunned if side == ATTACKER else state.stunned[fight.place]


def set_lying(state: State, fight: Fight, side: int, squad: Squad) -> None:
    if side == ATTACKER:
        fight.stunned = squad
    else:
        state.stunned[fight.place] = squad


def stunnable(squad: Squad) -> Squad:
    return Squad(0, squad[1], squad[2], squad[3])


def fates(out: Squad, stunned: Squad) -> tuple[Squad, Squad]:
    """Who is knocked out and who is stunned, given that a stun knocks a knight out (PGE-34)."""
    if not stunned.knights:
        return out, stunned
    return out.plus(Squad(knights=stunned.knights)), stunned._replace(knights=0)
