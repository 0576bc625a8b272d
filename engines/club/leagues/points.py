"""An entrant's points, and the other figures in their row of the standings."""

from dataclasses import dataclass, field
from fractions import Fraction

from engines.store.models.league import Match


@dataclass(slots=True)
class Standing:
    number: int  # of the entrant
    out: bool
    points: Fraction = Fraction()
    games: int = 0  # byes too
    wins: int = 0
    opponents: list[list[int]] = field(default_factory=list)  # in each match
    opponents_points: Fraction = Fraction()  # only in a Swiss: a round robin gives all the same opponents
    among_equals: Fraction = Fraction()  # won against those who are level on both


def duel(match: Match, one: int, other: int) -> Fraction:
    if one in match.forfeits:
        return Fraction()
    own, theirs = match.places[one], match.places[other]
    return Fraction(1) if other in match.forfeits or own < theirs else Fraction(own == theirs, 2)


def points_in(match: Match, player: int) -> Fraction:
    """The share of their opponents that the player has beaten, with a tie as half. A bye is a win."""
    duels = [duel(match, player, other) for other in match.players if other != player]
    return sum(duels, Fraction()) / len(duels) if duels else Fraction(player not in match.forfeits)
