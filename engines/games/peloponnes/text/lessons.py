"""What a learner is told, each once. They hold for any pack, so they leave most numbers to the pictures."""

LESSONS = {
    "founding": "Pick the civilisation that you will lead. It sets what you start with, and what you get every round.",
    "score": (
        "Prestige comes from your tiles’ laurels and your coins, population from your inhabitants. "
        "The lower is your score."
    ),
    "auction": (
        "Bid once: a later player may outbid you. A Conquer tile has a fixed price and is yours for sure. "
        "A building also costs wood and stone."
    ),
    "buying": "Buy one tile at its price, or pass and take coins. A building also costs wood and stone.",
    "fit": "A new land fits only if it gives wood, stone or food that your last land gives too. Otherwise you lose it.",
    "outbid": (
        "Whoever is outbid moves the same bid to another tile where it is enough, or withdraws it and gets no tile. "
        "Only winning bids are paid, and the highest bidder goes first next round."
    ),
    "placement": (
        "Pay for a building now, or put a coin on it, which comes back. It works either way, but is lost unless you "
        "pay at the next supply round, when every city feeds its people."
    ),
    "income": (
        "Your city gives income every round. What your stores cannot hold becomes luxury. "
        "Luxury pays for any good or coin that you lack, normally 2 for 1."
    ),
    "choice": "A “?” in an income is a good of your choice: each round you pick wood, stone, food or a coin.",
    "chit": (
        "Each round ends by drawing disaster chits, normally two. A disaster strikes at its last chit, and all five "
        "will before the end. A tile with its shield protects you."
    ),
    "earthquake": "An earthquake is near. You will pay wood and stone for each of your buildings, or lose it.",
    "tempest": "A tempest is near. You will pay food and coins for each of your lands, or lose it.",
    "drought": "A drought is near. It will take a share of your food.",
    "plague": "A plague is near. It will take a share of your inhabitants, and so of your population.",
    "decline": "A decline is near. It will take your luxury, so spend that first if you can.",
    "supply": (
        "Keep as much food as you have inhabitants: a supply round is near. In it each inhabitant eats 1 food or is "
        "lost, and each unfinished building is paid for or lost. It comes when a tile with the supply mark appears."
    ),
    "ending": (
        "This is the last round. Every disaster that is left will strike, and then you must feed your people again. "
        "The best score wins. A tie goes to the better other figure, and then to more luxury."
    ),
}
