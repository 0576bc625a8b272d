"""The vocabulary of dice, elites, abilities and feats. Their text is made from them, so it cannot disagree."""

from enum import StrEnum
from typing import Literal

from engines.core.packs import Amount, Positive, Record
from engines.core.words import count, listing, sentence


class Face(StrEnum):
    MINE = "mine"
    EXTEND = "extend"
    MANEUVER = "maneuver"
    BATTLE = "battle"
    STRIKE = "strike"
    ASSAULT = "assault"
    DOUBLE = "double"


class Site(StrEnum):
    """Where troops may be deployed."""

    ZONE = "zone"
    PRESENT = "present"
    ENEMY = "enemy-controlled"
    ANYWHERE = "anywhere"

    @property
    def words(self) -> str:
        return {
            Site.ZONE: "to your zone on the shores",
            Site.PRESENT: "to a region where you have a troop",
            Site.ENEMY: "into a region that an enemy controls",
            Site.ANYWHERE: "to any one region",
        }[self]


class Mine(Record):
    mine: Positive

    def __str__(self) -> str:
        return f"take {self.mine} Corra"


class Deploy(Record):
    deploy: Positive
    to: Site = Site.ZONE

    def __str__(self) -> str:
        return f"deploy {_up_to(self.deploy, 'basic troop')} {self.to.words}"


class Gather(Record):
    gather: Positive

    def __str__(self) -> str:
        return f"gather {_up_to(self.gather, 'basic troop')} from reserve, map and discard into one region"


class Move(Record):
    move: Positive
    far: bool = False

    def __str__(self) -> str:
        return f"move {_up_to(self.move, 'troop')} to {'any other' if self.far else 'an adjacent'} region"


class Shove(Record):
    shove: Positive

    def __str__(self) -> str:
        troops = _up_to(self.shove, "basic troop")
        return f"push {troops} of one enemy out of a region that you share, to one next to it"


class Damage(Record):
    damage: Positive
    anywhere: bool = False

    def __str__(self) -> str:
        where = "in any region" if self.anywhere else "in or next to your regions"
        return f"deal {self.damage} damage to one enemy {where}"


class Reap(Record):
    reap: Literal[True]

    def __str__(self) -> str:
        return (
            "defeat an enemy basic troop in a region that you share, and if your discard has a troop, "
            "bring it there"
        )


# What a player does with a die, an ability or a feat.
Effect = Mine | Deploy | Gather | Move | Shove | Damage | Reap


def _up_to(number: int, thing: str) -> str:
    return ("up to " if number > 1 else "") + count(number, thing)


class Boon(Record):
    """An automatic effect, applied in the region where it was triggered."""

    corra: Amount = 0
    points: Amount = 0
    deploy: Amount = 0
    revive: Amount = 0
    defeat: Amount = 0

    def words(self, there: str) -> str:
        parts = (
            (self.corra, f"take {self.corra} Corra"),
            (self.points, f"score {self.points}"),
            (self.deploy, f"deploy {count(self.deploy, 'basic troop')} {there}"),
            (self.revive, f"bring {count(self.revive, 'basic troop')} {there} from your discard"),
            (self.defeat, f"the largest enemy force {there} loses {count(self.defeat, 'basic troop')}"),
        )
        return listing(words for number, words in parts if number)

    def briefly(self) -> str:
        parts = (
            (self.corra, f"+{self.corra} Corra"),
            (self.points, f"scores {self.points}"),
            (self.deploy + self.revive, f"+{count(self.deploy + self.revive, 'troop')}"),
            (self.defeat, f"defeats {self.defeat}"),
        )
        return listing(words for number, words in parts if number)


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

    def __str__(self) -> str:
        moments = (
            ("when it is deployed", self.deployed),
            ("when it moves into a region", self.moved),
            ("when it is defeated", self.defeated),
            ("each round", self.each_round),
        )
        parts = (
            self.lands is not Site.ZONE and f"may deploy {self.lands.words}",
            *(boon and f"{moment}, {boon.words('there')}" for moment, boon in moments),
            self.fury and f"your attacks on its region deal {self.fury} more damage",
            self.cover and "only enemies in its region can attack you there",
            self.wins_ties and "you win ties in its region",
        )
        return " ".join(sentence(part) for part in parts if isinstance(part, str))

    def briefly(self) -> list[str]:
        parts = (
            self.deployed and f"{self.deployed.briefly()} on arrival",
            self.moved and f"{self.moved.briefly()} when it moves",
            self.defeated and f"{self.defeated.briefly()} when it falls",
            self.each_round and f"{self.each_round.briefly()} a round",
            self.fury and f"+{self.fury} damage there",
            self.cover and "stops attacks from outside",
            self.wins_ties and "wins ties",
        )
        return [part for part in parts if isinstance(part, str)]


class Perk(Record):
    """A persistent feat, or a scenario's change to the rules. It holds everywhere."""

    boosts: Face | None = None
    discount: Amount = 0
    dominion: Amount = 0
    wins_ties: bool = False
    each_round: Boon | None = None
    attacked: Boon | None = None

    def __str__(self) -> str:
        units = {Face.MINE: "Corra", Face.EXTEND: "troop", Face.MANEUVER: "troop"}
        parts = (
            self.boosts and f"{self.boosts} is stronger by 1 {units.get(self.boosts, 'damage')}",
            self.discount and f"elites cost {self.discount} less, but at least 1",
            self.dominion and f"a region that you hold alone scores {self.dominion} more",
            self.wins_ties and "ties for control are wins",
            self.each_round and f"each round, {self.each_round.words('to the shores')}",
            self.attacked and f"after each attack, {self.attacked.words('there')}",
        )
        return " ".join(sentence(part) for part in parts if isinstance(part, str))


NO_PERK = Perk()
