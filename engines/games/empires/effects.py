"""The vocabulary of abilities and cards. `effect_words` makes their text from them."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engines.core.packs import Positive, Record
from engines.games.empires.units import NOBODY, Squad

Small = Annotated[int, Field(ge=0, le=9)]
Few = Annotated[int, Field(ge=1, le=9)]


class Case(StrEnum):
    ALWAYS = "always"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    OUTNUMBERING = "outnumbering"


class Ware(StrEnum):
    THROWER = "thrower"
    SLUGGER = "slugger"
    PLAN = "plan"


class Perk(Record):
    """A lasting advantage. `when` limits the five that work in a battle."""

    when: Case = Case.ALWAYS
    ranged: Small = 0
    melee: Small = 0
    dodge: Small = 0
    parry: Small = 0
    shrug: Small = 0
    aim: Small = 0
    shots: Small = 0
    speed: Small = 0
    wades: bool = False
    sneaks: bool = False
    income: Small = 0
    cheaper: Ware | None = None
    limits: Small = 0
    free: Squad = NOBODY


class Timing(StrEnum):
    RECRUIT = "recruit"
    TURN = "turn"
    ATTACK = "attack"
    DEFEND = "defend"
    BOMBARDED = "bombarded"
    PRESTIGE = "prestige"


IN_BATTLE = (Timing.ATTACK, Timing.DEFEND)
REACTIONS = (Timing.DEFEND, Timing.BOMBARDED, Timing.PRESTIGE)


class Token(StrEnum):
    """Lies on a territory until the round ends."""

    FORT = "fort"
    TRUCE = "truce"
    STALL = "stall"
    PUDDLE = "puddle"


STALL_INCOME = 4


class Holding(StrEnum):
    """What awards and cards count."""

    KIDOPOLIS = "Kidopolis"
    TERRITORIES = "territories"
    PLAYGROUNDS = "playgrounds"
    TREES = "trees"


class Gain(Record):
    gain: Positive


class Draw(Record):
    draw: Few


class Boost(Record):
    boost: Perk


class Muster(Record):
    muster: Squad


class Stun(Record):
    stun: Few


class Rally(Record):
    rally: Literal[True]


class Volley(Record):
    volley: Few


class Leave(Record):
    leave: Token


class Lure(Record):
    lure: Few


class Cancel(Record):
    cancel: Literal[True]


class Score(Record):
    score: Few
    holding: Holding
    least: Few = 1


Effect = Gain | Draw | Boost | Muster | Stun | Rally | Volley | Leave | Lure | Cancel | Score

TIMINGS: dict[type[Effect], tuple[Timing, ...]] = {
    Gain: (Timing.RECRUIT, Timing.PRESTIGE),
    Draw: tuple(Timing),
    Boost: (Timing.RECRUIT, Timing.TURN, *IN_BATTLE),
    Muster: (Timing.TURN, Timing.BOMBARDED, *IN_BATTLE),
    Stun: (Timing.TURN, *IN_BATTLE),
    Rally: (Timing.TURN, Timing.DEFEND),
    Volley: (Timing.TURN,),
    Leave: (Timing.TURN,),
    Lure: (Timing.TURN,),
    Cancel: (Timing.BOMBARDED,),
    Score: (Timing.PRESTIGE,),
}
