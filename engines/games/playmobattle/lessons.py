"""What a table for learning is told, each just before it first matters."""

LESSONS = {
    "boxes": (
        "Each box is a fighter. Its price is also its hit points (HP), and the HP of your boxes are your score. "
        "It has four statistics: Influence earns money, Combat does damage, Agility moves boxes and Willpower "
        "changes statistics. Its colour gives it a power."
    ),
    "opening": (
        "A box that nobody owns is neutral. Buy any of them, one at a time, until everyone passes. High Influence "
        "pays every round. Later you can buy only next to your own boxes, so leave room to grow."
    ),
    "special": (
        "A Special hangs on the rack and is next to every box. So its owner can buy and attack anywhere, but any "
        "enemy box can Topple it, and it turns neutral."
    ),
    "round": (
        "In each round your boxes act, and then you buy more. A box can take one Tactical action, which needs no "
        "enemy: Collect money, Guard a neighbour, Move, or Focus to raise its statistics."
    ),
    "locked": (
        "A Locked box (padlock) cannot move. In return it starts each round with a free Tactical action, and "
        "still has its usual go later. Collecting is seldom wrong."
    ),
    "actions": (
        "Take turns to activate one box. It gets a Tactical action and an Attack on a neighbour, in either order. "
        "An Attack is a Test with no dice: it works if your statistic is higher than theirs. A Strike takes away "
        "hit points, and they never heal."
    ),
    "destroyed": (
        "A box with no hit points left is destroyed: it turns neutral, as good as new, and can be bought again. "
        "Whoever ends a round without a box is out."
    ),
    "dead end": (
        "A box that is moved into a dead end with steps to spare may be Locked there. It can no longer move, but "
        "takes a free Tactical action each round."
    ),
    "recruitment": (
        "In recruitment you turn money into score, by buying neutral boxes next to your own. Each grey box of "
        "yours takes its Influence off its neighbours’ prices."
    ),
    "bids": (
        "A box that was bought on sale is never safe. In any later recruitment, a rival can take it from "
        "anywhere by paying the bank more than was last paid for it."
    ),
    "customers": (
        "Between rounds, each customer picks up any box and rolls a die. On a low roll they buy it, and it is "
        "gone for good, whoever owned it. Otherwise they swap it with a neighbour."
    ),
    "closing": (
        "This is the last round. After its recruitment, the most hit points on owned boxes wins. Money only "
        "breaks a tie, so spend it."
    ),
}
