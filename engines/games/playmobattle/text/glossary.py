"""The words that the game's text and pictures use."""

from engines.core.game import Term
from engines.core.messages import Joined, Message, Plural
from engines.games.playmobattle.pack import Colour, PlaymobattlePack
from engines.games.playmobattle.phases.wording import boxes

_BOXES = (
    Term(
        Message("Win"),
        Message(
            "When the shop closes after the last round, the most hit points on owned boxes wins, then most money. "
            "The last player with a box wins at once."
        ),
        (Message("score"), Message("leads"), Message("shop closes"), Message("tie")),
    ),
    Term(
        Message("Box"),
        Message("A fighter on the shelf, with a price, a power and four statistics."),
        (Message("boxes"), Message("unit")),
    ),
    Term(
        Message("Hit points"),
        Message(
            "A box has as many as its regular price, less its damage. Those of your boxes are your score."
        ),
        (Message("HP"), Message("hit point")),
    ),
    Term(Message("Damage"), Message("Hit points lost to Strikes. They never heal.")),
    Term(
        Message("Money"),
        Message("Dollars come from Collect and buy boxes. At the end they only break ties."),
        (Message("dollars"),),
    ),
    Term(
        Message("Price"),
        Message(
            "What a neutral box costs, before a sale or your Infrastructure lowers it. It is also the box’s hit points."
        ),
        (Message("cost"),),
    ),
    Term(
        Message("Statistic"),
        Message(
            "Influence, Combat, Agility or Willpower: the four digits of a box’s part number, in that order."
        ),
        (Message("part number"), Message("points")),
    ),
    Term(
        Message("Influence"),
        Message("The first statistic. Collect earns that many dollars, and Manipulate tests it."),
        (Message("Inf"),),
    ),
    Term(
        Message("Combat"),
        Message(
            "The second statistic. Strike tests it and does that much damage. Guard lends it to a neighbour."
        ),
        (Message("Com"),),
    ),
    Term(
        Message("Agility"),
        Message("The third statistic. Move goes up to that many spaces, and Evade tests it."),
        (Message("Agi"),),
    ),
    Term(
        Message("Willpower"),
        Message("The fourth statistic. Focus adds that many points, and Intimidate takes them."),
        (Message("Wil"),),
    ),
    Term(
        Message("Space"),
        Message(
            "A place on the shelf, named by row and number: A1 is top left. A box fits a space at least as wide."
        ),
        (Message("shelf"), Message("fit"), Message("size")),
    ),
    Term(
        Message("Neighbour"),
        Message(
            "A box that touches this one, beside it or on the shelf above or below. A corner is not enough."
        ),
        (Message("adjacent"), Message("next to")),
    ),
    Term(
        Message("Neutral"), Message("Owned by nobody, and so for sale. Only Evade can attack a neutral box.")
    ),
    Term(Message("Enemy"), Message("A box that another player owns.")),
    Term(Message("Friend"), Message("Another box of the same owner.")),
    Term(
        Message("Special"),
        Message("A box on the rack, next to every box. It never moves, and any enemy box can Topple it."),
        (Message("rack"),),
    ),
    Term(
        Message("Large"),
        Message(
            "A box on the top shelf that is next to all beneath it. It is always Locked, is never moved, and has two "
            "Tactical actions when activated."
        ),
    ),
    Term(
        Message("Locked"),
        Message(
            "A Locked box cannot Move, Evade or be swapped with, and only a box with Authority can Evade it. "
            "It takes a free Tactical action at the start of each round."
        ),
        (Message("Lock"), Message("unlock"), Message("padlock"), Message("free action")),
    ),
    Term(
        Message("Dead end"),
        Message(
            "A moving box never visits a space twice. If some route leaves it stuck before it has used all its "
            "steps, it may be Locked there. The button then says “may Lock”."
        ),
    ),
    Term(
        Message("Destroyed"),
        Message(
            "A box with no hit points left, or Locked a second time, turns neutral and is as good as new."
        ),
        (Message("destroy"),),
    ),
    Term(Message("Out"), Message("A player who ends a round without a box is out of the game.")),
)
_PLAY = (
    Term(
        Message("Round"),
        Message(
            "Locked boxes take their free actions, then all boxes are activated, then comes recruitment."
        ),
    ),
    Term(
        Message("Activate"),
        Message(
            "To give a box its one go of the round: a Tactical action and an Attack, in either order. A tick marks it."
        ),
        (Message("activated"), Message("activation"), Message("marker"), Message("tick")),
    ),
    Term(
        Message("Pass"),
        Message(
            "To let your turn go by. You may act again later, unless everyone passes in a row, which ends the phase."
        ),
    ),
    Term(
        Message("Tactical action"),
        Message(
            "Collect, Guard, Move or Focus; also Fortify with the power of Fortification, and Reach with Mobility."
        ),
        (Message("Tactical"),),
    ),
    Term(
        Message("Attack"),
        Message("Manipulate, Strike, Evade or Intimidate, on a neighbour. It needs a Test."),
    ),
    Term(
        Message("Test"),
        Message(
            "An Attack works if the attacker’s statistic is higher than the target’s same one. There are no dice."
        ),
        (Message("resist"), Message("defend"), Message("defends"), Message("beats")),
    ),
    Term(Message("Collect"), Message("Tactical action: gain as many dollars as the box has Influence.")),
    Term(
        Message("Guard"),
        Message(
            "Tactical action: for this round, a neighbour defends with this box’s Combat, higher or lower."
        ),
        (Message("guarded"), Message("protect"), Message("protects"), Message("weaken"), Message("weakens")),
    ),
    Term(
        Message("Move"),
        Message(
            "Tactical action: swap with a box up to Agility spaces away. Both must fit, and neither may be Locked."
        ),
        (Message("swap"),),
    ),
    Term(
        Message("Focus"),
        Message("Tactical action: share Willpower points among the box’s statistics, for this round."),
        (Message("boost"),),
    ),
    Term(
        Message("Fortify"),
        Message("Tactical action of a box with Fortification: Lock or unlock an adjacent friend."),
    ),
    Term(
        Message("Reach"),
        Message("Tactical action of a box with Mobility: its Attack this turn may go two spaces away."),
    ),
    Term(
        Message("Manipulate"),
        Message("Attack with Influence: the target counts as activated, and loses its go this round."),
    ),
    Term(
        Message("Strike"),
        Message("Attack with Combat: the target loses as many hit points as the attacker has Combat."),
    ),
    Term(
        Message("Evade"),
        Message(
            "Attack with Agility: push any neighbour exactly as many spaces as the Test was won by, or to a dead end."
        ),
        (Message("push"),),
    ),
    Term(
        Message("Intimidate"),
        Message("Attack with Willpower: take that many points from the target’s statistics this round."),
    ),
    Term(
        Message("Topple"),
        Message("An Attack on an enemy’s Special. It needs no Test, and destroys the Special."),
    ),
    Term(
        Message("Recruitment"),
        Message(
            "The end of a round: from the poorest player, take turns buying neutral boxes next to your own."
        ),
        (Message("recruit"), Message("buy")),
    ),
    Term(
        Message("Rule One"),
        Message("The game never gets in the way of the shop. Any player can pause it at once."),
    ),
)


