"""What a learner is told, each once."""

from engines.core.messages import Joined, Message, Ordinal, Text
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import PeloponnesPack

AIM = Message(
    "Win one tile a round. Tiles and coins give prestige, and inhabitants give population. You score the lower "
    "of the two, and the best score wins. Now and then, and at the end, each inhabitant eats 1 food or is "
    "lost."
)
SOLO_AIM = Message(
    "Buy one tile a round, for as high a score as you can. Tiles and coins give prestige, and inhabitants give "
    "population. You score the lower of the two. Now and then, and at the end, each inhabitant eats 1 food or is "
    "lost."
)

_FOR_ANY_PACK = {
    "founding": Message("Your civilisation sets what you start with, and what you get every round."),
    "auction": Message(
        "Bid once on one tile, or pass. Others may outbid you, unless it says Conquer. The highest bid goes first "
        "next round. A building also costs wood and stone. Your first land always fits. Each later one must "
        "give wood, stone or food that the last one gives too."
    ),
    "buying": Message(
        "Buy one tile at its price, or pass. A building also costs wood and stone. Your first land always fits. "
        "Each later one must give wood, stone or food that the last one gives too."
    ),
}


def lessons_for(pack: PeloponnesPack) -> dict[str, Text]:
    numbers, stores = pack.numbers, pack.numbers.stores
    return {
        **_FOR_ANY_PACK,
        "income": Message(
            "Each round your tiles give their income, and more inhabitants earn more coins. You can normally store "
            "{goods}. Any more becomes luxury, and {luxury} will pay for any good or coin that you lack.",
            goods=words.amounts(
                [(Good.WOOD, stores.wood), (Good.STONE, stores.stone), (Good.FOOD, stores.food)]
            ),
            luxury=words.luxury(numbers.luxury_per_good),
        ),
        "chit": Message(
            "All five disasters will strike, each at its {nth} token. Earthquake: pay {quake} per building, "
            "or lose it. Tempest: {storm} per land. Drought takes 1/{drought} of food and plague 1/{plague} "
            "of inhabitants, rounded up. Decline takes up to {luxury}.",
            nth=Ordinal(numbers.chits_per_disaster),
            quake=numbers.earthquake_price.text,
            storm=numbers.tempest_price.text,
            drought=numbers.drought_divisor,
            plague=numbers.plague_divisor,
            luxury=words.luxury(numbers.decline_luxury),
        ),
        "supply": _supply(pack),
        "ending": Message(
            "Plan your food now: the game ends with one more supply round, after the last disasters. Each "
            "inhabitant that you cannot feed then costs you {population}.",
            population=words.population(numbers.points_per_inhabitant),
        ),
    }


def _supply(pack: PeloponnesPack) -> Text:
    marked = {tile.stack for tile in pack.tiles if tile.supply}
    rounds = [number for number, stack in enumerate(pack.numbers.rounds, 1) if stack in marked]
    when: Text = Message("The game ends with a supply round.")
    if rounds:
        when = Message(
            "From round {first} on, a tile on offer can bring a supply round. The last comes at the game’s end.",
            first=rounds[0],
        )
    what = Message(
        "In a supply round, every inhabitant eats 1 food or is lost, and every unfinished building is paid for or lost."
    )
    return Joined([when, what])
