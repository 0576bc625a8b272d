"""Finished games' outcomes, and ratings."""

from dataclasses import dataclass

from engines.core.results import Forfeit


@dataclass(frozen=True, slots=True)
class Rating:
    guild_id: int
    game: str
    user_id: int  # or an alias, which is negative
    mu: float
    sigma: float
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class Placing:
    """One seat's result. It is that of the person who began in the seat."""

    user_id: int | None  # None for a computer, and for someone who was forgotten
    name: str
    place: int
    total: int
    forfeit: Forfeit | None = None
    played: bool = True  # enough for a place above it to be worth anything
    substitute: int | None = None  # who held the seat at the end, if that was someone else
    alias: int | None = None  # in a rated game, of someone who was forgotten, then or earlier
    # These four are worked out by `engines.tables.results.rating`.
    counted: bool = False  # whether the game changed the player's rating
    before: Rating | None = None  # a forgotten person has neither of these
    after: Rating | None = None
    alias_before: Rating | None = None

    @property
    def player(self) -> int | None:
        """Whom the others are rated against: an alias, or else a person's id."""
        return self.user_id if self.alias is None else self.alias


@dataclass(frozen=True, slots=True)
class Outcome:
    table_id: int
    guild_id: int
    channel_id: int
    game: str
    ended_at: float | None
    placings: tuple[Placing, ...]  # by seat
    contest: bool  # people played against each other, and it was not called off
    private: bool
    rated: bool  # it may change ratings, whether or not it did
    voided: bool = False
    called_off: bool = False

    def placing_of(self, user_id: int) -> Placing | None:
        return next((placing for placing in self.placings if placing.user_id == user_id), None)

    def names(self, user_id: int) -> bool:
        """Whether the person began the game or finished it."""
        return any(user_id in (placing.user_id, placing.substitute) for placing in self.placings)
