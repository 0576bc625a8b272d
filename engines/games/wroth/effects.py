"""The vocabulary of dice, elites, abilities and feats. Their text is made from them, so it cannot disagree."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engines.core.limits import UpTo
from engines.core.messages import Joined, Listing, Message, Plural, Text, WithSign
from engines.core.packs import Amount, Positive, Record
from engines.games.wroth import words

Few = Annotated[int, Field(ge=1, le=9)]
Regions = Annotated[tuple[Annotated[int, Field(ge=1, le=8)], ...], UpTo(8)]  # by their numbers


class Face(StrEnum):
    MINE = "mine"
    EXTEND = "extend"
    MANEUVER = "maneuver"
    BATTLE = "battle"
    STRIKE = "strike"
    ASSAULT = "assault"
    DOUBLE = "double"

    @property
    def label(self) -> Text:
        return _FACES[self][0]

    @property
    def called(self) -> Text:
        """Its name in a sentence, with its sign."""
        return WithSign(self.value, _FACES[self][1])


_FACES = {
    Face.MINE: (Message("Mine"), Message("mine")),
    Face.EXTEND: (Message("Extend"), Message("extend")),
    Face.MANEUVER: (Message("Maneuver"), Message("maneuver")),
    Face.BATTLE: (Message("Battle"), Message("battle")),
    Face.STRIKE: (Message("Strike"), Message("strike")),
    Face.ASSAULT: (Message("Assault"), Message("assault")),
    Face.DOUBLE: (Message("Double"), Message("double")),
}


class Site(StrEnum):
    """Where troops may be deployed."""

    ZONE = "zone"
    PRESENT = "present"
    ENEMY = "enemy-controlled"
    ANYWHERE = "anywhere"

    @property
    def called(self) -> Text:
        return {
            Site.ZONE: Message("the shores"),
            Site.PRESENT: Message("a place where you have a troop"),
            Site.ENEMY: Message("a region that an enemy controls"),
            Site.ANYWHERE: Message("any one region"),
        }[self]


class Mine(Record):
    mine: Positive

    @property
    def text(self) -> Text:
        return Message("Take {corra}.", corra=words.corra(self.mine))


class Deploy(Record):
    deploy: Positive
    to: Site = Site.ZONE

    @property
    def text(self) -> Text:
        return Plural(
            "Add {n} troop from your reserve to {place}.",
            "Add up to {n} troops from your reserve to {place}.",
            self.deploy,
            place=self.to.called,
        )


class Gather(Record):
    gather: Positive

    @property
    def text(self) -> Text:
        return Plural(
            "Gather {n} basic troop from reserve, map or discard into one region.",
            "Gather up to {n} basic troops from reserve, map and discard into one region.",
            self.gather,
        )


class Move(Record):
    move: Positive
    far: bool = False

    @property
    def text(self) -> Text:
        place = Message("any other region") if self.far else Message("an adjacent region")
        return Plural(
            "Move {n} troop to {place}.", "Move up to {n} troops to {place}.", self.move, place=place
        )


class Shove(Record):
    shove: Positive

    @property
    def text(self) -> Text:
        return Plural(
            "Push {n} basic troop of one enemy out of a region that you share, to one next to it.",
            "Push up to {n} basic troops of one enemy out of a region that you share, to one next to it.",
            self.shove,
        )


class Damage(Record):
    damage: Positive
    anywhere: bool = False

    @property
    def text(self) -> Text:
        damage = Plural("{n} damage", "up to {n} damage", self.damage)
        if self.anywhere:
            return Message("Deal {damage} to one enemy in any region.", damage=damage)
        return Message("Deal {damage} to one enemy in or next to your regions.", damage=damage)


class Reap(Record):
    reap: Literal[True]

    @property
    def text(self) -> Text:
        return Message(
            "Defeat an enemy basic troop in a region that you share, and if your discard has a troop, bring it there."
        )


# What a player does with a die, an ability or a feat.
Effect = Mine | Deploy | Gather | Move | Shove | Damage | Reap


class Boon(Record):
    """An automatic effect, applied in the region where it was triggered."""

    corra: Amount = 0
    points: Amount = 0
    deploy: Amount = 0
    revive: Amount = 0
    defeat: Amount = 0

    def sentences(self, *, on_the_shores: bool = False) -> list[Text]:
        new, back, lost = map(words.basic_troops, (self.deploy, self.revive, self.defeat))
        deploy = Message("Deploy {troops} there.", troops=new)
        revive = Message("Bring {troops} there from your discard.", troops=back)
        if on_the_shores:
            deploy = Message("Deploy {troops} to the shores.", troops=new)
            revive = Message("Bring {troops} to the shores from your discard.", troops=back)
        parts = (
            (self.corra, Message("Take {corra}.", corra=words.corra(self.corra))),
            (self.points, Message("Score {points}.", points=words.points(self.points))),
            (self.deploy, deploy),
            (self.revive, revive),
            (
                self.defeat and not on_the_shores,
                Message("The largest enemy force there loses {troops}.", troops=lost),
            ),
        )
        return [sentence for applies, sentence in parts if applies]

    def gains(self) -> Text:
        arrivals = self.deploy + self.revive
        parts = (
            (self.corra, Plural("+{n} Corra", "+{n} Corra", self.corra)),
            (self.points, Plural("+{n} point", "+{n} points", self.points)),
            (arrivals, Plural("+{n} troop", "+{n} troops", arrivals)),
            (self.defeat, Plural("−{n} enemy", "−{n} enemies", self.defeat)),
        )
        return Listing(gain for number, gain in parts if number)


def _each_sentence(moment: Message, boon: Boon | None, *, on_the_shores: bool = False) -> list[Text]:
    """The `moment` once for each thing that the boon does, as its `effect`."""
    sentences = boon.sentences(on_the_shores=on_the_shores) if boon else []
    return [moment.with_values(effect=sentence) for sentence in sentences]


_EACH_ROUND = Message("Each round: {effect}", effect="")


class Trait(Record):
    """An elite's rule. It holds in the region where the elite stands."""

    lands: Site = Site.ZONE
    deployed: Boon | None = None
    moved: Boon | None = None
    defeated: Boon | None = None
    each_round: Boon | None = None
    fury: Amount = 0
    cover: bool = False
    wins_ties: bool = False

    @property
    def text(self) -> Text:
        fury = Plural(
            "Your attacks on its region deal {n} more damage.",
            "Your attacks on its region deal {n} more damage.",
            self.fury,
        )
        return Joined(
            [
                Message("May deploy to {place}.", place=self.lands.called)
                if self.lands is not Site.ZONE
                else "",
                *_each_sentence(Message("When it is deployed: {effect}", effect=""), self.deployed),
                *_each_sentence(Message("When it moves into a region: {effect}", effect=""), self.moved),
                *_each_sentence(Message("When it is defeated: {effect}", effect=""), self.defeated),
                *_each_sentence(_EACH_ROUND, self.each_round),
                fury if self.fury else "",
                Message("Only enemies in its region can attack you there.") if self.cover else "",
                Message("You win ties in its region.") if self.wins_ties else "",
            ]
        )

    def briefly(self) -> list[Text]:
        parts = (
            Message("{gain} on arrival", gain=self.deployed.gains()) if self.deployed else "",
            Message("{gain} when it moves", gain=self.moved.gains()) if self.moved else "",
            Message("{gain} when it falls", gain=self.defeated.gains()) if self.defeated else "",
            Message("{gain} a round", gain=self.each_round.gains()) if self.each_round else "",
            Plural("+{n} damage there", "+{n} damage there", self.fury) if self.fury else "",
            Message("stops attacks from outside") if self.cover else "",
            Message("wins ties") if self.wins_ties else "",
        )
        return [part for part in parts if part]


class Perk(Record):
    """A persistent feat, or a scenario's change to the rules. It holds everywhere."""

    boosts: Face | None = None
    discount: Amount = 0
    dominion: Amount = 0
    wins_ties: bool = False
    each_round: Boon | None = None
    attacked: Boon | None = None

    @property
    def text(self) -> Text:
        return Joined(
            [
                _boost(self.boosts) if self.boosts else "",
                Message("Elites cost {n} less, but at least 1.", n=self.discount) if self.discount else "",
                Message("A region that you hold alone scores {n} more.", n=self.dominion)
                if self.dominion
                else "",
                Message("Ties for control are wins.") if self.wins_ties else "",
                *_each_sentence(_EACH_ROUND, self.each_round, on_the_shores=True),
                *_each_sentence(Message("After each attack: {effect}", effect=""), self.attacked),
            ]
        )


def _boost(face: Face) -> Text:
    unit = {Face.MINE: words.corra, Face.EXTEND: words.troops, Face.MANEUVER: words.troops}.get(
        face, words.damage
    )
    return Message("{die} is stronger by {amount}.", die=face.label, amount=unit(1))


NO_PERK = Perk()
