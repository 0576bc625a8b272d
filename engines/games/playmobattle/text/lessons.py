"""What a table for learning is told, each just before it first matters."""

from engines.core.messages import Message, Text
from engines.games.playmobattle.state import State

LESSONS = {
    "opening": Message(
        "Take turns buying boxes until all pass. A box’s HP equal its list price. Its Influence earns money, and its "
        "Combat does damage. Place matters: boxes that touch, also above or below, are neighbours. You attack "
        "neighbours, and later buy next to your own."
    ),
    "neighbours": Message(
        "A box can Strike an enemy neighbour with lower Combat, which loses as many HP as the attacker has Combat. "
        "Damage stays. At 0 HP you lose the box: it is back in the shop at full HP, to be bought again."
    ),
    "special": Message(
        "A Special (S1, S2…) is cheap and next to every box. But it seldom lasts: any enemy box can Topple it, an "
        "Attack that always destroys it, whatever its HP."
    ),
    "actions": Message(
        "Each box has one go a round: one Attack, such as Strike, and one Tactical action. Those are Collect (earn "
        "money), Focus (share its Willpower among its statistics), Move (swap places, by Agility) and Guard (lend "
        "its Combat to a neighbour, to defend with)."
    ),
    "locked": Message(
        "A Locked box (padlock) cannot move, but has a free Tactical action at the start of each round, on top of "
        "its go. Some have Fortify, which Locks or unlocks a friend next to them."
    ),
    "attacks": Message(
        "Like Strike, these Attacks need a higher statistic than the target’s. Manipulate (Influence) cancels an "
        "enemy’s go. Evade (Agility) pushes any neighbour away. Intimidate (Willpower) lowers an enemy’s statistics "
        "this round."
    ),
    "recruitment": Message(
        "Now turn money into HP: buy unowned neighbours of your boxes. Whoever ends a round without a box is out."
    ),
    "bids": Message("You can take a rival’s box that is on sale (%), by paying the bank more than they did."),
    "customers": Message("Between rounds, customers move boxes or buy them for good, whoever owns them."),
    "closing": Message("This is the last round. Money only breaks a tie, so spend it."),
}


def aim_in(state: State) -> Text:
    return Message(
        "Buy boxes, earn money with them and strike your rivals’. Whoever’s boxes have the most hit points (HP) "
        "after round {n} wins.",
        n=state.last_round,
    )
