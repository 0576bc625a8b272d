"""The rules as players read them, with the pack's own numbers."""

from engines.core.game import RulesPage
from engines.core.messages import Joined, Message, Plural
from engines.games.rococo import words
from engines.games.rococo.pack import RococoPack
from engines.games.rococo.text import prices


def pages(pack: RococoPack) -> list[RulesPage]:
    n = pack.numbers
    return [
        RulesPage(
            Message("A round"),
            (
                Joined(
                    [
                        Plural(
                            "You run a tailor's shop for {n} round, starting with {goods}.",
                            "You run a tailor's shop for {n} rounds, starting with {goods}.",
                            n.rounds,
                            goods=n.start.text,
                        ),
                        Message(
                            "Most prestige wins. It comes mainly from garments that you rent to the ball's guests, and "
                            "from decorations."
                        ),
                    ]
                ),
                Message(
                    "Each round, everyone secretly picks a hand of {hand} from their supply. If it holds fewer, "
                    "you take those, your discards become the new supply, and you pick the rest.",
                    hand=n.hand,
                ),
                Message(
                    "Then take turns: play one card, take one action, and use the card's bonus. Both are "
                    "optional. Masters can take every action. Journeymen cannot hire. Apprentices can only "
                    "acquire, fund and depute."
                ),
                Message(
                    "When all hands are empty, everyone gains {livre}. New employees and tiles come out, the "
                    "cheapest {windows_cleared} of the windows are cleared, and the other garments get cheaper.",
                    livre=words.livre(n.income),
                    windows_cleared=n.windows_cleared,
                ),
            ),
            (
                Message("You may change your pick until the last player has picked."),
                Message("A bonus that only gives is taken for you."),
                Message("If the bag and the discards are both empty, spaces stay empty."),
                Message("Income is paid in the last round too."),
            ),
        ),
        RulesPage(
            Message("The actions"),
            (
                Joined(
                    [
                        Message("Acquire: take a tile from a drawer."),
                        prices.falling(n.tile_prices),
                        Message(
                            "It gives its silk, which you keep secret, or else the thread or lace that it shows."
                        ),
                    ]
                ),
                Message(
                    "Tailor: pay a garment's window price, silk, thread and lace. Spare bales on a tile are lost. "
                    "Then sell it for Livre, or rent it to a guest in a hall. Some spaces give a reward. A "
                    "garment or a space with a thimble needs a Master."
                ),
                Joined(
                    [
                        Message("Hire: take an employee into your hand, to play this round."),
                        prices.falling(n.hire_prices),
                    ]
                ),
                Message(
                    "Fund: buy a musician, statue, firework or kitchen space. You may have one space in each "
                    "kitchen. The left adds 1 income per decoration of yours, the right 1 per rented garment."
                ),
                Message(
                    "Queen's Favor: one player a round gains {livre} and acts first in the next.",
                    livre=words.livre(n.favor_livre),
                ),
                Message(
                    "Depute: the card gives its bonus once more, still as one of your staff, and leaves, for "
                    "{payments}. Your staff may not fall below {smallest_staff}.",
                    payments=prices.for_deputing(n),
                    smallest_staff=n.smallest_staff,
                ),
            ),
            (
                Message(
                    "Renting, funding and All Halls each take a token. You start with {tokens}.",
                    tokens=n.tokens,
                ),
                Message("Thread and lace never run out."),
                Message(
                    "An action from a bonus needs no rank, but thimbles still need the card to be a Master."
                ),
            ),
        ),
        RulesPage(
            Message("Scoring"),
            (
                Message(
                    "Rented garments and decorations score what they show. Every {livre} score 1, the last "
                    "round's Queen's Favor {favor_prestige}, and employees with a crown what they say.",
                    livre=words.livre(n.livre_per_prestige),
                    favor_prestige=n.favor_prestige,
                ),
                Message(
                    "All Halls: when you first have a garment or the musician in every hall, you take the best "
                    "free space."
                ),
                Message(
                    "Majorities: each hall pays first and second place by number of garments. Ties go to more "
                    "garments on thimble spaces, then to the musician's owner. If first is still tied, all get it "
                    "and there is no second."
                ),
                Message(
                    "Most and second most fireworks are paid too, with ties to the dearest firework. Two players "
                    "get no second places."
                ),
                Message(
                    "Balcony: each firework of yours multiplies one of your garments from the first hall. A "
                    "statue scores {statue_per_colour} per colour in a set of your garments, at most "
                    "{statue_most}; no garment serves two statues.",
                    statue_per_colour=n.statue_per_colour,
                    statue_most=n.statue_most,
                ),
                Message("A tie goes to the most Livre left over."),
            ),
            (
                Message(
                    "A place needs at least one garment or firework. An unbroken tie for second pays everyone in "
                    "it."
                ),
                Message("The larger fireworks prizes are on the board for 4 or 5 players."),
                Message("The best fireworks and statue sets are worked out for you."),
                Message("Players who are still tied share the win."),
            ),
        ),
    ]
