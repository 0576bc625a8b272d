"""What a learner is told. `phases.lesson_schedule` says when."""

from engines.core.messages import Message, Text
from engines.games.rococo.pack import RococoPack

_FOR_ANY_PACK = {
    "pick": Message(
        "Each employee that you pick takes one turn this round. A Master may use that turn to hire a new "
        "employee, who also works this round. Any pick will do for a start."
    ),
    "act": Message(
        "An employee takes one action, then gives their bonus. A good start is Acquire, which buys silk: a "
        "garment needs as many bales as the number by each roll. A tile is spent whole, so spare bales are wasted."
    ),
    "decorations": Message(
        "Livre also buys prestige: you can fund decorations, such as fireworks. Having the most fireworks "
        "adds to your score at once, but only while no rival overtakes you."
    ),
    "halls": Message(
        "You rent a garment out in one of five halls. Whoever has the most garments in a hall holds its "
        "majority. That adds to your score at once, but only while no rival overtakes you."
    ),
    "supply": Message(
        "The employees that you did not pick last round are in your hand already. Fill it up from the others."
    ),
    "all halls": Message(
        "Rent out a garment or fund the musician in each of the five halls, and you score All Halls. The first "
        "to do so gets most."
    ),
    "crowns": Message("An employee with a crown has no bonus, but scores at the end if still on your staff."),
    "last round": Message(
        "Last round: Livre and the Queen's Favor now count in the score. Spare silk, thread and lace do not, "
        "so use them up."
    ),
}


def lessons_for(pack: RococoPack) -> dict[str, Text]:
    numbers = pack.numbers
    garments = Message(
        "Once you have all that a garment shows, you can Tailor it, then rent it out for prestige or sell it for "
        "Livre to spend. After each round, garments priced at {n} Livre or less leave, and the rest get cheaper.",
        n=max(numbers.window_prices[-numbers.windows_cleared :]),
    )
    statue = Message(
        "Choose Fund to buy a statue. Besides its own prestige, a statue scores {n} for each colour of "
        "garment that you rent out.",
        n=numbers.statue_per_colour,
    )
    money = Message(
        "Every {n} Livre left at the end score just 1 prestige. Decorations give far more.",
        n=numbers.livre_per_prestige,
    )
    return {**_FOR_ANY_PACK, "garments": garments, "statue": statue, "money": money}
