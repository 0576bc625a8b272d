"""The pack's tables of prices, as the rulebook and the glossary give them."""

from engines.core.messages import Listing, Message, Text
from engines.games.rococo import words
from engines.games.rococo.kinds import Rank
from engines.games.rococo.pack import Numbers


def falling(prices: tuple[int, ...]) -> Text:
    """A sentence on a price that falls as fewer are left."""
    return Message(
        "It costs {prices} Livre when {numbers} are left.",
        prices=Listing(reversed(prices), "or"),
        numbers=Listing(range(len(prices), 0, -1), "or"),
    )


def for_deputing(numbers: Numbers) -> Text:
    return Listing(
        Message(
            "{livre} for {employee}",
            livre=words.livre(numbers.depute[rank]),
            employee=words.ONE_OF_RANK[rank],
        )
        for rank in Rank
    )
