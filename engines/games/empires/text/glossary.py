"""The words that the game uses, with the pack's numbers."""

from engines.core.game import Term
from engines.core.words import count, listing, sentence
from engines.games.empires.effects import Token, Ware
from engines.games.empires.pack import EmpiresPack, Kind


def terms(pack: EmpiresPack) -> list[Term]:
    return [*_scoring(pack), *_units(pack), *_fighting(pack), *_map(pack), *_cards(pack)]


def _scoring(pack: EmpiresPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Win",
            f"The game ends after the awards at which someone has {n.goal} points, and the highest score wins. "
            "Conquests, knockouts, awards and some cards score. A tie goes to the holder of Kidopolis.",
            ("winning", "point", "score", "race"),
        ),
        Term(
            "Conquest",
            "Taking a territory from another side scores 1. Kidopolis scores 2 and draws a plan. A faction’s own "
            "home scores 2, or 3 for its rival.",
            ("take",),
        ),
        Term(
            "Award",
            "After each round, 1 point each for Kidopolis, most territories, most playgrounds and most trees. A tie "
            f"goes to most popularity. The neutral {pack.title} gets 2 for Kidopolis, and wins ties.",
        ),
        Term("Lost base", "Losing Kidopolis or your own home costs 1 point."),
        Term(
            "Popularity",
            "The game’s money. Your territories pay it at the end of each round, and what you do not spend on "
            "recruits in the next is lost.",
            ("income",),
        ),
        Term(
            "Prestige",
            "The end of a round: stunned units stand up, leaders come back, territories pay, awards are scored and "
            "the teacher walks on.",
        ),
        Term(
            f"After {n.after}",
            f"Each faction’s second ability. It works for everyone while any player has {n.after} or more points.",
        ),
        Term(
            "Rival",
            "The other faction of your school grade. Its home and its leaders score 1 more for you.",
            ("grade",),
        ),
        Term(
            pack.title,
            "The neutral side of a game for two. It holds the centre, does what its card says each round, scores, "
            "and can win.",
            ("neutral",),
        ),
    ]


def _units(pack: EmpiresPack) -> list[Term]:
    costs = pack.numbers.costs
    return [
        Term(
            "Army",
            "All your units in one territory. The map shows how many are standing.",
            ("armies", "unit"),
        ),
        Term(
            "Thrower",
            f"A unit that rolls a d8 in the ranged step of a clash, and can bombard. It costs {costs[Ware.THROWER]}.",
        ),
        Term(
            "Slugger", f"A unit that rolls a d6 in the melee step of a clash. It costs {costs[Ware.SLUGGER]}."
        ),
        Term(
            "Leader",
            "A unit that marches 2, rolls in both steps of a clash and cannot be stunned. Knocking one out scores. "
            "It comes back at the end of the round.",
        ),
        Term("Knight", "A unit that marches 2 and rolls in both steps of a clash. A stun knocks it out."),
        Term(
            "Recruit",
            "To buy units with popularity, in secret, as a round begins. They arrive in your home.",
            ("recruiting",),
        ),
        Term(
            "March",
            "On your turn each standing unit may move once: 1 hex, or 2 for leaders and knights. It stops at enemy "
            "units. You keep a territory that you leave, until someone walks in.",
            ("marches", "move"),
        ),
    ]


def _fighting(pack: EmpiresPack) -> list[Term]:
    return [
        Term(
            "Battle",
            "It begins where you march into enemy units, once all your marches are made. It goes on in clashes "
            "until only one side has units standing.",
            ("attack", "fight"),
        ),
        Term(
            "Clash", "One round of a battle: the ranged step, the melee step, and then a chance to retreat."
        ),
        Term("Ranged", "The first step of a clash. Each thrower, leader and knight rolls a d8.", ("d8",)),
        Term("Melee", "The second step of a clash. Each slugger, leader and knight rolls a d6.", ("d6",)),
        Term(
            "Hit",
            "A roll that stuns or knocks out. “Needs 5+” means that a 5 or more hits, with terrain, abilities and "
            "cards counted in.",
            ("needs",),
        ),
        Term(
            "Stun",
            "A stunned unit neither rolls nor marches until the round ends, and is lost if its territory is. Leaders "
            "cannot be stunned. Some abilities and cards cancel a stun.",
            ("stunned", "shrugged off"),
        ),
        Term(
            "Knockout",
            "It takes a unit off the map. By bombardment it scores 1. A leader scores 1 more, also in a battle, "
            "and the rival’s leader 2 more.",
            ("knocked out", "knock out"),
        ),
        Term(
            "Retreat",
            "After a clash, units may leave the battle for a territory of yours next to it. Each carries "
            "one stunned unit.",
            ("withdraw",),
        ),
        Term(
            "Odds",
            "The attacker’s chance to win a battle that is fought to the end, without further cards or retreats.",
            ("to win",),
        ),
        Term(
            "Bombard",
            f"Before you march, each high ground of yours has up to {count(pack.numbers.shots, 'free shot')}, one for "
            "each thrower, leader or knight. A shot is a d8 at a neighbour that is not a tree and not patrolled.",
            ("shot", "shoot"),
        ),
        Term(
            "Standing orders",
            "Your private answers for when you are attacked: who takes hits, when to retreat, and when each defence "
            "card is armed, that is, played for you.",
            ("my orders", "armed", "arm"),
        ),
    ]


def _map(pack: EmpiresPack) -> list[Term]:
    high = listing((tile.name for tile in pack.terrains if tile.high), empty="none")
    playgrounds = listing((tile.name for tile in pack.terrains if tile.kind is Kind.PLAYGROUND), empty="none")
    return [
        Term(
            "Territory",
            "One hex. K is the centre, and the rings around it are A, B and C. It has its owner’s colour and shape.",
            ("territories", "hex"),
        ),
        Term(
            pack.centre.name,
            f"The centre, K. Taking it scores 2 and draws a plan, holding it scores 1 a round and losing it costs 1. "
            f"It pays {pack.centre.popularity} popularity.",
            ("centre",),
        ),
        Term(
            pack.home.name,
            f"Where your recruits arrive. It pays {pack.home.popularity} popularity. Whoever takes it from you scores "
            "2, or 3 as your rival, and you lose 1 and go into exile.",
        ),
        Term("Playground", f"Holding most of them is an award. They are: {playgrounds}."),
        Term("High ground", f"A territory from which you can bombard: {high}."),
        Term(
            "Teacher",
            "The teacher patrols one territory and all next to it, inside the white line. Nobody attacks or bombards "
            "there. After each round the teacher walks clockwise along ring B, by the roll of a die.",
            ("patrol", "patrolled"),
        ),
        Term("Exile", "Life without your home. Recruits join your leaders, and a minor faction helps you."),
        Term(
            "Uprising",
            f"A player with no territory left takes their home back with {pack.numbers.uprising}. Enemy leaders there "
            "flee, and each other unit changes sides on a d6 of 4 or more.",
            ("rises up", "flee"),
        ),
        *(
            Term(token.capitalize(), sentence(f"a card leaves it for one round: {token.words}"))
            for token in Token
        ),
    ]


def _cards(pack: EmpiresPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Secret plan",
            f"A card with one use, at the time it names. It costs {n.costs[Ware.PLAN]}. You hold at most {n.hand}, "
            f"and may discard one for {n.refund} popularity while you recruit.",
            ("plan", "card", "discard"),
        ),
        Term("Faction card", "One of your faction’s own cards. Playing one discards the others."),
        Term(
            "Minor faction",
            "An ally that lends its ability to a player in exile, until they are home again.",
        ),
    ]
