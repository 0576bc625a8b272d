"""What a learner is told, before the first decision that each thing bears on."""

from engines.core.messages import Message, Text

LESSONS = {
    "tile": Message(
        "You build the map together, a tile at a time. Many tiles pay their owner popularity, the "
        "game’s money, each round. Put those near your home."
    ),
    "purchase": Message(
        "Popularity is money, and what you do not spend now is lost. It buys units: throwers, who "
        "roll first in a battle, and cheaper sluggers. It also buys secret plans: cards with one "
        "use."
    ),
    "turn": Message(
        "Each unit marches 1 hex a turn, and a leader 2. You take the territory where it stops. "
        "Taking an enemy’s scores 1. Taking a home or the centre (K) scores 2, and costs its owner 1."
    ),
    "attack": Message(
        "Marching into enemy units starts a battle, after all your marches. The odds shown leave out "
        "any cards that the defender then plays. Each leader knocked out scores 1 for the other side."
    ),
    "teacher": Message(
        "The teacher stops all battles and shots on the striped hexes. An empty territory there can still "
        "be taken."
    ),
    "rivals": Message(
        "Two factions of one school grade are rivals. Your rival’s home and leaders score 1 more "
        "for you. Board shows the grades."
    ),
    "plans": Message(
        "A secret plan is a card that says when it can be played. Your faction also has cards of "
        "its own, but playing one discards the others. Hand, under More, shows them."
    ),
    "bombard": Message(
        "Before you march, throwers and leaders on high ground may shoot at a neighbour, at no "
        "risk. A high roll stuns a unit for this round. The highest knocks it off the map, and "
        "scores."
    ),
    "battle": Message(
        "A battle goes in clashes: throwers roll, then sluggers, and leaders with both. High "
        "rolls hit: a stun lasts for this round, and a knockout takes a unit off the map. The last "
        "side standing wins. After each clash you may retreat."
    ),
    "losses": Message(
        "You choose who takes each hit. Sluggers are the cheapest to lose. Stunned units stand up "
        "after the round, unless you lose the battle and leave them behind."
    ),
    "retreat": Message(
        "You may fight on or retreat. Each unit that retreats carries one stunned unit to safety, "
        "and the enemy keeps or takes the territory."
    ),
    "standing orders": Message(
        "When you are attacked, your private standing orders answer for you: they pick your "
        "losses, retreat when you are outnumbered 2 to 1, and play your defence cards. You can "
        "change them at any time."
    ),
    "reaction": Message("You may play any number of cards at the moment that they name."),
    "after": Message(
        "Each faction has one ability from the start, and gains another when anyone has enough points. "
        "That has now happened. Hand, under More, shows both of yours."
    ),
    "minor": Message(
        "Losing your home puts you in exile, but not out of the game. Recruits now join your "
        "leaders, and an ally lends you an ability. With nothing left, you rise up at home with a "
        "new army."
    ),
    "empire": Message(
        "The Empire is a neutral side, and it can win. Holding the centre scores it 2 a round, where "
        "you would score 1. Each round it refills its guards, and then does only what one card says."
    ),
}


def race_to(goal: int) -> Text:
    return Message(
        "Race to {goal} points. You score by taking enemy territories and knocking out enemy leaders. After each "
        "round, awards score 1 each: for holding the map’s centre, and for the most territories, playgrounds "
        "and trees.",
        goal=goal,
    )
