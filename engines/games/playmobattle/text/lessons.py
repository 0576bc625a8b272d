"""What a table for learning is told, each just before it first matters."""

from engines.core.messages import Message

LESSONS = {
    "opening": Message(
        "Take turns buying boxes until all pass. A box’s Influence earns money, and its Combat does damage. "
        "Later you can only buy next to your own boxes. One on sale (%) is cheap, but a rival can take it from you."
    ),
    "special": Message("A Special on the rack is cheap and next to every box. So any enemy can destroy it."),
    "locked": Message(
        "A Locked box (padlock) cannot move, but it has a free extra action at the start of each round."
    ),
    "actions": Message(
        "Each box has one go a round, with two actions. One is Tactical, such as Collect for money. The other is an "
        "Attack on a neighbour, such as Strike for damage. An Attack works if your number is higher than theirs."
    ),
    "dead end": Message(
        "Move a box into a dead end, and you may Lock it. It then has a free action every round."
    ),
    "damage": Message(
        "Damage never heals. A box with no hit points left is destroyed, and is for sale again. Whoever ends a round "
        "without a box is out."
    ),
    "recruitment": Message("Now turn money into score: buy unowned boxes next to your own."),
    "bids": Message("You can take a rival’s box that is on sale (%), by paying the bank more than they did."),
    "customers": Message("Between rounds, customers move boxes or buy them for good, whoever owns them."),
    "closing": Message("This is the last round. Money only breaks a tie, so spend it."),
}
