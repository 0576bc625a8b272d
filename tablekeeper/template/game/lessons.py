"""What players read about the rules. Each text is a whole sentence or label, so that it can be translated."""

from tablekeeper import Message, Plural, RulesPage, Term, Text

from .pack import MarketPack

LESSONS = {
    "market": Message("Take one good from the market. What you leave stays there for the next player.")
}


def points(number: int) -> Text:
    return Plural("{n} point", "{n} points", number)


def rulebook(pack: MarketPack) -> list[RulesPage]:
    turn = Message("On your turn, take one of the market’s three goods. A new one is drawn in its place.")
    end = Plural("The game ends after {n} round.", "The game ends after {n} rounds.", pack.rounds)
    return [RulesPage(Message("the rules"), (turn, *(term.text for term in glossary(pack)), end))]


def glossary(pack: MarketPack) -> list[Term]:
    pairs = Message("Each pair of the same good scores {points} more.", points=points(pack.pair_bonus))
    return [
        Term(Message("Goods"), Message("Each good scores the points that it shows."), (Message("good"),)),
        Term(Message("Pairs"), pairs, (Message("pair"),)),
        Term(Message("Winning"), Message("The most points win, and a tie is shared."), (Message("win"),)),
    ]
