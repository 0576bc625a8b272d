"""What abilities and cards do, in whole sentences. They are made from the effects, so they cannot disagree."""

from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.games.empires import words
from engines.games.empires.effects import (
    IN_BATTLE,
    STALL_INCOME,
    Boost,
    Cancel,
    Case,
    Draw,
    Effect,
    Gain,
    Holding,
    Leave,
    Lure,
    Muster,
    Perk,
    Rally,
    Score,
    Stun,
    Timing,
    Token,
    Volley,
    Ware,
)

TIMES = {
    Timing.RECRUIT: Message("Play before you recruit."),
    Timing.TURN: Message("Play before you march."),
    Timing.ATTACK: Message("Play as you start a battle."),
    Timing.DEFEND: Message("Play when you are attacked."),
    Timing.BOMBARDED: Message("Play when you are shot at."),
    Timing.PRESTIGE: Message("Play just before the awards."),
}
TOKEN_RULES = {
    Token.FORT: Message("Attackers roll −1 there."),
    Token.TRUCE: Message("No battles or shots there."),
    Token.STALL: Message("It pays an extra {amount}.", amount=words.popularity(STALL_INCOME)),
    Token.PUDDLE: Message("Nobody can enter it."),
}
_LEAVING = {
    Token.FORT: Message("Leave a fort on a territory of yours for this round."),
    Token.TRUCE: Message("Leave a truce on a territory of yours for this round."),
    Token.STALL: Message("Leave a stall on a territory of yours for this round."),
    Token.PUDDLE: Message("Leave a puddle on an empty territory for this round."),
}
_DISCOUNTS = {
    Ware.THROWER: Message("A thrower costs 1 less."),
    Ware.SLUGGER: Message("A slugger costs 1 less."),
    Ware.PLAN: Message("A plan costs 1 less."),
}


def ability(perk: Perk, *, one_battle: bool = False) -> Text:
    """The perk in sentences, or nothing if it does nothing."""
    sentences: list[tuple[object, Text]] = [
        (perk.aim, Message("Shots roll {n:+}.", n=perk.aim)),
        (
            perk.shots,
            Plural(
                "{n} more unit may shoot from each high ground.",
                "{n} more units may shoot from each high ground.",
                perk.shots,
            ),
        ),
        (perk.speed, Message("Units move {n} further.", n=perk.speed)),
        (perk.wades, Message("Mud is no obstacle.")),
        (perk.sneaks, Message("Patrols are no obstacle.")),
        (perk.income, Message("Each round pays an extra {amount}.", amount=words.popularity(perk.income))),
        (perk.cheaper, _DISCOUNTS[perk.cheaper] if perk.cheaper else ""),
        (perk.limits, Message("Recruiting limits are {n} higher.", n=perk.limits)),
        (any(perk.free), Message("Recruit {units} free.", units=words.squad(perk.free))),
    ]
    return Joined([_in_battle(perk, one_battle), *(sentence for there, sentence in sentences if there)])


def _in_battle(perk: Perk, one_battle: bool) -> Text:
    every = (
        (perk.ranged, Message("{n:+} to ranged rolls", n=perk.ranged)),
        (perk.melee, Message("{n:+} to melee rolls", n=perk.melee)),
        (perk.dodge, Message("{n:+} to enemy ranged rolls", n=-perk.dodge)),
        (perk.parry, Message("{n:+} to enemy melee rolls", n=-perk.parry)),
        (perk.shrug, Plural("{n} stun less in each step", "{n} stuns less in each step", perk.shrug)),
    )
    if not (edges := Listing(edge for there, edge in every if there)):
        return ""
    match perk.when:
        case Case.ATTACKING:
            return Message("When attacking: {edges}.", edges=edges)
        case Case.DEFENDING:
            return Message("When defending: {edges}.", edges=edges)
        case Case.OUTNUMBERING:
            return Message("When outnumbering: {edges}.", edges=edges)
    if one_battle:
        return Message("In this battle: {edges}.", edges=edges)
    return Message("In battle: {edges}.", edges=edges)


def in_brief(deed: Effect, when: Timing) -> Text:
    """What a card does, without where and for how long."""
    match deed:
        case Gain():
            return Message("Gives {amount}.", amount=words.popularity(deed.gain))
        case Draw():
            return Message("Draws {plans}.", plans=words.secret_plans(deed.draw))
        case Boost():
            return ability(deed.boost, one_battle=when in IN_BATTLE)
        case Muster():
            return Message("Adds {units}.", units=words.squad(deed.muster))
        case Stun():
            return Message("The enemy takes {stuns}.", stuns=words.stuns(deed.stun))
        case Rally():
            return Message("Stunned units stand up.")
        case Volley():
            return Plural("Gives {n} extra shot.", "Gives {n} extra shots.", deed.volley)
        case Leave():
            return TOKEN_RULES[deed.leave]
        case Lure():
            return Message("Moves the teacher.")
        case Cancel():
            return Message("The shots miss.")
        case Score():
            return in_full(deed, when)


def in_full(deed: Effect, when: Timing) -> Text:
    match deed:
        case Gain():
            return Message("Gain {amount}.", amount=words.popularity(deed.gain))
        case Draw():
            return Message("Draw {plans}.", plans=words.secret_plans(deed.draw))
        case Boost() if when in IN_BATTLE:
            lasting = "" if deed.boost.when is Case.ALWAYS else Message("This battle only.")
            return Joined([ability(deed.boost, one_battle=True), lasting])
        case Boost():
            return Joined([ability(deed.boost), Message("This round only.")])
        case Muster() if when is Timing.TURN:
            return Message("Add {units} to a territory of yours.", units=words.squad(deed.muster))
        case Muster() if when in IN_BATTLE:
            return Message("Add {units} to the battle.", units=words.squad(deed.muster))
        case Muster():
            return Message("Add {units} where the shot is aimed.", units=words.squad(deed.muster))
        case Stun() if when is Timing.TURN:
            return Message(
                "The enemy takes {stuns} in an unpatrolled territory next to yours.",
                stuns=words.stuns(deed.stun),
            )
        case Stun():
            return Message("The enemy takes {stuns} in the battle.", stuns=words.stuns(deed.stun))
        case Rally() if when is Timing.TURN:
            return Message("Your stunned units in one territory stand up.")
        case Rally():
            return Message("Your stunned units in the battle stand up.")
        case Volley():
            return Plural(
                "Get {n} extra shot, from any one territory of yours.",
                "Get {n} extra shots, from any one territory of yours.",
                deed.volley,
            )
        case Leave():
            return Joined([_LEAVING[deed.leave], TOKEN_RULES[deed.leave]])
        case Lure():
            return Plural(
                "Move the teacher {n} step clockwise.",
                "Move the teacher up to {n} steps clockwise.",
                deed.lure,
            )
        case Cancel():
            return Message("The shot misses, and no more come from there this turn.")
        case Score() if deed.holding is Holding.KIDOPOLIS:
            return Message("Score {n} if you hold Kidopolis.", n=deed.score)
        case Score():
            least = words.holding(deed.holding, deed.least)
            return Message("Score {n} if you hold at least {land}.", n=deed.score, land=least)
