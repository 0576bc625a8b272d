"""What a learner is told, the first time that each thing comes up."""

LESSONS = {
    "tile": (
        "You build the map together, a tile at a time. A tile’s popularity is the money that it pays its owner "
        "each round, so put good tiles near your home."
    ),
    "purchase": (
        "Popularity is money, and what you do not spend is lost. It buys units for your home: throwers, who roll "
        "first in a battle, and cheaper sluggers, who roll second. It also buys secret plans: cards with one use."
    ),
    "turn": (
        "Each unit marches 1 hex a turn, and takes the territory where it stops. That pays you every round, even after "
        "you leave. Taking an enemy’s scores 1; a home or Kidopolis, the centre, scores 2 and costs its owner 1."
    ),
    "leaders": (
        "Your leaders march 2 hexes, roll both dice in a battle, and cannot be stunned. One that is knocked out gives "
        "the enemy a point, and comes back free after the round."
    ),
    "teacher": "The teacher patrols the territories inside the white line. Nobody attacks there.",
    "rivals": (
        "Two factions of one grade are rivals; Board shows the grades. A rival’s home or leader scores 1 more."
    ),
    "awards": (
        "Each round ends with four awards of 1 point: for holding Kidopolis, and for most territories, most "
        "playgrounds and most trees. The game ends after the awards at which someone has 15 points."
    ),
    "plans": (
        "A secret plan is a card that says when it can be played, and some score points. Your faction also has three "
        "cards of its own, but playing one discards the others. Hand shows them all."
    ),
    "bombard": (
        "Before marching, 2 throwers or leaders on each high ground may shoot at a neighbour, at no risk. A "
        "high roll stuns a unit for this round. The highest knocks it off the map and scores 1, or 2 for a leader."
    ),
    "battle": (
        "Marching into enemy units starts a battle. It is fought in clashes, which are rounds of dice, until one side "
        "has nobody standing. After each clash you may retreat to a territory of yours next to it."
    ),
    "dice": (
        "In a clash throwers roll a d8, then sluggers a d6; leaders roll both. A high roll stuns an enemy for this "
        "round, and the highest knocks one off the map. In a battle, only a leader’s knockout scores. "
        "Each faction has its own numbers to hit."
    ),
    "losses": (
        "You choose who takes each hit. Sluggers are the cheapest to lose. Stunned units stand up after the round, "
        "unless you lose the battle and leave them behind."
    ),
    "retreat": (
        "You may fight on or retreat. Each unit that retreats carries one stunned unit to safety, and the enemy keeps "
        "or takes the territory."
    ),
    "standing orders": (
        "A defender need not be there: private standing orders pick their losses, retreat when they are outnumbered "
        "2 to 1, and play their defence cards. You can change yours under My move."
    ),
    "reaction": "You may play any number of cards at the moment that they name.",
    "after": (
        "A player has reached 7 points. That wakes every faction’s second ability, marked “After 7” in your Hand."
    ),
    "minor": (
        "Losing your home puts you in exile, but not out of the game. Recruits now join your leaders, and a minor "
        "faction lends you an ability. With nothing left, you rise up at home with a new army."
    ),
    "empire": ("The Empire’s card for each round says all that it does. Kidopolis earns it 2 a round."),
}
