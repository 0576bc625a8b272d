"""What a table for learning is told, each just before it first matters."""

LESSONS = {
    "boxes": "A box’s hit points (HP) are your score. Its Influence earns money, and its Combat does damage.",
    "opening": "Buy boxes until all pass; later, only next to your own. A rival can outbid you for one on sale (%).",
    "special": "A Special is next to every box, so any enemy can destroy it.",
    "locked": "A Locked box (padlock) cannot move, but has a free extra action each round.",
    "actions": "Each box has one go a round: a Tactical action, such as Collect, and an Attack on a neighbour.",
    "destroyed": "A destroyed box can be bought again. Whoever ends a round without a box is out.",
    "dead end": "A box moved into a dead end may be Locked: it stays put, with a free action each round.",
    "recruitment": "Now turn money into score: buy unowned boxes next to your own.",
    "bids": "A box bought on sale goes to any rival who later pays the bank more for it.",
    "customers": "Between rounds, customers move boxes or buy them for good, whoever owns them.",
    "closing": "This is the last round. Money only breaks a tie, so spend it.",
}
