"""The rules as players read them, with the pack's own numbers."""

from engines.core.game import RulesPage
from engines.core.messages import Joined, Message, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import RESOURCES, Disaster
from engines.games.peloponnes.pack import Goods, Numbers, PeloponnesPack


def pages(pack: PeloponnesPack) -> list[RulesPage]:
    return [_aim(pack.numbers), _auction(pack.numbers), _city(pack), _hardships(pack.numbers)]


def tax_table(pack: PeloponnesPack) -> Text:
    rows = [(row.inhabitants, Goods(coins=row.coins, luxury=row.luxury).text) for row in pack.taxes]
    return Joined([Message("from {n}: {goods}", n=least, goods=goods) for least, goods in rows], "; ")


def stores(numbers: Numbers) -> Text:
    return words.amounts((good, getattr(numbers.stores, good)) for good in RESOURCES)


def effect(disaster: Disaster, numbers: Numbers) -> Text:
    """What a disaster does, in one sentence."""
    match disaster:
        case Disaster.EARTHQUAKE:
            return Message("Pay {price} for each building, or lose it.", price=numbers.earthquake_price.text)
        case Disaster.TEMPEST:
            return Message("Pay {price} for each land, or lose it.", price=numbers.tempest_price.text)
        case Disaster.DROUGHT:
            return Message("Lose 1/{n} of your food, rounded up.", n=numbers.drought_divisor)
        case Disaster.PLAGUE:
            return Message("Lose 1/{n} of your inhabitants, rounded up.", n=numbers.plague_divisor)
        case Disaster.DECLINE:
            return Message("Lose up to {luxury}.", luxury=words.luxury(numbers.decline_luxury))


def effects(numbers: Numbers) -> list[Text]:
    return [Joined([words.DISASTER_TITLES[each], effect(each, numbers)], ": ") for each in Disaster]


def _aim(numbers: Numbers) -> RulesPage:
    return RulesPage(
        Message("The aim"),
        (
            Message(
                "You lead a Greek city until the end of round {n}. In each round you can win one tile at auction: "
                "a land, which produces wood, stone or food, or a building, which costs wood and stone.",
                n=len(numbers.rounds),
            ),
            Message(
                "At the end you have two figures. Prestige is what your tiles show, plus 1 for every "
                "{coins}. Population is {n} for each inhabitant. Your score is the lower of the two, so grow both.",
                coins=words.coins(numbers.coins_per_prestige),
                n=numbers.points_per_inhabitant,
            ),
            Message(
                "Inhabitants must be fed now and then, and all five disasters will strike before the end. "
                "Your hand shows what each would cost you."
            ),
            Message("A tie goes to the higher other figure, then to more luxury goods."),
        ),
        (Message("Players who are still tied share the win."),),
    )


def _auction(numbers: Numbers) -> RulesPage:
    return RulesPage(
        Message("The auction"),
        (
            Message(
                "Each round shows {n} tiles. One for each player is open to bids, and the rest are for conquest.",
                n=numbers.tiles_per_round,
            ),
            Message(
                "In turn, bid once or pass for {coins}. A bid must reach the tile’s "
                "minimum and beat any bid on it. You can never raise it, so bid enough the first time.",
                coins=words.coins(numbers.pass_coins),
            ),
            Message(
                "If you are outbid, at once move the same bid to another tile where it is enough, or withdraw: "
                "you keep your coins and take {n} more.",
                n=numbers.withdrawal_coins,
            ),
            Message(
                "A conquest tile costs its minimum plus {n}, and nobody can outbid you.",
                n=numbers.conquest_surcharge,
            ),
            Message(
                "Winning bids are paid when everyone has acted. The highest bidder goes first next round; "
                "equal bids keep their order, and those who passed go last."
            ),
            Message(
                "Alone, you choose your civilisation, and each round buy any one tile at its minimum or pass. "
                "Aim for a high score."
            ),
        ),
        (
            Message(
                "An outbid player may move to a conquest tile if the bid reaches its price, and pays all of it."
            ),
            Message("For turn order, a withdrawal counts as a pass."),
            Message("Passing pays its coins in the solo game too."),
        ),
    )


def _city(pack: PeloponnesPack) -> RulesPage:
    return RulesPage(
        Message("Your city"),
        (
            Message(
                "For a building, pay its wood and stone now, or put 1 coin on it and pay at the next supply "
                "round. If you can do neither, it is lost."
            ),
            Message(
                "A new land must produce at least one resource that your last land produces, or it is lost. "
                "Your first land is free of this."
            ),
            Message(
                "A placed tile gives its inhabitants and its gift at once. You keep those if you lose it later."
            ),
            Message(
                "Then everyone takes the income of their civilisation and tiles, and coins by number of "
                "inhabitants ({table}).",
                table=tax_table(pack),
            ),
            Message(
                "You can store {stores}. Anything more becomes luxury goods. {luxury} can stand in for 1 wood, "
                "stone, food or coin that you are short of.",
                stores=stores(pack.numbers),
                luxury=words.luxury(pack.numbers.luxury_per_good),
            ),
            Message(
                "A few tiles and civilisations have powers: an income of your choice, a loss of inhabitants once or "
                "each round, letting any land fit your row, or protection from disasters."
            ),
        ),
        (
            Message(
                "You may bid on a tile that you would lose. It gives nothing, the bid stays paid, and you are "
                "warned first."
            ),
            Message("Unfinished buildings give their income, and have their powers."),
            Message(
                "Inhabitants arrive and leave before coins are paid. A land with an income of your choice counts as "
                "producing wood, stone and food."
            ),
            Message(
                "Luxury can pay for a disaster too. Spending it is always your choice, and it never buys stock."
            ),
            Message(
                "Luxury in a bid is spent only if the bid wins. Luxury that marks a building comes back as 1 coin."
            ),
        ),
    )


def _hardships(numbers: Numbers) -> RulesPage:
    return RulesPage(
        Message("Disasters and supply"),
        (
            Message(
                "Each round ends with a draw of {drawn}. A disaster strikes everyone once it has {needed}. "
                "Whatever has its shield protects its owner, an unfinished building too.",
                drawn=words.tokens(numbers.chits_per_round),
                needed=words.tokens(numbers.chits_per_disaster),
            ),
            Joined(effects(numbers), "\n"),
            Message(
                "A supply round comes before the bidding when a tile with the supply mark is revealed, and once "
                "more after round {n}. Each inhabitant eats 1 food, and the unfed are lost. Then you pay "
                "for each unfinished building or remove it. Its coin returns either way.",
                n=len(numbers.rounds),
            ),
        ),
        (
            Message("Tiles with the supply mark are auctioned like any other."),
            Message("The coin on a building lost to an earthquake returns."),
            Message("When a land is lost, the row closes up without a new check."),
        ),
    )
