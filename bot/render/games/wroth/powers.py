"""What a card does, as icons with a few words each. The whole sentence is in the text form and behind Explain."""

from typing import NamedTuple

from bot.render import masks
from bot.render.games.wroth.style import BLOOD, CORRA, FACES, GEM
from engines.core.messages import Message, Plural, Text
from engines.games.wroth import words
from engines.games.wroth.effects import (
    Boon,
    Damage,
    Deploy,
    Effect,
    Face,
    Gather,
    Mine,
    Move,
    Perk,
    Reap,
    Shove,
    Site,
)
from engines.games.wroth.pack import Ability, Elite, Feat

_TROOPS, _PLACE, _POINTS, _TIME = "#3f5a78", "#6b5d4a", "#a8731a", "#5a4670"


class Power(NamedTuple):
    icon: str
    colour: str
    words: Text


_TIES = Power("scales", _POINTS, Message("Wins ties"))
_DISCARD = Power("tombstone", _PLACE, Message("From your discard"))
_SITES = {
    Site.ZONE: Message("On the shores"),
    Site.PRESENT: Message("Where you have troops"),
    Site.ENEMY: Message("In an enemy’s region"),
    Site.ANYWHERE: Message("In any region"),
}
_LANDINGS = {
    Site.PRESENT: Message("May join your troops"),
    Site.ENEMY: Message("Lands where foes rule"),
    Site.ANYWHERE: Message("May land anywhere"),
}
_EFFECT_PAINTINGS: dict[type, str] = {
    Mine: "mine-wagon",
    Deploy: "rally-the-troops",
    Gather: "raise-zombie",
    Move: "wingfoot",
    Shove: "wave-crest",
    Damage: "arrow-cluster",
    Reap: "grim-reaper",
}
_BOOST_PAINTINGS = {Face.MINE: "mine-wagon", Face.EXTEND: "tattered-banner", Face.MANEUVER: "windy-stripes"}


def of(card: Elite | Ability | Feat) -> list[Power]:
    """The card's powers, the most telling first."""
    if isinstance(card, Elite):
        return _of_elite(card)
    if isinstance(card, Ability):
        return _of_effect(card.does)
    if not card.once:
        return of_perk(card.always)
    once = (
        Message("Once, from round {n}", n=card.from_round) if card.from_round > 1 else Message("Once a game")
    )
    return [*_of_effect(card.once), Power("scroll-unfurled", _TIME, once)]


def _of_effect(effect: Effect) -> list[Power]:
    match effect:
        case Mine(mine=number):
            return [Power(GEM, CORRA, Message("Take {corra}", corra=words.corra(number)))]
        case Deploy(deploy=number, to=site):
            add = Plural("Add {n} troop", "Add up to {n} troops", number)
            return [Power(FACES[Face.EXTEND], _TROOPS, add), _where(_SITES[site])]
        case Gather(gather=number):
            return [
                Power("three-friends", _TROOPS, Message("Gather in one region")),
                _basic_troops(number),
                _DISCARD._replace(words=Message("Even from the discard")),
            ]
        case Move(move=number, far=far):
            move = Plural("Move {n} troop", "Move up to {n} troops", number)
            to = Message("To any region") if far else Message("To an adjacent region")
            return [Power("sailboat" if far else FACES[Face.MANEUVER], _TROOPS, move), _where(to)]
        case Shove(shove=number):
            return [
                Power("wave-crest", BLOOD, Message("Push one foe next door")),
                _basic_troops(number),
                _where(Message("Out of a shared region")),
            ]
        case Damage(damage=number, anywhere=anywhere):
            reach = _SITES[Site.ANYWHERE] if anywhere else Message("In or by your regions")
            damage = Plural("{n} damage", "{n} damage to one foe", number)
            return [
                Power(FACES[Face.STRIKE if anywhere else Face.BATTLE], BLOOD, damage),
                _where(reach),
            ]
    return [
        Power("ghost", BLOOD, Message("Defeat 1 basic troop")),
        _where(Message("In a shared region")),
        _DISCARD._replace(words=Message("1 of yours rises there")),
    ]


