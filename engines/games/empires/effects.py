"""The vocabulary of abilities and cards. Their text is made from them, so it cannot disagree."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engines.core.packs import Positive, Record
from engines.core.words import count, listing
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

    def __str__(self) -> str:
        return self.words(" in battle")

    def words(self, where: str) -> str:
        """The perk in words. `where` follows what a perk does in every battle. A shot is no battle."""
        fighting = _said(
            (self.ranged, f"+{self.ranged} to ranged rolls"),
            (self.melee, f"+{self.melee} to melee rolls"),
            (self.dodge, f"−{self.dodge} to enemy ranged rolls"),
            (self.parry, f"−{self.parry} to enemy melee rolls"),
            (self.shrug, f"ignore {count(self.shrug, 'stun')} in each step"),
        )
        case = where if self.when is Case.ALWAYS else f"{where} when {self.when}"
        others = _said(
            (self.aim, f"+{self.aim} to shots"),
            (self.shots, f"{self.shots} more may shoot from each high ground"),
            (self.speed, f"units move {self.speed} further"),
            (self.wades, "mud does not block you"),
            (self.sneaks, "patrols do not stop your attacks, shots or cards"),
            (self.income, f"+{self.income} popularity at the round’s end"),
            (self.cheaper, f"a {self.cheaper} costs 1 less"),
            (self.limits, f"recruiting limits are {self.limits} higher"),
            (any(self.free), f"recruit {self.free} free"),
        )
        return "; ".join(([listing(fighting) + case] if fighting else []) + others)


def _said(*parts: tuple[object, str]) -> list[str]:
    return [words for there, words in parts if there]


class Timing(StrEnum):
    RECRUIT = "recruit"
    TURN = "turn"
    ATTACK = "attack"
    DEFEND = "defend"
    BOMBARDED = "bombarded"
    PRESTIGE = "prestige"

    @property
    def words(self) -> str:
        return {
            Timing.RECRUIT: "before you recruit",
            Timing.TURN: "on your turn, before moving",
            Timing.ATTACK: "as you start a battle",
            Timing.DEFEND: "when you are attacked",
            Timing.BOMBARDED: "when you are shot at",
            Timing.PRESTIGE: "just before the awards",
        }[self]


IN_BATTLE = (Timing.ATTACK, Timing.DEFEND)
REACTIONS = (Timing.DEFEND, Timing.BOMBARDED, Timing.PRESTIGE)


class Token(StrEnum):
    """Lies on a territory until the round ends."""

    FORT = "fort"
    TRUCE = "truce"
    STALL = "stall"
    PUDDLE = "puddle"

    @property
    def words(self) -> str:
        return {
            Token.FORT: "attackers roll −1 in battle there",
            Token.TRUCE: "it counts as patrolled",
            Token.STALL: f"it gives {STALL_INCOME} more popularity",
            Token.PUDDLE: "nobody can move or retreat into it",
        }[self]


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


def gist(deed: Effect) -> str:
    """What a card does, in a few words."""
    match deed:
        case Gain():
            words = f"+{deed.gain} popularity"
        case Boost():
            words = deed.boost.words("")
        case Muster():
            words = f"add {deed.muster}"
        case Stun():
            words = f"{count(deed.stun, 'stun')} for an enemy"
        case Rally():
            words = "stunned units stand up"
        case Volley():
            words = count(deed.volley, "extra shot")
        case Leave():
            words = {
                Token.FORT: "−1 for attackers of a hex",
                Token.TRUCE: "no attacks on one hex",
                Token.STALL: f"+{STALL_INCOME} popularity from a hex",
                Token.PUDDLE: "block an empty hex",
            }[deed.leave]
        case Lure():
            words = f"move the teacher up to {deed.lure}"
        case Cancel():
            words = "the shots miss"
        case _:
            words = describe(deed, Timing.PRESTIGE)
    return words


def describe(deed: Effect, when: Timing) -> str:
    chosen = when is Timing.TURN
    there = (
        "in a territory of yours"
        if chosen
        else "in the battle"
        if when in IN_BATTLE
        else "where the shot is aimed"
    )
    match deed:
        case Gain():
            words = f"gain {deed.gain} popularity"
        case Draw():
            words = f"draw {count(deed.draw, 'secret plan')}"
        case Boost():
            words = (
                f"for this battle, {deed.boost.words('')}"
                if when in IN_BATTLE
                else f"for this round, {deed.boost}"
            ) + (", as extras" if any(deed.boost.free) else "")
        case Muster():
            words = f"add {deed.muster} {there}"
        case Stun():
            where = "in an unpatrolled territory next to yours" if chosen else there
            words = f"the enemy takes {count(deed.stun, 'stun')} {where}"
        case Rally():
            words = f"your stunned units {there} stand up"
        case Volley():
            words = f"get {count(deed.volley, 'extra shot')}, from any one territory of yours"
        case Leave():
            where = "an empty territory" if deed.leave is Token.PUDDLE else "a territory of yours"
            words = f"leave a {deed.leave} on {where}: this round, {deed.leave.words}"
        case Lure():
            words = f"move the teacher up to {count(deed.lure, 'step')} clockwise"
        case Cancel():
            words = "the shot misses, and no more come from there this turn"
        case Score():
            held = (
                deed.holding if deed.holding is Holding.KIDOPOLIS else f"{deed.least} or more {deed.holding}"
            )
            words = f"score {deed.score} if you hold {held}"
    return words
