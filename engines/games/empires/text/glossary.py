"""The words that the game uses, with the pack's numbers."""

from engines.core.game import Term
from engines.core.messages import Joined, Listing, Message, name_of
from engines.games.empires import effect_words, words
from engines.games.empires.effects import Token, Ware
from engines.games.empires.pack import EmpiresPack, Kind


def terms(pack: EmpiresPack) -> list[Term]:
    return [*_scoring(pack), *_units(pack), *_fighting(pack), *_map(pack), *_cards(pack)]


def _scoring(pack: EmpiresPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            Message("Win"),
            Message(
                "The game ends after the awards at which someone has {goal} points, and the highest score "
                "wins. Conquests, knockouts, awards and some cards score. A tie goes to the holder of "
                "Kidopolis.",
                goal=n.goal,
            ),
            (Message("winning"), Message("point"), Message("score"), Message("race")),
        ),
        Term(
            Message("Conquest"),
            Message(
                "Taking a territory from another side scores 1. Kidopolis scores 2 and draws a plan. A "
                "faction’s own home scores 2, or 3 for its rival."
            ),
            (Message("take"),),
        ),
        Term(
            Message("Award"),
            Message(
                "After each round, 1 point each for Kidopolis, most territories, most playgrounds and "
                "most trees. A tie goes to most popularity. The neutral {empire} gets 2 for Kidopolis, "
                "and wins ties.",
                empire=pack.neutral_name,
            ),
        ),
        Term(Message("Lost base"), Message("Losing Kidopolis or your own home costs 1 point.")),
        Term(
            Message("Popularity"),
            Message(
                "The game’s money. Your territories pay it at the end of each round, and what you do not "
                "spend on recruits in the next is lost."
            ),
            (Message("income"),),
        ),
        Term(
            Message("Prestige"),
            Message(
                "The end of a round: stunned units stand up, leaders come back, territories pay, awards "
                "are scored and the teacher walks on."
            ),
        ),
        Term(
            Message("After {n}", n=n.after),
            Message(
                "Each faction’s second ability. It works for everyone while any player has {n} or more "
                "points.",
                n=n.after,
            ),
        ),
        Term(
            Message("Rival"),
            Message("The other faction of your school grade. Its home and its leaders score 1 more for you."),
            (Message("grade"),),
        ),
        Term(
            pack.neutral_name,
            Message(
                "The neutral side of a game for two. It holds the centre, does what its card says each "
                "round, scores, and can win."
            ),
            (Message("neutral"),),
        ),
    ]


def _units(pack: EmpiresPack) -> list[Term]:
    costs = pack.numbers.costs
    return [
        Term(
            Message("Army"),
            Message(
                "All your units in one territory. The map shows a figure of each kind, and how many are standing."
            ),
            (Message("armies"), Message("unit")),
        ),
        Term(
            Message("Thrower"),
            Message(
                "A unit that rolls a d8 in the ranged step of a clash, and can shoot. It costs {n}.",
                n=costs[Ware.THROWER],
            ),
        ),
        Term(
            Message("Slugger"),
            Message(
                "A unit that rolls a d6 in the melee step of a clash. It costs {n}.", n=costs[Ware.SLUGGER]
            ),
        ),
        Term(
            Message("Leader"),
            Message(
                "A unit that marches 2, rolls in both steps of a clash and cannot be stunned. Knocking "
                "one out scores. It comes back at the end of the round."
            ),
        ),
        Term(
            Message("Knight"),
            Message("A unit that marches 2 and rolls in both steps of a clash. A stun knocks it out."),
        ),
        Term(
            Message("Recruit"),
            Message("To buy units with popularity, in secret, as a round begins. They arrive in your home."),
            (Message("recruiting"),),
        ),
        Term(
            Message("March"),
            Message(
                "On your turn each standing unit may move once: a thrower or slugger 1 hex, a leader 2. "
                "It stops at enemy units. You keep a territory that you leave, until someone walks in."
            ),
            (Message("marches"), Message("move")),
        ),
    ]


