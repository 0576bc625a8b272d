"""The words that the game's text and pictures use, with the pack's own numbers."""

from engines.core.game import Term
from engines.core.words import count
from engines.games.peloponnes.pack import PeloponnesPack
from engines.games.peloponnes.text.rulebook import tax_table


def terms(pack: PeloponnesPack) -> list[Term]:
    return [*_scoring(pack), *_goods(pack), *_tiles(), *_auction(pack), *_hardships(pack)]


def _scoring(pack: PeloponnesPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Win",
            f"The best score after round {len(n.rounds)} wins. Your score is the lower of your prestige and your "
            "population. A tie goes to the better other figure, then to more luxury.",
            ("winning", "score", "points", "tie", "lead", "victory"),
        ),
        Term(
            "Prestige",
            f"The laurel numbers on your tiles, plus 1 for every {count(n.coins_per_prestige, 'coin')} that you hold. "
            "It is your score if it is lower than your population.",
            ("laurel",),
        ),
        Term(
            "Population",
            f"{count(n.points_per_inhabitant, 'point')} for each inhabitant. It is your score if it is lower than "
            "your prestige.",
        ),
    ]


def _goods(pack: PeloponnesPack) -> list[Term]:
    n, room = pack.numbers, pack.numbers.stores
    return [
        Term(
            "Luxury",
            f"Goods that stand in for what you lack: {n.luxury_per_good} luxury pay for 1 wood, stone, food or coin "
            "that you are short of. You get luxury from full stores, some tiles and a large city. It breaks ties.",
            ("luxury goods", "luxuries"),
        ),
        Term(
            "Inhabitant",
            f"One of your people, who come with tiles. Each is worth {n.points_per_inhabitant} population, raises "
            "your coin income, and eats 1 food in a supply round.",
            ("inhabitants", "people"),
        ),
        Term(
            "Coin",
            f"Money for bids. Every {n.coins_per_prestige} that you hold are worth 1 prestige.",
            ("coins", "money"),
        ),
        Term("Wood", f"A resource that pays for buildings. You can store {room.wood}."),
        Term("Stone", f"A resource that pays for buildings. You can store {room.stone}."),
        Term("Food", f"A resource. Each inhabitant eats 1 in a supply round. You can store {room.food}."),
        Term("Resource", "Wood, stone or food: what lands produce.", ("goods",)),
        Term(
            "Store",
            f"Room for {room.wood} wood, {room.stone} stone and {room.food} food. Each one more becomes 1 luxury.",
            ("stores", "full"),
        ),
        Term(
            "Income",
            "What your civilisation and tiles give every round, plus coins by your number of inhabitants "
            f"({tax_table(pack)}).",
            ("each round", "tax"),
        ),
        Term(
            "Income of choice",
            "Shown as “?”. Each round you pick 1 wood, stone, food or coin for it.",
            ("choice", "your choice", "question mark"),
        ),
    ]


def _tiles() -> list[Term]:
    return [
        Term(
            "Civilisation",
            "Your people’s city state. It sets your first goods, and gives an income.",
            ("city",),
        ),
        Term("Tile", "A building or a land. You can get one a round, at the auction."),
        Term(
            "At once",
            "What a tile gives one time, when you place it. You keep that if the tile is lost.",
            ("gift", "get once"),
        ),
        Term(
            "Building",
            "A tile that costs wood and stone on top of your bid. Pay now, or leave it unfinished.",
            ("build", "to build"),
        ),
        Term(
            "Unfinished",
            "A building with 1 coin on it, not yet paid for. It works in full. In the next supply round you pay "
            "for it or lose it, and the coin comes back.",
            ("build later", "finish", "mark"),
        ),
        Term(
            "Land",
            "A tile that produces wood, stone or food each round. It must fit, or it is lost.",
            ("settle",),
        ),
        Term(
            "Fit",
            "A land fits if it produces wood, stone or food that your last land produces too. Your first land always "
            "fits, and so does any land while you own a tile that says “lets any land fit”.",
            ("no fit", "any land", "last land", "row"),
        ),
    ]


def _auction(pack: PeloponnesPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Bid",
            "Coins offered for a tile, once a round: at least its minimum, and more than any bid on it. You cannot "
            "raise, and you pay only if you win.",
            ("auction", "minimum", "safe"),
        ),
        Term("Outbid", "Someone has bid more on your tile. Move the same bid to another tile, or withdraw."),
        Term(
            "Withdraw",
            f"Once outbid, keep your coins, take {n.withdrawal_coins} more, and get no tile this round.",
        ),
        Term(
            "Pass",
            f"Take {count(n.pass_coins, 'coin')} and no tile. Next round you bid after those who won one.",
        ),
        Term(
            "Conquest",
            f"Buying a tile that is not open to bids, for its minimum plus {n.conquest_surcharge}. Nobody can "
            "outbid you.",
            ("conquer",),
        ),
        Term(
            "Turn order", "The highest bidder of a round bids first in the next. Equal bids keep their order."
        ),
    ]


def _hardships(pack: PeloponnesPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Supply round",
            "Each inhabitant eats 1 food or is lost, and each unfinished building is paid for or lost. It comes when "
            f"a tile with the supply mark is revealed, and after round {len(n.rounds)}.",
            ("supply", "supply mark", "feed", "unfed"),
        ),
        Term(
            "Disaster",
            f"Earthquake, tempest, drought, plague or decline. Each strikes everyone once, when its "
            f"{count(n.chits_per_disaster, 'chit')} are out.",
        ),
        Term(
            "Chit",
            f"A counter that names a disaster, or is blank. Each round ends by drawing {n.chits_per_round}.",
        ),
        Term(
            "Protection",
            "A tile with a disaster’s shield spares its owner, even unfinished.",
            ("shield", "protects"),
        ),
        Term("Earthquake", f"A disaster: pay {n.earthquake_price} for each building, or lose it."),
        Term("Tempest", f"A disaster: pay {n.tempest_price} for each land, or lose it."),
        Term("Drought", f"A disaster: lose 1/{n.drought_divisor} of your food, rounded up."),
        Term("Plague", f"A disaster: lose 1/{n.plague_divisor} of your inhabitants, rounded up."),
        Term("Decline", f"A disaster: lose up to {n.decline_luxury} luxury."),
    ]
