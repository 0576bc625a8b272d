"""How the Peloponnes house pack plays between computer players: `python -m bench.peloponnes`."""

from statistics import mean, quantiles

from engines.core.setup import Setup
from engines.games.peloponnes import Peloponnes
from engines.games.peloponnes.phases.scoring import score
from engines.players.simulation import Match

GAMES = 200


def main() -> None:
    game = Peloponnes()
    for players in game.players:
        ends = [Match(game, Setup(players), ["normal"] * players, seed).play().state for seed in range(GAMES)]
        scores = [score(city, end.pack.numbers) for end in ends for city in end.cities]
        low, middle, high = quantiles([own.total for own in scores], n=10)[::4]
        prestige = mean(own.prestige < own.population for own in scores)
        population = mean(own.population < own.prestige for own in scores)
        print(f"| {players} | {middle:.0f} | {low:.0f} to {high:.0f} | {prestige:.0%} | {population:.0%} |")


if __name__ == "__main__":
    main()
