"""What players read about the rules."""

from tablekeeper import RulesPage, Term, count

from .pack import MarketPack

LESSONS = {"market": "Take one good from the market. What you leave stays there for the next player."}


def rulebook(pack: MarketPack) -> list[RulesPage]:
    turn = "On your turn, take one of the market’s three goods. A new one is drawn in its place."
    end = f"The game ends after {count(pack.rounds, 'round')}."
    return [RulesPage("the rules", (turn, *(term.text for term in glossary(pack)), end))]


def glossary(pack: MarketPack) -> list[Term]:
    return [
        Term("Goods", "Each good scores the points that it shows.", ("good",)),
        Term(
            "Pairs", f"Each pair of the same good scores {count(pack.pair_bonus, 'point')} more.", ("pair",)
        ),
        Term("Winning", "The most points win, and a tie is shared.", ("win",)),
    ]
