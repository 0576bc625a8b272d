"""What a learner is told, each once. They hold for any pack, so they leave the numbers to the pictures."""

LESSONS = {
    "founding": "Pick the civilisation that you will lead. It sets what you start with, and what you get every round.",
    "score": (
        "Your city has two figures. Prestige comes from the laurel number on each tile that you own, and a little "
        "from coins. Population comes from your inhabitants. Only the lower one is your score, so grow both."
    ),
    "tiles": (
        "You can get one tile a round. A building costs wood and stone as well as its price. A land produces wood, "
        "stone or food, and fits only if it shares one of those with your last land."
    ),
    "auction": (
        "You bid coins once and can never raise, so a later player may outbid you. "
        "A tile marked Conquer has a higher, fixed price, and is yours for sure."
    ),
    "buying": "Alone, you buy any one tile at its price, or pass and take coins instead.",
    "outbid": (
        "Whoever is outbid moves the same bid to another tile where it is enough, or withdraws it and gets no tile. "
        "Only winning bids are paid, and the highest bidder goes first next round."
    ),
    "placement": (
        "Pay for a new building now, or put a coin on it and leave it unfinished. It works either way, but is lost "
        "unless you pay in the next supply round. That is when every city feeds its people, and the board says when."
    ),
    "income": (
        "Every round your civilisation and tiles give income, and more inhabitants earn more coins. Wood, stone or "
        "food that your stores cannot hold becomes luxury, which can stand in for goods that you lack."
    ),
    "choice": "A “?” in an income is a good of your choice: each round you pick wood, stone, food or a coin.",
    "chit": (
        "Each round ends by drawing chits, small counters that each name a disaster. When all of one disaster’s "
        "chits are out, it strikes everyone who has no tile with its shield. Your hand shows what each would cost."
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
        "This is the last round. After its income and chits comes a last supply round, so you need food once more. "
        "The best score wins. A tie goes to the better other figure, and then to more luxury."
    ),
}