def _fighting(pack: EmpiresPack) -> list[Term]:
    return [
        Term(
            Message("Battle"),
            Message(
                "It begins where you march into enemy units, once all your marches are made. It goes on "
                "in clashes until only one side has units standing."
            ),
            (Message("attack"), Message("fight")),
        ),
        Term(
            Message("Clash"),
            Message("One round of a battle: the ranged step, the melee step, and then a chance to retreat."),
        ),
        Term(
            Message("Ranged"),
            Message("The first step of a clash. Each thrower, leader and knight rolls a d8."),
            (Message("d8"),),
        ),
        Term(
            Message("Melee"),
            Message("The second step of a clash. Each slugger, leader and knight rolls a d6."),
            (Message("d6"),),
        ),
        Term(
            Message("Hit"),
            Message(
                "A roll that stuns or knocks out. “Needs 5+” means that a 5 or more hits, with terrain, "
                "abilities and cards counted in."
            ),
            (Message("needs"),),
        ),
        Term(
            Message("Stun"),
            Message(
                "A stunned unit neither rolls nor marches until the round ends, and is lost if its "
                "territory is. Leaders cannot be stunned. Some abilities and cards cancel a stun."
            ),
            (Message("stunned"), Message("shrugged off")),
        ),
        Term(
            Message("Knockout"),
            Message(
                "It takes a unit off the map. By a shot it scores 1. A leader scores 1 more, also in "
                "a battle, and the rival’s leader 2 more."
            ),
            (Message("knocked out"), Message("knock out")),
        ),
        Term(
            Message("Retreat"),
            Message(
                "After a clash, units may leave the battle for a territory of yours next to it. Each "
                "carries one stunned unit."
            ),
            (Message("withdraw"),),
        ),
        Term(
            Message("Odds"),
            Message(
                "The attacker’s chance to win a battle that is fought to the end, without further cards "
                "or retreats."
            ),
            (Message("to win"),),
        ),
        Term(
            Message("Shoot"),
            Message(
                "Before you march, each high ground of yours has up to {shots} for free, one for each "
                "thrower, leader or knight. A shot is a d8 at a neighbour that is not a tree and not "
                "patrolled.",
                shots=words.shots(pack.numbers.shots),
            ),
            (Message("shot"), Message("bombard")),
        ),
        Term(
            Message("Standing orders"),
            Message(
                "Your private answers for when you are attacked: who takes hits, when to retreat, and "
                "when each defence card is armed, that is, played for you."
            ),
            (Message("my orders"), Message("armed"), Message("arm")),
        ),
    ]


def _map(pack: EmpiresPack) -> list[Term]:
    high = Listing(tile for tile in pack.terrains if tile.high) or Message("none")
    playgrounds = Listing(tile for tile in pack.terrains if tile.kind is Kind.PLAYGROUND) or Message("none")
    return [
        Term(
            Message("Territory"),
            Message(
                "One hex. K is the centre, and the rings around it are A, B and C. It is painted in its "
                "owner’s colour."
            ),
            (Message("territories"), Message("hex")),
        ),
        Term(
            name_of(pack.centre),
            Message(
                "The centre, K. Taking it scores 2 and draws a plan, holding it scores 1 a round and "
                "losing it costs 1. It pays {income}.",
                income=words.popularity(pack.centre.popularity),
            ),
            (Message("centre"),),
        ),
        Term(
            name_of(pack.home),
            Message(
                "Where your recruits arrive. It pays {income}. Whoever takes it from you scores 2, or 3 "
                "as your rival, and you lose 1 and go into exile.",
                income=words.popularity(pack.home.popularity),
            ),
        ),
        Term(
            Message("Playground"),
            Message("Holding most of them is an award. They are: {tiles}.", tiles=playgrounds),
        ),
        Term(Message("High ground"), Message("A territory from which you can shoot: {tiles}.", tiles=high)),
        Term(
            Message("Teacher"),
            Message(
                "The teacher patrols one territory and all next to it, shown with stripes. No "
                "battle or shot happens there, but an empty territory can be taken. After each round the "
                "teacher walks clockwise along ring B, by the roll of a die."
            ),
            (Message("patrol"), Message("patrolled")),
        ),
        Term(
            Message("Exile"),
            Message("Life without your home. Recruits join your leaders, and a minor faction helps you."),
        ),
        Term(
            Message("Uprising"),
            Message(
                "A player with no territory left takes their home back with {units}. Enemy leaders there "
                "flee, and each other unit changes sides on a d6 of 4 or more.",
                units=words.squad(pack.numbers.uprising),
            ),
            (Message("rises up"), Message("flee")),
        ),
        *(
            Term(
                words.TOKENS[token],
                Joined([Message("A card leaves it for one round."), effect_words.TOKEN_RULES[token]]),
            )
            for token in Token
        ),
    ]


def _cards(pack: EmpiresPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            Message("Secret plan"),
            Message(
                "A card with one use, at the time it names. It costs {price}. You hold at most {most}, "
                "and may discard one for {refund} popularity while you recruit.",
                price=n.costs[Ware.PLAN],
                most=n.hand,
                refund=n.refund,
            ),
            (Message("plan"), Message("card"), Message("discard")),
        ),
        Term(
            Message("Faction card"),
            Message("One of your faction’s own cards. Playing one discards the others."),
        ),
        Term(
            Message("Minor faction"),
            Message("An ally that lends its ability to a player in exile, until they are home again."),
        ),
    ]
