"""The words that Rococo's text and pictures use, with the pack's own numbers."""

from engines.core.game import Term
from engines.core.messages import Joined, Message
from engines.games.rococo import words
from engines.games.rococo.pack import RococoPack
from engines.games.rococo.text import prices


def terms(pack: RococoPack) -> list[Term]:
    return [*_staff(pack), *_actions(pack), *_materials(pack), *_ballroom(pack), *_scoring(pack)]


def _staff(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            Message("Employee"),
            Message("One of your cards. Playing it gives you one action, and then its bonus."),
            (Message("card"),),
        ),
        Term(
            Message("Staff"),
            Message(
                "All your employees: hand, supply and discards. It never falls below {smallest_staff}.",
                smallest_staff=n.smallest_staff,
            ),
        ),
        Term(
            Message("Rank"),
            Message("Master, Journeyman or Apprentice. It decides which actions an employee can take."),
        ),
        Term(
            Message("Master"),
            Message("An employee who can take every action. Only a Master can hire, or work with a thimble."),
        ),
        Term(
            Message("Journeyman"),
            Message("An employee who can take every action but Hire."),
            (Message("journeymen"),),
        ),
        Term(Message("Apprentice"), Message("An employee who can only acquire, fund and depute.")),
        Term(
            Message("Bonus"),
            Message("What an employee’s card gives after their action. It needs no rank."),
            (Message("bonuses"), Message("card bonuses")),
        ),
        Term(
            Message("Hand"),
            Message("The employees that you secretly pick for a round, and any that you hire in it."),
            (Message("pick"),),
        ),
        Term(
            Message("Supply"),
            Message(
                "The employees that you pick from. If it runs short, you take them all, and your discards "
                "refill it."
            ),
        ),
        Term(
            Message("Discards"),
            Message("The employees that you have played. They come back when your supply runs short."),
        ),
        Term(
            Message("Round"),
            Message(
                "Everyone picks a hand, plays it a card a turn, and gains income. The game ends after round "
                "{rounds}.",
                rounds=n.rounds,
            ),
            (Message("turn"),),
        ),
    ]


def _actions(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            Message("Action"),
            Message(
                "What an employee does on your turn: Acquire, Tailor, Hire, Fund, Queen's Favor or Depute."
            ),
        ),
        Term(
            Message("Acquire"),
            Joined([Message("The action that takes a tile from a drawer."), prices.falling(n.tile_prices)]),
        ),
        Term(
            Message("Tailor"),
            Message(
                "The action that makes a garment. You pay its Livre, silk, thread and lace, then rent or sell "
                "it."
            ),
        ),
        Term(
            Message("Hire"),
            Joined(
                [
                    Message("The action that adds an employee to your hand, to play this round."),
                    prices.falling(n.hire_prices),
                ]
            ),
        ),
        Term(Message("Fund"), Message("The action that buys a decoration space that nobody has.")),
        Term(
            Message("Depute"),
            Message(
                "The action that sends the played employee away for good, after a last bonus. It pays "
                "{payments}.",
                payments=prices.for_deputing(n),
            ),
            (Message("deputed"),),
        ),
        Term(
            Message("Queen's Favor"),
            Message(
                "An action for one player a round: gain {livre}, and act first in the next round. In the last "
                "round it scores {prestige}.",
                livre=words.livre(n.favor_livre),
                prestige=words.prestige(n.favor_prestige),
            ),
            (Message("favor"), Message("favour"), Message("queen"), Message("start player")),
        ),
    ]


def _materials(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            Message("Livre"),
            Message(
                "Money, drawn as a gold coin. At the end, every full {livre_per_prestige} score 1 prestige.",
                livre_per_prestige=n.livre_per_prestige,
            ),
            (Message("money"), Message("coin")),
        ),
        Term(
            Message("Income"),
            Message(
                "The {livre} that everyone gains at the end of each round. Kitchens add to it.",
                livre=words.livre(n.income),
            ),
        ),
        Term(
            Message("Tile"),
            Message("What a drawer holds. You take it for its silk, or else for its thread or lace."),
            (Message("free tile"),),
        ),
        Term(
            Message("Silk"),
            Message(
                "The cloth for garments: plain yellow, striped green, banded red or dotted blue. It comes on tiles."
            ),
            (Message("colour"),),
        ),
        Term(
            Message("Bale"),
            Message(
                "One unit of silk, drawn as a roll. A tile is spent whole, so its spare bales are wasted."
            ),
            (Message("waste"),),
        ),
        Term(
            Message("Swap"),
            Message("To take a tile for the thread or lace that it shows, instead of its silk."),
        ),
        Term(
            Message("Thread"),
            Message("A material that many garments need. Tiles, guests and bonuses give it."),
        ),
        Term(
            Message("Lace"),
            Message("A trimming that many garments need. Tiles, guests and bonuses give it."),
        ),
        Term(
            Message("Rack"),
            Message("Where you keep your silk tiles. The others see only how many there are."),
        ),
        Term(
            Message("Drawer"),
            Message("A row of tiles in the warehouse. They cost less once it is nearly empty."),
            (Message("warehouse"),),
        ),
        Term(
            Message("Bag"),
            Message("The tiles that have not come out yet. It refills the drawers each round."),
        ),
        Term(
            Message("Workshop"),
            Message(
                "The windows with the garments that can be made. Each round the cheapest {windows_cleared} "
                "are cleared, and the other garments get cheaper.",
                windows_cleared=n.windows_cleared,
            ),
            (Message("window"), Message("display")),
        ),
        Term(
            Message("Token"),
            Message(
                "Your colour and shape on the board. Renting, funding and All Halls each use one of your {tokens}.",
                tokens=n.tokens,
            ),
            (Message("trademark token"),),
        ),
    ]


