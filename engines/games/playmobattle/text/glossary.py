"""The words that the game's text and pictures use."""

from engines.core.game import Term
from engines.games.playmobattle.pack import Colour, PlaymobattlePack
from engines.games.playmobattle.phases import descriptions

_BOXES = (
    Term(
        "Win",
        "When the shop closes after the last round, the most hit points on owned boxes wins, then most money. "
        "The last player with a box wins at once.",
        ("score", "leads", "shop closes", "tie"),
    ),
    Term("Box", "A fighter on the shelf, with a price, a power and four statistics.", ("boxes", "unit")),
    Term(
        "Hit points",
        "A box has as many as its regular price, less its damage. Those of your boxes are your score.",
        ("HP", "hit point"),
    ),
    Term("Damage", "Hit points lost to Strikes. They never heal."),
    Term("Money", "Dollars come from Collect and buy boxes. At the end they only break ties.", ("dollars",)),
    Term(
        "Price",
        "What a neutral box costs, before a sale or your Infrastructure lowers it. It is also the box’s hit points.",
        ("cost",),
    ),
    Term(
        "Statistic",
        "Influence, Combat, Agility or Willpower: the four digits of a box’s part number, in that order.",
        ("part number", "points"),
    ),
    Term(
        "Influence",
        "The first statistic. Collect earns that many dollars, and Manipulate tests it.",
        ("Inf",),
    ),
    Term(
        "Combat",
        "The second statistic. Strike tests it and does that much damage. Guard lends it to a neighbour.",
        ("Com",),
    ),
    Term("Agility", "The third statistic. Move goes up to that many spaces, and Evade tests it.", ("Agi",)),
    Term(
        "Willpower", "The fourth statistic. Focus adds that many points, and Intimidate takes them.", ("Wil",)
    ),
    Term(
        "Space",
        "A place on the shelf, named by row and number: A1 is top left. A box fits a space at least as wide.",
        ("shelf", "fit", "size"),
    ),
    Term(
        "Neighbour",
        "A box whose space shares a length of side with this one’s. A corner is not enough.",
        ("adjacent", "next to"),
    ),
    Term("Neutral", "Owned by nobody, and so for sale. Only Evade can attack a neutral box."),
    Term("Enemy", "A box that another player owns."),
    Term("Friend", "Another box of the same owner."),
    Term(
        "Special",
        "A box on the rack, next to every box. It never moves, and any enemy box can Topple it.",
        ("rack",),
    ),
    Term(
        "Large",
        "A box on the top shelf that is next to all beneath it. It is always Locked, is never moved, and has two "
        "Tactical actions when activated.",
    ),
    Term(
        "Locked",
        "A Locked box cannot Move, Evade or be swapped with, and only a box with Authority can Evade it. "
        "It takes a free Tactical action at the start of each round.",
        ("Lock", "unlock", "padlock", "free action"),
    ),
    Term(
        "Dead end",
        "A space from which a path has no new neighbour to go on to. A box that gets there with steps to spare "
        "may be Locked.",
    ),
    Term(
        "Destroyed",
        "A box with no hit points left, or Locked a second time, turns neutral and is as good as new.",
        ("destroy",),
    ),
    Term("Out", "A player who ends a round without a box is out of the game."),
)
_PLAY = (
    Term(
        "Round", "Locked boxes take their free actions, then all boxes are activated, then comes recruitment."
    ),
    Term(
        "Activate",
        "To give a box its one go of the round: a Tactical action and an Attack, in either order. A tick marks it.",
        ("activated", "activation", "marker", "tick"),
    ),
    Term(
        "Pass",
        "To let your turn go by. You may act again later, unless everyone passes in a row, which ends the phase.",
    ),
    Term(
        "Tactical action",
        "Collect, Guard, Move or Focus; also Fortify with the power of Fortification, and Reach with Mobility.",
        ("Tactical",),
    ),
    Term("Attack", "Manipulate, Strike, Evade or Intimidate, on a neighbour. It needs a Test."),
    Term(
        "Test",
        "An Attack works if the attacker’s statistic is higher than the target’s same one. There are no dice.",
        ("resist", "beats"),
    ),
    Term("Collect", "Tactical action: gain as many dollars as the box has Influence."),
    Term(
        "Guard",
        "Tactical action: for this round, a neighbour resists Strikes with this box’s Combat, higher or lower.",
        ("guarded", "protect", "protects", "weaken", "weakens"),
    ),
    Term(
        "Move",
        "Tactical action: swap with a box up to Agility spaces away. Both must fit, and neither may be Locked.",
        ("swap",),
    ),
    Term(
        "Focus",
        "Tactical action: share Willpower points among the box’s statistics, for this round.",
        ("boost",),
    ),
    Term("Fortify", "Tactical action of a box with Fortification: Lock or unlock an adjacent friend."),
    Term("Reach", "Tactical action of a box with Mobility: its Attack this turn may go two spaces away."),
    Term("Manipulate", "Attack with Influence: the target counts as activated, and loses its go this round."),
    Term("Strike", "Attack with Combat: the target loses as many hit points as the attacker has Combat."),
    Term(
        "Evade",
        "Attack with Agility: push any neighbour exactly as many spaces as the Test was won by, or to a dead end.",
        ("push",),
    ),
    Term(
        "Intimidate", "Attack with Willpower: take that many points from the target’s statistics this round."
    ),
    Term("Topple", "An Attack on an enemy’s Special. It needs no Test, and destroys the Special."),
    Term(
        "Recruitment",
        "The end of a round: from the poorest player, take turns buying neutral boxes next to your own.",
        ("recruit", "buy"),
    ),
    Term("Rule One", "The game never gets in the way of the shop. Any player can pause it at once."),
)


def terms(pack: PlaymobattlePack) -> list[Term]:
    numbers = pack.numbers
    return [
        *_BOXES,
        *_PLAY,
        Term(
            "On sale",
            "The box costs less than its hit points. But it is a mercenary: in later rounds a rival can bid for it.",
            ("sale", "mercenary"),
        ),
        Term(
            "Bid",
            f"In recruitment, take a rival’s box that is on sale by paying the bank at least ${numbers.outbid} more "
            "than was last paid. It need not be next to yours, but must have been bought in an earlier round.",
            ("outbid",),
        ),
        Term(
            "Customer",
            f"If the table has simulated customers, {numbers.customers} come between rounds. Each picks a box, and "
            f"has {numbers.buyers_in_six} chances in 6 to buy it for good, or else swaps it with a neighbour.",
        ),
        Term(
            "Power",
            "Each box has one of eight, from the colour of its packaging. On the board, colour shows the owner.",
            ("colour", "packaging"),
        ),
        *(
            Term(
                name,
                f"The power of {colour} packaging. {power}",
                (colour, *(["gray"] if colour is Colour.GREY else [])),
            )
            for colour, (name, power) in descriptions.colours(numbers).items()
        ),
    ]
