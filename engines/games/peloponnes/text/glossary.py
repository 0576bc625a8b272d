"""The words that the game's text and pictures use, with the pack's own numbers."""

from engines.core.game import Term
from engines.core.messages import Joined, Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Numbers, PeloponnesPack
from engines.games.peloponnes.text import rulebook


def terms(pack: PeloponnesPack) -> list[Term]:
    numbers = pack.numbers
    return [*_scoring(numbers), *_goods(pack), *_tiles(), *_auction(numbers), *_hardships(numbers)]


def _scoring(numbers: Numbers) -> list[Term]:
    return [
        Term(
            Message("Win"),
            Message(
                "The best score after round {n} wins. Your score is the lower of your prestige and your "
                "population. A tie goes to the better other figure, then to more luxury.",
                n=len(numbers.rounds),
            ),
            (
                Message("winning"),
                Message("score"),
                Message("points"),
                Message("tie"),
                Message("lead"),
                Message("victory"),
            ),
        ),
        Term(
            words.PRESTIGE,
            Message(
                "The numbers in the white circles on your tiles, plus 1 for every {coins} that you hold. "
                "It is your score if it is lower than your population.",
                coins=words.coins(numbers.coins_per_prestige),
            ),
            (Message("laurel"), Message("wreath")),
        ),
        Term(
            words.POPULATION,
            Message(
                "{n} for each inhabitant. It is your score if it is lower than your prestige.",
                n=numbers.points_per_inhabitant,
            ),
        ),
    ]


def _goods(pack: PeloponnesPack) -> list[Term]:
    numbers, room, titles = pack.numbers, pack.numbers.stores, words.GOOD_TITLES
    return [
        Term(
            titles[Good.LUXURY],
            Message(
                "Goods that stand in for what you lack: {luxury} pay for 1 wood, stone, food or coin "
                "that you are short of. You get luxury from full stores, some tiles and a large city. It breaks ties.",
                luxury=words.luxury(numbers.luxury_per_good),
            ),
            (Message("luxury goods"), Message("luxuries")),
        ),
        Term(
            Message("Inhabitant"),
            Message(
                "One of your people, who come with tiles. Each is worth {population}, raises "
                "your coin income, and eats 1 food in a supply round.",
                population=words.population(numbers.points_per_inhabitant),
            ),
            (words.GOODS[Good.INHABITANTS], Message("people")),
        ),
        Term(
            Message("Coin"),
            Message(
                "Money for bids. You get 1 prestige for every {n} that you hold.",
                n=numbers.coins_per_prestige,
            ),
            (words.GOODS[Good.COINS], Message("money")),
        ),
        Term(
            titles[Good.WOOD], Message("A resource that pays for buildings. You can store {n}.", n=room.wood)
        ),
        Term(
            titles[Good.STONE],
            Message("A resource that pays for buildings. You can store {n}.", n=room.stone),
        ),
        Term(
            titles[Good.FOOD],
            Message("A resource. Each inhabitant eats 1 in a supply round. You can store {n}.", n=room.food),
        ),
        Term(Message("Resource"), Message("Wood, stone or food: what lands produce."), (Message("goods"),)),
        Term(
            Message("Store"),
            Message("Room for {goods}. Each one more becomes 1 luxury.", goods=rulebook.stores(numbers)),
            (Message("stores"), Message("full")),
        ),
        Term(
            Message("Income"),
            Message(
                "What your civilisation and tiles give every round, plus coins by number of inhabitants ({table}).",
                table=rulebook.tax_table(pack),
            ),
            (Message("each round"), Message("tax")),
        ),
        Term(
            Message("Income of choice"),
            Message("Shown as “?”. Each round you pick 1 wood, stone, food or coin for it."),
            (Message("choice"), Message("your choice"), Message("question mark")),
        ),
    ]


def _tiles() -> list[Term]:
    return [
        Term(
            Message("Civilisation"),
            Message("Your people’s city state. It sets your first goods, and gives an income."),
            (Message("city"),),
        ),
        Term(Message("Tile"), Message("A building or a land. You can get one a round, at the auction.")),
        Term(
            Message("At once"),
            Message("What a tile gives one time, when you place it. You keep that if the tile is lost."),
            (Message("gift"), Message("get once")),
        ),
        Term(
            Message("Building"),
            Message("A tile that costs wood and stone on top of your bid. Pay now, or leave it unfinished."),
            (Message("build"), Message("to build")),
        ),
        Term(
            Message("Unfinished"),
            Message(
                "A building in scaffolding with 1 coin on it, not yet paid for. It works in full. In the next supply "
                "round you pay for it or lose it, and the coin comes back."
            ),
            (Message("build later"), Message("finish"), Message("mark")),
        ),
        Term(
            Message("Land"),
            Message("A tile that produces wood, stone or food each round. It must fit, or it is lost."),
            (Message("settle"),),
        ),
        Term(
            Message("Fit"),
            Message(
                "A land fits if it produces wood, stone or food that your last land produces too. Your first land "
                "always fits, and so does any land while you own a tile with the sign of hills."
            ),
            (Message("no fit"), Message("any land"), Message("last land"), Message("row")),
        ),
    ]


def _auction(numbers: Numbers) -> list[Term]:
    return [
        Term(
            Message("Bid"),
            Message(
                "Coins offered for a tile, once a round: at least its minimum, and more than any bid on it. You "
                "cannot raise, and you pay only if you win."
            ),
            (Message("auction"), Message("minimum"), Message("safe")),
        ),
        Term(
            Message("Outbid"),
            Message("Someone has bid more on your tile. Move the same bid to another tile, or withdraw."),
        ),
        Term(
            Message("Withdraw"),
            Message(
                "Once outbid, keep your coins, take {n} more, and get no tile this round.",
                n=numbers.withdrawal_coins,
            ),
        ),
        Term(
            Message("Pass"),
            Message(
                "Take {coins} and no tile. Next round you bid after those who won one.",
                coins=words.coins(numbers.pass_coins),
            ),
        ),
        Term(
            Message("Conquest"),
            Message(
                "Buying a tile that is not open to bids, for its minimum plus {n}. Nobody can outbid you.",
                n=numbers.conquest_surcharge,
            ),
            (Message("conquer"),),
        ),
        Term(
            Message("Turn order"),
            Message("The highest bidder of a round bids first in the next. Equal bids keep their order."),
        ),
    ]


def _hardships(numbers: Numbers) -> list[Term]:
    return [
        Term(
            Message("Supply round"),
            Message(
                "Each inhabitant eats 1 food or is lost, and each unfinished building is paid for or lost. It comes "
                "when a tile with the supply mark is revealed, and after round {n}.",
                n=len(numbers.rounds),
            ),
            (Message("supply"), Message("supply mark"), Message("feed"), Message("unfed")),
        ),
        Term(
            Message("Disaster"),
            Message(
                "Earthquake, tempest, drought, plague or decline. Each strikes everyone once, when it has {tokens}.",
                tokens=words.tokens(numbers.chits_per_disaster),
            ),
        ),
        Term(
            Message("Disaster token"),
            Message(
                "A counter that names a disaster, or is blank. Each round ends by drawing {n}.",
                n=numbers.chits_per_round,
            ),
            (Message("token"), Message("chit")),
        ),
        Term(
            Message("Protection"),
            Message("A tile with a disaster’s shield spares its owner, even unfinished."),
            (Message("shield"), Message("protects")),
        ),
        *(
            Term(
                words.DISASTER_TITLES[each], Joined([Message("A disaster."), rulebook.effect(each, numbers)])
            )
            for each in Disaster
        ),
    ]
