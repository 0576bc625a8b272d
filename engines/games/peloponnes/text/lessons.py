"""What a learner is told, each once. They hold for any pack, so they leave most numbers to the pictures."""

from engines.core.messages import Message

AIM = Message(
    "Win one tile a round. Tiles and coins give prestige, and inhabitants give population. You score the lower "
    "of the two, so grow both, and keep food for your people. The best score wins."
)
SOLO_AIM = Message(
    "You play alone, for as high a score as you can. Buy one tile a round. Tiles and coins give prestige, and "
    "inhabitants give population. You score the lower of the two, so grow both, and keep food for your people."
)

LESSONS = {
    "founding": Message("Your civilisation sets what you start with, and what you get every round."),
    "auction": Message(
        "Bid once on one tile, or pass for coins. A later player may outbid you, unless the tile says Conquer. "
        "The number in a tile’s wreath is its prestige. A building also costs wood and stone."
    ),
    "buying": Message(
        "Buy one tile at its price, or pass for coins. The number in a tile’s wreath is its prestige. "
        "A building also costs wood and stone."
    ),
    "fit": Message(
        "A new land fits only if it gives wood, stone or food that your last land gives too. Otherwise you lose it."
    ),
    "outbid": Message(
        "Whoever is outbid moves the same bid to another tile where it is enough, or takes it back and gets no tile. "
        "Only winning bids are paid. The highest bidder goes first next round."
    ),
    "placement": Message(
        "Pay for a building now, or put a coin on it and pay later. It works either way. Later means the next "
        "supply round, when every city feeds its people. If you cannot pay then, you lose it."
    ),
    "income": Message(
        "Your city gives income every round. What your stores cannot hold becomes luxury. "
        "Luxury pays for any good or coin that you lack, normally 2 for 1."
    ),
    "choice": Message(
        "A “?” in an income is a good of your choice: each round you pick wood, stone, food or a coin."
    ),
    "chit": Message(
        "After each round, disaster tokens are drawn. A disaster strikes when all its tokens are out, and all five "
        "will before the end. A tile with a shield protects you from the disaster that it names."
    ),
    "earthquake": Message("In an earthquake, you pay wood and stone for each of your buildings, or lose it."),
    "tempest": Message("In a tempest, you pay food and coins for each of your lands, or lose it."),
    "drought": Message("A drought takes a share of your food."),
    "plague": Message("A plague takes a share of your inhabitants, and so of your population."),
    "decline": Message("A decline takes your luxury, so spend that first if you can."),
    "supply": Message(
        "A supply round is near, so keep as much food as you have inhabitants. Each of them eats 1 food or is "
        "lost, and each unfinished building is paid for or lost. It comes when a tile with the supply mark appears."
    ),
    "ending": Message(
        "This is the last round. Every disaster that is left will strike, and then you must feed your people again."
    ),
}