def _ballroom(pack: RococoPack) -> list[Term]:
    n, royal = pack.numbers, pack.sides[0].halls[0].title
    return [
        Term(
            Message("Garment"),
            Message(
                "A gown or a coat. Rented out, it scores its prestige. Its colour is that of its first bale."
            ),
            (Message("gown"), Message("coat"), Message("dress")),
        ),
        Term(
            Message("Rent"),
            Message("To put a garment that you have just made on a free space in a hall, where it scores."),
            (Message("rented"),),
        ),
        Term(
            Message("Sell"),
            Message("To take Livre for a garment that you have just made. It then scores no prestige."),
        ),
        Term(
            Message("Hall"),
            Message(
                "One of the five rooms of the ball. Each has spaces for garments, a musician and a majority."
            ),
            (Message("ballroom"),),
        ),
        Term(
            Message("Guest"),
            Message(
                "Who wears a garment on a space in a hall. An empty plinth is a free space. "
                "Some spaces give a reward at once."
            ),
            (Message("guest space"), Message("plain"), Message("reward")),
        ),
        Term(
            Message("Thimble"),
            Message(
                "Marks a garment or a space for Masters only. Garments on thimble spaces break ties in a "
                "hall."
            ),
        ),
        Term(
            Message("Decoration"),
            Message("A musician, statue, firework or kitchen space. Each scores prestige of its own."),
        ),
        Term(
            Message("Musician"),
            Message(
                "A hall’s decoration. It is the last tie-break for that hall’s majority, and counts for All "
                "Halls."
            ),
        ),
        Term(
            Message("Statue"),
            Message(
                "A decoration that also scores {statue_per_colour} per different colour in a set of your "
                "rented garments, at most {statue_most}. No garment serves two statues.",
                statue_per_colour=n.statue_per_colour,
                statue_most=n.statue_most,
            ),
            (Message("statue set"),),
        ),
        Term(
            Message("Firework"),
            Message(
                "A decoration that multiplies one of your {hall} garments. The most fireworks also win a "
                "majority.",
                hall=royal,
            ),
            (Message("most fireworks"),),
        ),
        Term(
            Message("Kitchen"),
            Message(
                "A decoration that adds income: the left 1 Livre per decoration of yours, the right 1 per "
                "rented garment. You may have one space in each."
            ),
            (Message("left kitchen"), Message("right kitchen")),
        ),
    ]


def _scoring(pack: RococoPack) -> list[Term]:
    royal = pack.sides[0].halls[0].title
    return [
        Term(
            Message("Win"),
            Message(
                "The most prestige after round {rounds} wins. A tie goes to the most Livre left over.",
                rounds=pack.numbers.rounds,
            ),
            (Message("winner"), Message("aim"), Message("tie")),
        ),
        Term(
            Message("Prestige"),
            Message(
                "Points, drawn as a dark shield. The board shows what each player would have if the game "
                "ended now. Livre and the Queen's Favor count only in the last round."
            ),
            (Message("points"), Message("score"), Message("shield"), Message("leads")),
        ),
        Term(
            Message("Majority"),
            Message(
                "The most garments in a hall, or the most fireworks. It pays prestige at the end, and so does "
                "second place with 3 or more players. In a hall, ties go to thimble spaces and then the "
                "musician; for fireworks, to the dearest."
            ),
            (Message("majorities"), Message("hall majorities"), Message("prize")),
        ),
        Term(
            Message("Balcony"),
            Message(
                "Where guests watch the fireworks. At the end, each firework of yours takes one of your "
                "{hall} garments there and multiplies its prestige. Your best garments go there, so a better "
                "one replaces a weaker.",
                hall=royal,
            ),
        ),
        Term(
            Message("All Halls"),
            Message(
                "Prestige for having a garment or the musician in every hall. The first to do so gets the "
                "most."
            ),
        ),
        Term(
            Message("Crown"),
            Message(
                "Marks an employee who has no bonus, but scores what their card says at the end of the game."
            ),
        ),
    ]