def _where(place: Text) -> Power:
    return Power("position-marker", _PLACE, place)


def _basic_troops(most: int) -> Power:
    return Power("shield", _TROOPS, Plural("{n} basic troop", "Up to {n} basic troops", most))


def _of_boon(boon: Boon | None, icon: str, when: Message) -> list[Power]:
    if not boon:
        return []
    colour = BLOOD if boon.defeat else CORRA if boon.corra else _TROOPS
    found = [Power(icon, colour, when.with_values(gain=boon.gains()))]
    if boon.revive:
        found.append(_DISCARD)
    if boon.defeat:
        found.append(_where(Message("Largest foe, not elites")))
    return found


_EACH_ROUND = Message("{gain} a round", gain="")


def _of_elite(kind: Elite) -> list[Power]:
    rule = kind.rule
    found = [
        *_of_boon(rule.deployed, FACES[Face.EXTEND], Message("{gain} on arrival", gain="")),
        *_of_boon(rule.moved, FACES[Face.MANEUVER], Message("{gain} if it moves", gain="")),
        *_of_boon(rule.defeated, "tombstone", Message("{gain} if it falls", gain="")),
        *_of_boon(rule.each_round, "sun", _EACH_ROUND),
    ]
    if rule.fury:
        found.append(
            Power("spiky-explosion", BLOOD, Plural("+{n} damage there", "+{n} damage there", rule.fury))
        )
    if rule.cover:
        found.append(Power("shield", _TROOPS, Message("Stops outside attacks")))
    if rule.wins_ties:
        found.append(_TIES._replace(words=Message("Wins ties in its region")))
    if kind.star:
        found.append(
            Power(
                "round-star",
                _POINTS,
                Plural("+{n} point with control", "+{n} points with control", kind.star),
            )
        )
    if rule.lands in _LANDINGS:
        found.append(_where(_LANDINGS[rule.lands]))
    if rule.lands is Site.ENEMY:
        found.append(_where(Message("Or on the shores")))
    return found


def of_perk(perk: Perk) -> list[Power]:
    found = []
    if face := perk.boosts:
        unit = {Face.MINE: words.corra, Face.EXTEND: words.troops, Face.MANEUVER: words.troops}.get(
            face, words.damage
        )
        found.append(Power(FACES[face], _PLACE, Message("{die}: +{amount}", die=face.label, amount=unit(1))))
    if perk.discount:
        found.append(Power(GEM, CORRA, Message("Elites cost {n} less", n=perk.discount)))
        found.append(Power(GEM, _PLACE, Message("But at least 1")))
    if perk.dominion:
        found.append(
            Power(
                "crown", _POINTS, Plural("+{n} point where alone", "+{n} points where alone", perk.dominion)
            )
        )
    if perk.wins_ties:
        found.append(_TIES)
    return [
        *found,
        *_of_boon(perk.each_round, "sun", _EACH_ROUND),
        *_of_boon(perk.attacked, FACES[Face.BATTLE], Message("{gain} per attack", gain="")),
    ]


def painting(card: Elite | Ability | Feat) -> str:
    """The icon in a card's painting: the elite itself, or else what the card mainly does."""
    if isinstance(card, Elite):
        return masks.icon_or(card.icon, "shield")
    if isinstance(card, Feat) and not card.once:
        return _painting_of_perk(card.always)
    match effect := card.does if isinstance(card, Ability) else card.once:
        case Deploy(to=Site.PRESENT):
            return "sprout"
        case Move(far=True):
            return "sailboat"
        case Damage(anywhere=True):
            return "burning-meteor"
    return _EFFECT_PAINTINGS[type(effect)]


def _painting_of_perk(perk: Perk) -> str:
    if perk.boosts:
        return _BOOST_PAINTINGS.get(perk.boosts, "sword-clash")
    if perk.discount:
        return "open-treasure-chest"
    if perk.attacked:
        return "swap-bag"
    return "raise-skeleton" if perk.each_round and perk.each_round.revive else "stone-throne"