def terms(pack: PlaymobattlePack) -> list[Term]:
    numbers = pack.numbers
    visits = Plural(
        "If the table has simulated customers, {n} comes between rounds.",
        "If the table has simulated customers, {n} come between rounds.",
        numbers.customers,
    )
    odds = Plural(
        "Each picks a box, and has {n} chance in 6 to buy it for good, or else swaps it with a neighbour.",
        "Each picks a box, and has {n} chances in 6 to buy it for good, or else swaps it with a neighbour.",
        numbers.buyers_in_six,
    )
    return [
        *_BOXES,
        *_PLAY,
        Term(
            Message("On sale"),
            Message(
                "The box costs less than its hit points. But it is a mercenary: in later rounds a rival can bid for it."
            ),
            (Message("sale"), Message("mercenary")),
        ),
        Term(
            Message("Bid"),
            Message(
                "In recruitment, take a rival’s box that is on sale by paying the bank at least ${n} more "
                "than was last paid. It need not be next to yours, but must have been bought in an earlier round.",
                n=numbers.outbid,
            ),
            (Message("outbid"),),
        ),
        Term(Message("Customer"), Joined([visits, odds])),
        Term(
            Message("Power"),
            Message(
                "Each box has one of eight, from the colour of its packaging. The frame around a box shows its owner."
            ),
            (Message("colour"), Message("packaging")),
        ),
        *(
            Term(
                colour.power,
                Joined(
                    [Message("The power of a box whose packaging is {colour}.", colour=colour.word), rule]
                ),
                (colour.word, Message("gray")) if colour is Colour.GREY else (colour.word,),
            )
            for colour, rule in boxes.power_rules(numbers).items()
        ),
    ]
