"""The rules as players read them, with the pack's own numbers."""

from engines.core.game import RulesPage
from engines.core.words import count
from engines.games.peloponnes.pack import PeloponnesPack


def tax_table(pack: PeloponnesPack) -> str:
    return "; ".join(
        f"from {row.inhabitants}: {count(row.coins, 'coin')}{f' and {row.luxury} luxury' if row.luxury else ''}"
        for row in pack.taxes
    )


def pages(pack: PeloponnesPack) -> list[RulesPage]:
    n = pack.numbers
    rounds, taxes = len(n.rounds), tax_table(pack)
    return [
        RulesPage(
            "The aim",
            (
                f"You lead a Greek city for {rounds} rounds. In each you can win one tile at auction: a land, "
                "which produces wood, stone or food, or a building, which costs wood and stone.",
                f"At the end you have two figures. Prestige is what your tiles show, plus 1 for every "
                f"{n.coins_per_prestige} coins. Population is {n.points_per_inhabitant} for each inhabitant. "
                "Your score is the lower of the two, so grow both.",
                "Inhabitants must be fed now and then, and all five disasters will strike before the end. "
                "Your hand shows what each would cost you.",
                "A tie goes to the higher other figure, then to more luxury goods.",
            ),
            ("Players who are still tied share the win.",),
        ),
        RulesPage(
            "The auction",
            (
                f"Each round shows {n.tiles_per_round} tiles. One for each player is open to bids, and the "
                "rest are for conquest.",
                f"In turn, bid once or pass for {count(n.pass_coins, 'coin')}. A bid must reach the tile's "
                "minimum and beat any bid on it. You can never raise it, so bid enough the first time.",
                "If you are outbid, at once move the same bid to another tile where it is enough, or withdraw: "
                f"you keep your coins and take {n.withdrawal_coins} more.",
                f"A conquest tile costs its minimum plus {n.conquest_surcharge}, and nobody can outbid you.",
                "Winning bids are paid when everyone has acted. The highest bidder goes first next round; "
                "equal bids keep their order, and those who passed go last.",
                "Alone, you choose your civilisation, and each round buy any one tile at its minimum or pass. "
                "Aim for a high score.",
            ),
            (
                "An outbid player may move to a conquest tile if the bid reaches its price, and pays all of it.",
                "For turn order, a withdrawal counts as a pass.",
                "Passing pays its coins in the solo game too.",
            ),
        ),
        RulesPage(
            "Your city",
            (
                "For a building, pay its wood and stone now, or put 1 coin on it and pay at the next supply "
                "round. If you can do neither, it is lost.",
                "A new land must produce at least one resource that your last land produces, or it is lost. "
                "Your first land is free of this.",
                "A placed tile gives its inhabitants and its gift at once. You keep those if you lose it later.",
                "Then everyone takes the income of their civilisation and tiles, and coins by number of "
                f"inhabitants ({taxes}).",
                f"You can store {n.stores.wood} wood, {n.stores.stone} stone and {n.stores.food} food. Anything "
                f"more becomes luxury goods. {n.luxury_per_good} luxury can stand in for 1 wood, stone, food or "
                "coin that you are short of.",
                "A few tiles and civilisations have powers: an income of your choice, a loss of inhabitants once or "
                "each round, letting any land fit your row, or protection from disasters.",
            ),
            (
                "You may bid on a tile that you would lose. It gives nothing, the bid stays paid, and you are "
                "warned first.",
                "Unfinished buildings give their income, and have their powers.",
                "Inhabitants arrive and leave before coins are paid. A land with an income of your choice counts as "
                "producing wood, stone and food.",
                "Luxury can pay for a disaster too. Spending it is always your choice, and it never buys stock.",
                "Luxury in a bid is spent only if the bid wins. Luxury that marks a building comes back as "
                "1 coin.",
            ),
        ),
        RulesPage(
            "Disasters and supply",
            (
                f"Each round ends with {n.chits_per_round} disaster chits. A disaster strikes everyone when all "
                f"{n.chits_per_disaster} of its chits are out. Whatever has its shield protects its owner, "
                "an unfinished building too.",
                f"Earthquake: pay {n.earthquake_price} for each building, or lose it.\n"
                f"Tempest: pay {n.tempest_price} for each land, or lose it.\n"
                f"Drought: lose 1/{n.drought_divisor} of your food, rounded up.\n"
                f"Plague: lose 1/{n.plague_divisor} of your inhabitants, rounded up.\n"
                f"Decline: lose up to {n.decline_luxury} luxury goods.",
                "A supply round comes before the bidding when a tile with the supply mark is revealed, and once "
                f"more after round {rounds}. Each inhabitant eats 1 food, and the unfed are lost. Then you pay "
                "for each unfinished building or remove it. Its coin returns either way.",
            ),
            (
                "Tiles with the supply mark are auctioned like any other.",
                "The coin on a building lost to an earthquake returns.",
                "When a land is lost, the row closes up without a new check.",
            ),
        ),
    ]
