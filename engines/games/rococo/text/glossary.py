"""The words that Rococo's text and pictures use, with the pack's own numbers."""

from engines.core.game import Term
from engines.core.words import listing
from engines.games.rococo.pack import Rank, RococoPack


def terms(pack: RococoPack) -> list[Term]:
    return [*_staff(pack), *_actions(pack), *_materials(pack), *_ballroom(pack), *_scoring(pack)]


def _falling(prices: tuple[int, ...]) -> str:
    left = listing(map(str, range(len(prices), 0, -1)), "or")
    return f"{listing(map(str, reversed(prices)), 'or')} Livre when {left} are left"


def _staff(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Employee", "One of your cards. Playing it gives you one action, and then its bonus.", ("card",)
        ),
        Term(
            "Staff",
            f"All your employees: hand, supply and discards. It never falls below {n.smallest_staff}.",
        ),
        Term("Rank", "Master, Journeyman or Apprentice. It decides which actions an employee can take."),
        Term(
            "Master", "An employee who can take every action. Only a Master can hire, or work with a thimble."
        ),
        Term("Journeyman", "An employee who can take every action but Hire.", ("journeymen",)),
        Term("Apprentice", "An employee who can only acquire, fund and depute."),
        Term(
            "Bonus",
            "What an employee’s card gives after their action. It needs no rank.",
            ("bonuses", "card bonuses"),
        ),
        Term(
            "Hand",
            f"The {n.hand} employees that you secretly pick for a round, and any that you hire in it.",
            ("pick",),
        ),
        Term(
            "Supply",
            "The employees that you pick from. If it runs short, you take them all, and your discards refill it.",
        ),
        Term("Discards", "The employees that you have played. They come back when your supply runs short."),
        Term(
            "Round",
            f"Everyone picks a hand, plays it a card a turn, and gains income. The game has {n.rounds} rounds.",
            ("turn",),
        ),
    ]


