"""What a learner is told. `phases.lesson_schedule` says when."""

from engines.core.messages import Message

LESSONS = {
    "pick": Message(
        "Each employee that you pick takes one turn this round. A Master can hire another, who takes an extra turn. "
        "Any pick will do for a start."
    ),
    "act": Message(
        "An employee takes one action, then gives their bonus. A good start is to Acquire a tile of silk: each "
        "letter on it is one bale for a garment. The Queen's Favor gives Livre, and the next round’s first turn."
    ),
    "decorations": Message(
        "Fund buys a decoration, for prestige. Kitchens add income. A musician breaks ties in its hall. Each "
        "firework multiplies one of your Royal Hall garments, and the most fireworks win a prize."
    ),
    "garments": Message(
        "Tailor turns silk, thread and lace into a garment. It uses up whole tiles, so spare bales are lost. "
        "Rent it out for prestige, or sell it for Livre."
    ),
    "halls": Message(
        "The most garments in a hall win its prize at the end. Thimble spaces are for Masters, and break ties. "
        "Some spaces give a reward at once."
    ),
    "supply": Message(
        "Employees that you left out work first. Once they run out, you pick from those who have worked."
    ),
    "statue": Message(
        "A statue scores a little by itself, and more for each different colour among your rented garments: "
        "the letters on the board."
    ),
    "all halls": Message(
        "All Halls is a prize for having a garment or the musician in every hall. The first gets most."
    ),
    "money": Message(
        "Livre left at the end scores a little, and shows in the last round. Decorations give far more."
    ),
    "crowns": Message("An employee with a crown has no bonus, but scores at the end if still on your staff."),
    "last round": Message(
        "Last round: Livre and the Queen's Favor now count in the score. Spare silk, thread and lace do not, "
        "so use them up."
    ),
}
