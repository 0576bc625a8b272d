"""What a learner is told, each once. The aims hold for any pack, and the lessons' numbers are the house pack's."""

from engines.core.messages import Message

AIM = Message(
    "Win one tile a round. Tiles and coins give prestige, and inhabitants give population. You score the lower "
    "of the two, and the best score wins. Each inhabitant needs 1 food in every supply round, and the game ends "
    "with one."
)
SOLO_AIM = Message(
    "Buy one tile a round, for as high a score as you can. Tiles and coins give prestige, and inhabitants give "
    "population. You score the lower of the two. Each inhabitant needs 1 food in every supply round, and the game "
    "ends with one."
)

LESSONS = {
    "founding": Message("Your civilisation sets what you start with, and what you get every round."),
    "auction": Message(
        "Bid once on one tile, or pass. Others may outbid you, unless it says Conquer. The highest bid goes first "
        "next round. A wreath shows a tile’s prestige. A building also costs wood and stone. A land’s income "
        "must share wood, stone or food with your last land’s."
    ),
    "buying": Message(
        "Buy one tile at its price, or pass. A wreath shows a tile’s prestige. A building also costs wood and "
        "stone. A land’s income must share wood, stone or food with your last land’s."
    ),
    "income": Message(
        "Each round your tiles give their income, and your inhabitants earn coins: about 1 for every 3. You can "
        "normally store 10 wood, 10 stone and 13 food. Any more becomes luxury, and 2 luxury pay for any good or "
        "coin that you lack."
    ),
    "chit": Message(
        "Each disaster strikes once, at its third token. Earthquake: pay 1 wood and 1 stone per building, or lose "
        "it. Tempest: 1 food and 1 coin per land. Drought takes a third of your food, plague a third of your "
        "inhabitants, and decline up to 10 luxury."
    ),
    "supply": Message(
        "Normally there are three supply rounds: in round 4, 5 or 6, in round 7 or 8, and after round 8. Each "
        "time, every inhabitant eats 1 food or is lost, and every unfinished building is paid for or lost."
    ),
    "ending": Message(
        "Plan your food now: the game ends with one more supply round, after all disasters have struck. Each "
        "inhabitant that you cannot feed then costs you 3 population."
    ),
}