def _actions(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    paid = listing(f"{n.depute[rank]} Livre for {rank.with_article}" for rank in Rank)
    return [
        Term(
            "Action",
            "What an employee does on your turn: Acquire, Tailor, Hire, Fund, Queen's Favor or Depute.",
        ),
        Term("Acquire", f"The action that takes a tile from a drawer, for {_falling(n.tile_prices)} in it."),
        Term(
            "Tailor",
            "The action that makes a garment. You pay its Livre, silk, thread and lace, then rent or sell it.",
        ),
        Term(
            "Hire",
            f"The action that adds an employee to your hand, to play this round, for {_falling(n.hire_prices)}.",
        ),
        Term("Fund", "The action that buys a free decoration space."),
        Term(
            "Depute",
            f"The action that sends the played employee away for good, after a last bonus. It pays {paid}.",
            ("deputed",),
        ),
        Term(
            "Queen's Favor",
            f"An action for one player a round: gain {n.favor_livre} Livre, and act first in the next round. "
            f"In the last round it scores {n.favor_prestige} prestige.",
            ("favor", "favour", "queen", "start player"),
        ),
    ]


def _materials(pack: RococoPack) -> list[Term]:
    n = pack.numbers
    return [
        Term(
            "Livre",
            f"Money, drawn as a gold coin. At the end, every full {n.livre_per_prestige} score 1 prestige.",
            ("money", "coin"),
        ),
        Term(
            "Income",
            f"The {n.income} Livre that everyone gains at the end of each round. Kitchens add to it.",
        ),
        Term(
            "Tile",
            "What a drawer holds. You keep it as the silk that it shows, or swap it at once.",
            ("free tile",),
        ),
        Term(
            "Silk",
            "The cloth for garments: yellow (Y), green (G), red (R) or blue (B). It comes on tiles.",
            ("colour",),
        ),
        Term(
            "Bale",
            "One unit of silk, drawn as a letter. A tile is spent whole, so its spare bales are wasted.",
            ("waste",),
        ),
        Term(
            "Swap",
            "To give up a tile as you take it, for the thread or lace that it shows, instead of keeping its silk.",
        ),
        Term("Thread", "A material that many garments need. Swapped tiles, guests and bonuses give it."),
        Term("Lace", "A trimming that many garments need. Swapped tiles, guests and bonuses give it."),
        Term("Rack", "Where you keep your silk tiles. The others see only how many there are."),
        Term(
            "Drawer",
            "A row of tiles in the warehouse. The emptier it is, the cheaper they are.",
            ("warehouse",),
        ),
        Term("Bag", "The tiles that have not come out yet. It refills the drawers each round."),
        Term(
            "Workshop",
            f"The windows with the garments that can be made. Each round the {n.windows_cleared} cheapest windows "
            "are cleared, and the other garments get cheaper.",
            ("window", "display"),
        ),
        Term(
            "Token",
            f"Your mark on the board. Renting, funding and All Halls each use one of your {n.tokens}.",
            ("trademark token",),
        ),
    ]


def _ballroom(pack: RococoPack) -> list[Term]:
    n, royal = pack.numbers, pack.sides[0].halls[0].name
    return [
        Term(
            "Garment",
            "A gown or a coat. Rented out, it scores its prestige. Its colour is that of its first bale.",
            ("gown", "coat", "dress"),
        ),
        Term(
            "Rent",
            "To put a garment that you have just made on a free space in a hall, where it scores.",
            ("rented",),
        ),
        Term("Sell", "To take Livre for a garment that you have just made. It then scores no prestige."),
        Term(
            "Hall",
            "One of the five rooms of the ball. Each has spaces for garments, a musician and a majority.",
            ("ballroom",),
        ),
        Term(
            "Guest",
            "Who wears a garment on a space in a hall. Some spaces give a reward at once.",
            ("guest space", "plain", "reward"),
        ),
        Term(
            "Thimble",
            "Marks a garment or a space for Masters only. Garments on thimble spaces break ties in a hall.",
        ),
        Term(
            "Decoration",
            "A musician, statue, firework or kitchen space. Each scores the prestige on its shield.",
        ),
        Term(
            "Musician",
            "A hall’s decoration. It is the last tie-break for that hall’s majority, and counts for All Halls.",
        ),
        Term(
            "Statue",
            f"A decoration that also scores {n.statue_per_colour} per different colour in a set of your rented "
            f"garments, at most {n.statue_most}. No garment serves two statues.",
            ("statue set",),
        ),
        Term(
            "Firework",
            f"A decoration that multiplies one of your {royal} garments. The most fireworks also win a majority.",
            ("most fireworks",),
        ),
        Term(
            "Kitchen",
            "A decoration that adds income: the left 1 Livre per decoration of yours, the right 1 per rented garment. "
            "You may have one space in each.",
            ("left kitchen", "right kitchen"),
        ),
    ]


def _scoring(pack: RococoPack) -> list[Term]:
    royal = pack.sides[0].halls[0].name
    return [
        Term(
            "Win",
            f"The most prestige after round {pack.numbers.rounds} wins. A tie goes to the most Livre left over.",
            ("winner", "aim", "tie"),
        ),
        Term(
            "Prestige",
            "Points, drawn as a purple shield. The board shows what each player would have if the game ended now. "
            "Livre and the Queen's Favor count only in the last round.",
            ("points", "score", "shield", "leads"),
        ),
        Term(
            "Majority",
            "The most garments in a hall, or the most fireworks. It pays prestige at the end, and so does second place "
            "with 3 or more players. In a hall, ties go to thimble spaces and then the musician; "
            "for fireworks, to the dearest.",
            ("majorities", "hall majorities", "prize"),
        ),
        Term(
            "Balcony",
            f"Where guests watch the fireworks. At the end, each firework of yours takes one of your {royal} garments "
            "there and multiplies its prestige. Your best garments go there, so a better one replaces a weaker.",
        ),
        Term(
            "All Halls",
            "Prestige for having a garment or the musician in every hall. The first to do so gets the most.",
        ),
        Term(
            "Crown",
            "Marks an employee who has no bonus, but scores what their card says at the end of the game.",
        ),
    ]
