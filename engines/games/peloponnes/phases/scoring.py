"""The score: the lower of prestige and population (PEL-24, PEL-25)."""

from dataclasses import dataclass

from engines.core.messages import Message, Text
from engines.core.results import Line, Result, places_by
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Numbers
from engines.games.peloponnes.state import City, State

_BUILDINGS, _LANDS, _FROM_COINS = Message("Buildings"), Message("Lands"), Message("From coins")
_NOTE = Message(
    "The score is the lower of prestige and population. In a tie, the other of the two decides, then luxury."
)


@dataclass(frozen=True, slots=True)
class Score:
    from_buildings: int
    from_lands: int
    from_coins: int
    population: int

    @property
    def prestige(self) -> int:
        return self.from_buildings + self.from_lands + self.from_coins

    @property
    def total(self) -> int:
        return min(self.prestige, self.population)

    @property
    def text(self) -> Text:
        """The score, with the name of the figure that gives it."""
        return words.population(self.total) if self.population < self.prestige else words.prestige(self.total)


def score(city: City, numbers: Numbers) -> Score:
    return Score(
        from_buildings=sum(building.prestige for building in city.buildings),
        from_lands=sum(land.prestige for land in city.lands),
        from_coins=city.coins // numbers.coins_per_prestige,
        population=city.inhabitants * numbers.points_per_inhabitant,
    )


def result(state: State) -> Result:
    scores = [score(city, state.pack.numbers) for city in state.cities]
    merits = [
        (own.total, max(own.prestige, own.population), city.luxury)
        for own, city in zip(scores, state.cities, strict=True)
    ]
    lines = (
        Line(_BUILDINGS, tuple(own.from_buildings for own in scores), "greek-temple"),
        Line(_LANDS, tuple(own.from_lands for own in scores), "hills"),
        Line(_FROM_COINS, tuple(own.from_coins for own in scores), "two-coins"),
        Line(words.PRESTIGE, tuple(own.prestige for own in scores), "laurels", strong=True),
        Line(words.GOOD_TITLES[Good.INHABITANTS], tuple(city.inhabitants for city in state.cities), "meeple"),
        Line(words.POPULATION, tuple(own.population for own in scores), "three-friends", strong=True),
        Line(words.GOOD_TITLES[Good.LUXURY], tuple(city.luxury for city in state.cities), "amphora"),
    )
    return Result(tuple(own.total for own in scores), places_by(merits), lines, _NOTE)
