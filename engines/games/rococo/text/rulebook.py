"""The rules as players read them, with the pack's own numbers."""

from engines.core.game import RulesPage
from engines.core.words import listing
from engines.games.rococo.pack import Rank, RococoPack


def pages(pack: RococoPack) -> list[RulesPage]:
    n = pack.numbers

    def prices(table: tuple[int, ...]) -> str:
        held = listing(map(str, range(len(table), 0, -1)), "or")
        return f"{listing(map(str, reversed(table)), 'or')} Livre when {held} are left"

    return [
        RulesPage(
            "A round",
            (
                f"You run a tailor's shop for {n.rounds} rounds, starting with {n.start}. Most prestige wins. "
                "It comes mainly from garments that you rent to the ball's guests, and from decorations.",
                f"Each round, everyone secretly picks {n.hand} employees from their supply. If it holds fewer, you "
                "take those, your discards become the new supply, and you pick the rest.",
                "Then take turns: play one card, take one action, and use the card's bonus. Both are optional. "
                "Masters can take every action. Journeymen cannot hire. Apprentices can only acquire, fund and depute.",
                f"When all hands are empty, everyone gains {n.income} Livre. New employees and tiles come out, the "
                f"garments in the {n.windows_cleared} cheapest windows leave, and the others get cheaper.",
            ),
            (
                "You may change your pick until the last player has picked.",
                "A bonus that only gives is taken for you.",
                "If the bag and the discards are both empty, spaces stay empty.",
                "Income is paid in the last round too.",
            ),
        ),
        RulesPage(
            "The actions",
            (
                f"Acquire: take a tile from a drawer, for {prices(n.tile_prices)} in it. Keep it in secret as "
                "silk, or swap it at once for the thread or lace that it shows.",
                "Tailor: pay a garment's window price, silk, thread and lace. Spare bales on a tile are lost. Then "
                "sell it for Livre, or rent it to a guest in a hall. Some spaces give a reward. A garment or a "
                "space with a thimble needs a Master.",
                f"Hire: take an employee into your hand, for {prices(n.hire_prices)}. You play it this round.",
                "Fund: buy a musician, statue, firework or kitchen space. You may have one space in each kitchen. "
                "The left adds 1 income per decoration of yours, the right 1 per rented garment.",
                f"Queen's Favor: one player a round gains {n.favor_livre} Livre and acts first in the next.",
                f"Depute: the card gives its bonus once more, still as one of your staff, and leaves, for "
                f"{listing(f'{n.depute[rank]} Livre ({rank})' for rank in Rank)}. You must keep "
                f"{n.smallest_staff} employees.",
            ),
            (
                f"Renting, funding and All Halls each take one of your {n.tokens} tokens.",
                "Thread and lace never run out.",
                "An action from a bonus needs no rank, but thimbles still need the card to be a Master.",
            ),
        ),
        RulesPage(
            "Scoring",
            (
                f"Rented garments and decorations score what they show. Every {n.livre_per_prestige} Livre score 1, "
                f"the last round's Queen's Favor {n.favor_prestige}, and employees with a crown what they say.",
                "All Halls: when you first have a garment or the musician in every hall, you take the best free space.",
                "Majorities: each hall pays first and second place by number of garments. Ties go to more garments "
                "on thimble spaces, then to the musician's owner. "
                "If first is still tied, all get it and there is no second.",
                "Most and second most fireworks are paid too, with ties to the dearest firework. Two players get "
                "no second places.",
                "Balcony: each firework of yours multiplies one of your garments from the first hall. A statue scores "
                f"{n.statue_per_colour} per colour in a set of your garments, at most {n.statue_most}; no garment "
                "serves two statues.",
                "A tie goes to the most Livre left over.",
            ),
            (
                "A place needs at least one garment or firework. An unbroken tie for second pays everyone in it.",
                "The larger fireworks prizes are on the board for 4 or 5 players.",
                "The best fireworks and statue sets are worked out for you.",
                "Players who are still tied share the win.",
            ),
        ),
    ]
