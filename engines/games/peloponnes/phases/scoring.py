"""The score: the lower of prestige and population (PEL-24, PEL-25)."""

from dataclasses import dataclass

from engines.core.results import Line, Result, places_by
from engines.games.peloponnes.pack import Numbers
from engines.games.peloponnes.state import City, State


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
    def lower(self) -> str:
        """The name of the figure that scores."""
        return "population" if self.population < self.prestige else "prestige"

    @property
    def higher(self) -> str:
        return "prestige" if self.population < self.prestige else "population"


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
        Line("Buildings", tuple(own.from_buildings for own in scores), "greek-temple"),
        Line("Lands", tuple(own.from_lands for own in scores), "hills"),
        Line("From coins", tuple(own.from_coins for own in scores), "two-coins"),
        Line("Prestige", tuple(own.prestige for own in scores), "laurels", strong=True),
        Line("Inhabitants", tuple(city.inhabitants for city in state.cities), "meeple"),
        Line("Population", tuple(own.population for own in scores), "three-friends", strong=True),
        Line("Luxury", tuple(city.luxury for city in state.cities), "amphora"),
    )
    note = "The score is the lower of prestige and population. Ties go to the higher one, then to luxury."
    return Result(tuple(own.total for own in scores), places_by(merits), lines, note)
