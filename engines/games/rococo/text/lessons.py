"""What a learner is told. `phases.lesson_schedule` says when."""

from engines.core.messages import Message, Text
from engines.games.rococo.pack import RococoPack

_FOR_ANY_PACK = {
    "pick": Message(
        "Each employee that you pick takes one turn this round. A Master may use that turn to hire a new "
        "employee, who also works this round. Any pick will do for a start."
    ),
    "act": Message(
        "An employee takes one action, then gives their bonus. A good start is Acquire, which buys silk: each "
        "letter on a garment is one bale that it needs."
    ),
    "decorations": Message(
        "Livre also buys prestige: you can fund decorations, such as fireworks. Whoever has the most fireworks "
        "at the end scores extra."
    ),
    "garments": Message(
        "Once you have all that a garment shows, an employee can Tailor it. Then sell it for Livre, or rent it "
        "out for prestige."
    ),
    "halls": Message(
        "You rent a garment out in one of five halls. The most garments in a hall at the end is its majority, "
        "which scores extra. Until then, a rival can overtake you."
    ),
    "supply": Message(
        "The employees that you did not pick last round are in your hand already. Fill it up from the others."
    ),
    "statue": Message(
        "You can also fund a statue. It scores more for each different colour of garment that you rent out."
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
    money = Message(
        "Every {n} Livre left at the end score just 1 prestige. Decorations give far more.",
        n=pack.numbers.livre_per_prestige,
    )
    return {**_FOR_ANY_PACK, "money": money}
