"""What a table for learning is told, each just before it first matters."""

from engines.core.messages import Message, Text
from engines.games.playmobattle.state import State

LESSONS = {
    "opening": Message(
        "Take turns buying boxes until all pass. Each has four statistics: Influence earns money, Combat does "
        "damage, Agility moves it, and Willpower boosts a statistic. Each also has a power, such as earning a fixed "
        "sum instead."
    ),
    "neighbours": Message(
        "Boxes that touch are neighbours, also on the shelf above or below. A box can Strike an enemy neighbour "
        "with lower Combat, which loses as many HP as the attacker has Combat. HP never heal, and at 0 the box is lost."
    ),
    "special": Message("A Special (S1, S2…) is cheap and next to every box. But any enemy can destroy it."),
    "actions": Message(
        "Each box has one go a round: one Attack, such as Strike, and one Tactical action. Those are Collect (earn "
        "money), Focus (raise its statistics this round), Move (swap places) and Guard (a neighbour defends with "
        "this box’s Combat, higher or lower)."
    ),
    "locked": Message(
        "A Locked box (padlock) cannot move, but has a free Tactical action at the start of each round, on top of "
        "its go. Some have Fortify, which Locks or unlocks a friend next to them."
    ),
    "attacks": Message(
        "Every Attack needs a higher statistic than its target’s. Manipulate (Influence) cancels an enemy’s go. "
        "Evade (Agility) pushes any neighbour away. Intimidate (Willpower) lowers an enemy’s statistics this round."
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
